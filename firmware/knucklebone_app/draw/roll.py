"""Lays out the roll screen for a display of any size.

A fresh result leads: a roomy display keeps only the bar of the odds beside it, and a compact one
only the chance of a win. The figures come back when a setting changes. A fine display keeps them.
"""

from __future__ import annotations

from .dials import BAR, draw_dial, draw_odds, draw_settings
from .dice import BARE, MEDIUM, SMALL, draw_die, largest_size
from .die_faces import dice_of
from .style import ACCENT, DIM, FAINT, LINE, TEXT
from .verdict import draw_verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .canvas import Canvas

_FIGURE = 28  # the width of a usual chance
_DIAL = 14  # rows of the chosen setting, on a roomy display
_SETTING = 50  # the width of a usual setting
_CALLED = 14  # rows of a line with large numbers
_FINE_BANNER, _FINE_STALE_BANNER = 30, 17  # rows
_FEW = 2  # dice


class RollView:
    """What the roll screen shows. `describe` adds the fields that have no default."""

    corner = label = value = headline = offer = price = ""
    no_odds = "…"  # what stands in for them
    number = ""  # of the roll, if the verdict leaves no room for it
    more = ""  # the sign for a press that opens all of a verdict that is cut short
    arrows = beside = False
    banner = 22  # rows of a verdict
    dice_top = dice_height = 0
    lines: Any = ()
    title: str
    problem: str
    note: str
    button: str
    prompt: str
    hint: str
    stale: bool
    is_new: bool  # whether the roll has only just been thrown
    urgent: bool  # whether the corner is shown whatever it crowds
    frame: int  # of the animation, counting down
    rules: Any
    odds: Any
    shown: Any
    settings: Any
    stakes: Any


def draw_roll(canvas: Canvas, view: RollView) -> None:
    """The dice come last, as they take longest."""
    if canvas.roomy:
        _draw_roomy(canvas, view)
    elif view.shown and not view.stale:
        _draw_details(canvas, draw_verdict(canvas, 2 * LINE, canvas.height, view), view, 1)
        if view.offer:
            _draw_offer(canvas, LINE, view)
        else:
            draw_dial(canvas, LINE, LINE, view)
    else:
        _draw_compact(canvas, view)
    if view.corner and not view.urgent:
        if canvas.small.width(view.title + view.corner) > canvas.width - 8:
            view.corner = ""
    canvas.header(view.title, view.corner)
    if view.dice_height >= LINE:
        _draw_dice(canvas, view.dice_top, view.dice_height, view)


def _odds_rows(canvas: Canvas, view: RollView) -> int:
    """They follow from the labels alone, so that nothing jumps as the figures change."""
    if view.problem:
        return 3
    labels = [name for name, _, _ in view.rules.tallies]
    labels += view.rules.labels
    width = 0
    for label in labels:
        width += canvas.small.width(label) + _FIGURE
    least = 1 if canvas.width >= 160 else 2
    return min(max(least, (len(labels) + 1) // 2, width // canvas.width + 1), 3)


def _draw_compact(canvas: Canvas, view: RollView) -> None:
    bottom = canvas.height - LINE
    y = draw_odds(canvas, draw_dial(canvas, LINE, 13, view), _odds_rows(canvas, view), view)
    last = view.shown and "Was: " + view.shown.verdict
    spare = (bottom - y) // LINE
    _draw_lines(canvas, y, spare, view.lines or view.stakes, TEXT)
    if view.offer and not view.note:
        _draw_offer(canvas, bottom, view)
    else:
        crowded_out = ""
        if view.stakes and (view.lines or not spare):
            crowded_out = view.stakes[0]
        canvas.footer(view.note or last or crowded_out or view.prompt)


def _draw_roomy(canvas: Canvas, view: RollView) -> None:
    y, rows, shown = LINE + 2, _odds_rows(canvas, view), view.shown
    setting_rows = 1
    if len(view.settings) * _SETTING > canvas.width:
        setting_rows = 2
    view.banner = 13
    if shown and not view.stale:
        view.banner, rows = 24, 1
        if view.rules.outcomes and not shown.veiled:
            rows = 0
    if canvas.fine:  # which has the height for a taller banner, and for the figures beside it
        view.banner = _FINE_STALE_BANNER
        if shown and not view.stale:
            view.banner, rows = _FINE_BANNER, min(_odds_rows(canvas, view), 2)
    top, bottom = y + _DIAL + BAR + (setting_rows + rows) * LINE, canvas.height - LINE
    details = shown.lines if shown else view.lines
    lines = 1
    if bottom - top > 56 and len(details) > 1:
        lines = 2
    if shown:
        _draw_details(canvas, draw_verdict(canvas, top, bottom, view), view, lines)
    else:
        height = bottom - top - lines * LINE
        if canvas.band(top, height, view.prompt):
            canvas.tile(1, top, canvas.width - 2, height - 2, FAINT, False)
            canvas.centred(canvas.small, view.prompt, top + height // 2 - 5, DIM)
        _draw_lines(canvas, top + height, lines, view.lines, DIM)
    y = draw_dial(canvas, y, _DIAL, view)
    draw_odds(canvas, draw_settings(canvas, y, setting_rows, view.settings), rows, view)
    urgent = view.note or view.offer and _offer_words(canvas, view)
    if urgent:
        canvas.footer(urgent, ACCENT)
    else:
        canvas.footer(view.hint)


def _offer_words(canvas: Canvas, view: RollView) -> str:
    """A price that does not fit beside its offer moves up to the title bar."""
    words = view.button + view.offer
    if view.price:
        priced = words + " for " + view.price
        if canvas.small.width(priced) <= canvas.width - 3:
            return priced
        view.corner, view.urgent = view.price, True
    return words


def _draw_offer(canvas: Canvas, y: int, view: RollView) -> None:
    """A counter that does not fit beside it goes in the title bar, if there is room there."""
    small, room = canvas.small, canvas.width - 7
    offer, stake = _offer_words(canvas, view), ""
    if len(view.stakes) == 1:
        stake = view.stakes[0]
    if small.width(offer + stake) >= room:
        if small.width(view.title + stake) < room and not view.urgent:
            view.corner, stake = stake, ""
        elif stake:
            offer = offer.partition(" (")[0]  # an undo drops its reminder
            if small.width(offer + stake) >= room:
                stake = " ".join(stake.split()[-2:])  # and a counter its first words
    if stake:
        room -= small.width(stake)
    else:
        room += 4
    offer = canvas.name(offer, room)
    if canvas.band(y, LINE, (offer, stake)):
        canvas.pair(y, offer, stake, ACCENT, TEXT)


def _draw_details(canvas: Canvas, y: int, view: RollView, rows: int) -> None:
    """Keeps rows for the dice above them. A compact display has the details beside a few dice."""
    shown = view.shown
    if canvas.roomy:
        height = spare = canvas.height - y - LINE
    else:
        height = spare = canvas.height - y
    if not canvas.roomy and spare >= MEDIUM and 0 < len(shown.throws) <= _FEW:
        view.beside = len(_wrapped(canvas, view, shown.lines)) <= 2
    if not view.beside and (shown.lines or not shown.totals) and spare - rows * LINE >= SMALL:
        height -= rows * LINE
    lines, rows = view.lines, (spare - height) // LINE
    has_line = rows > 1 or rows == len(shown.lines) == 1  # to itself
    if canvas.roomy and has_line and height > SMALL + 4 and not view.stale:
        height -= _CALLED - LINE
        if lines and canvas.band(y + height, _CALLED, (lines[0], canvas.scrolled)):
            _call_out(canvas, lines[0], 1, y + height + 1, canvas.width - 2)
        lines, rows = lines[1:], rows - 1
    view.dice_top, view.dice_height = y, height
    colour = DIM if view.stale else TEXT
    _draw_lines(canvas, y + spare - rows * LINE, rows, lines, colour)


def _call_out(canvas: Canvas, line: str, x: int, y: int, room: int) -> None:
    """Centred, and with its numbers large if they fit, as they are read across a table."""
    small = canvas.small
    words, width = [], 0
    for word in line.split():
        font, top = small, y + 3
        if canvas.medium.has(word) and not word[0].isalpha():
            font, top = canvas.medium, y
        words.append((font, word, top))
        width += font.width(word) + 3
    if width > room:
        line = canvas.name(line, room - 1)
        words, width = [(small, line, y + 3)], small.width(line) + 3
    x += (room - width) // 2 + 2
    for font, word, top in words:
        x = canvas.text(font, word, x, top, TEXT) + 3


def _draw_dice(canvas: Canvas, y: int, height: int, view: RollView) -> None:
    shown, small = view.shown, canvas.small
    state = shown.number, shown.veiled, view.stale, view.frame, view.beside and view.lines
    if not canvas.band(y, height, state):
        return
    middle, span = y + (height - 8) // 2, canvas.width
    room = span - 1
    if view.number:
        room -= small.width(view.number) + 2
        canvas.text(small, view.number, room + 1, middle, DIM)
    if not canvas.roomy and view.beside and (shown.lines or view.lines):
        room, span = _column(shown), 0
        lines = _wrapped(canvas, view, view.lines)[:2]
        top = y + height // 2 + 1 - len(lines) * LINE // 2
        if len(lines) == 1 and not view.number:
            _call_out(canvas, lines.pop(), room, top - 2, canvas.width - room)
        for row, line in enumerate(lines):
            canvas.text(small, line, room, top + row * LINE, TEXT)
        room -= 2  # a gap before the details
    dice = dice_of(canvas, shown, view.frame)
    if not (dice or shown.groups):
        canvas.centred(small, "No dice", middle, DIM)
    size, widths = largest_size(canvas, dice, room, height)
    total = sum(widths)
    if canvas.fine and size == SMALL and height > 2 * SMALL + 1:
        total = room  # two rows may hold larger dice
    if total >= room or size == BARE and height >= 2 * SMALL:
        from .crowd import place_crowd

        size, placed = place_crowd(canvas, dice, widths, room, height)
        for x, top, width, die in placed:
            draw_die(canvas, x, y + top, width, size, die, view.stale)
        return
    x = max(1, min((span - total) // 2, room - total))
    for at, die in enumerate(dice):
        draw_die(canvas, x, y + (height - size + 1) // 2, widths[at], size, die, view.stale)
        x += widths[at]


def _column(shown: Any) -> int:
    """Where the details start, beside a few dice."""
    return 3 + (MEDIUM + 4) * len(shown.throws)


def _wrapped(canvas: Canvas, view: RollView, lines: list[str]) -> list[str]:
    """Beside the dice. A line that is too long breaks after a comma, if it has one."""
    small, wrapped = canvas.small, []
    room = canvas.width - 1 - _column(view.shown)
    if view.number:
        room -= small.width(view.number) + 2
    for line in lines:
        if small.width(line) > room:
            line = line.replace(", ", ",\n", 1)
        for part in line.split("\n"):
            wrapped += small.wrap(part, room)
    return wrapped


def _draw_lines(canvas: Canvas, y: int, rows: int, lines: list[str], colour: int) -> None:
    if 0 < rows < len(lines):
        # The other lines follow on the last, at once if they fit and otherwise by scrolling.
        joined = canvas.name(" · ".join(lines[rows - 1 :]), canvas.width - 2)
        if canvas.scrolled or joined[-1] != "…":
            lines = lines[: rows - 1] + [joined]
    for line in lines[:rows]:
        canvas.line(y, line, colour)
        y += LINE
