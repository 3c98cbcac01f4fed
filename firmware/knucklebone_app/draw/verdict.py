"""Draws a verdict as large as it fits. A win is a filled banner, so no colour is needed."""

from __future__ import annotations

from .style import DIM, FAINT, INK, LINE, OUTCOME_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .canvas import Canvas
    from .font import Font

_YELLOW = 2  # among the engine's COLOURS: a tie, which is no loss
_MARK = 8  # the width of the cross before a loss


def draw_verdict(canvas: Canvas, y: int, bottom: int, view: Any) -> int:
    """It is sent first, by itself. Returns the next row."""
    shown, font, room = view.shown, canvas.small, canvas.width - 4
    capitals = shown.verdict.upper()
    if view.stale:
        lines = font.wrap("Was: " + shown.verdict, room)
    else:
        for font in (canvas.large, canvas.medium):
            if font.has(capitals) and font.width(capitals) <= room:
                lines = [capitals]
                break
        else:
            font = canvas.small
            lines = font.wrap(shown.verdict, room)
    height = max(view.banner, len(lines) * LINE + 3)
    if bottom - y - height < LINE:  # a long text takes the room of the dice too
        height, most = bottom - y, (bottom - y - 2) // LINE
        if len(lines) >= most:
            lines[most - 1 :] = [canvas.name(" ".join(lines[most - 1 :]), room)]
    if not view.frame:
        left = (canvas.width - max(map(font.width, lines)) + 1) // 2
        number = f"#{shown.number % 1000}"  # it makes two equal rolls look different
        gap = 7 if canvas.mono else 4
        if canvas.small.width(number) + gap > left:
            view.number, number = number, ""
        corner = view.more if "…" in "".join(lines) else ""
        if y + height == bottom:  # there are no dice for the number to stand beside
            corner = view.number + corner
        if corner and not view.urgent:
            view.corner, view.urgent = corner, True
        if canvas.band(y, height, (shown.number, view.stale, lines)):
            _draw_banner(canvas, y, height, left, view, font, lines, number)
            canvas.hurry(view.is_new)
    return y + height


def _draw_banner(
    canvas: Canvas, y: int, height: int, left: int, view: Any, font: Font, lines: list, number: str
) -> None:
    small, width, shown = canvas.small, canvas.width, view.shown
    ink = colour = edge = OUTCOME_COLOURS + shown.colour
    if view.stale:
        ink = colour = DIM
        edge = FAINT
    if shown.won and not view.stale:
        # A one-colour display is slow, so its banner is no wider than the words.
        if canvas.mono:
            start = max(0, left - 3)
        else:
            start = 1
        canvas.tile(start, y, width - 2 * start, height, colour, True)
        ink = INK
    elif canvas.roomy:
        canvas.tile(1, y, width - 2, height, edge, False)
    if shown.won is False and shown.colour != _YELLOW and not view.stale and left > _MARK + 3:
        canvas.text(small, "✗", left - _MARK - 1, y + (height - LINE + 2) // 2, ink)
    top = y + (height - font.height * len(lines) + 1) // 2
    for line in lines:
        canvas.centred(font, line, top, ink)
        top += font.height
    if canvas.mono:
        canvas.text(small, number, width - left + 4, y + height - LINE - 1, colour)
    elif canvas.fine:
        canvas.text(small, number, width - 3 - small.width(number), y + height - LINE - 3, ink)
    else:
        canvas.text(small, number, width - 3 - small.width(number), y + height - LINE - 1, ink)
