"""Draws the chart: bars by value, or by outcome where a roll has no value."""

from __future__ import annotations

from knucklebone.roll.wording import chance

from .style import ACCENT, BACKGROUND, BLUE, DIM, FAINT, GREEN, OUTCOME_COLOURS, RED, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .canvas import Canvas


def draw_values(
    canvas: Canvas, top: int, height: int, bars: Any, wins: list[int], last: int | None
) -> None:
    count = len(bars.bars)
    pitch = min((canvas.width - 4) // count, 18)
    left = (canvas.width - pitch * count + 1) // 2
    base = top + height - 10
    _draw_axis(canvas, top, base, bars, _draw_bars(canvas, top, base, left, pitch, bars, wins))
    if last is not None:
        place = max(0, min(last // bars.span - bars.first, count - 1))
        _mark_roll(canvas, left + place * pitch + pitch // 2, top, last, bars.is_margin)


def _draw_bars(
    canvas: Canvas, top: int, base: int, left: int, pitch: int, bars: Any, wins: list[int]
) -> list[tuple[int, int]]:
    """Returns each x at which they turn from losing to winning or back, and its value."""
    room, tallest = base - top - 9, max([share for share, _ in bars.bars])
    targets = []
    was_winning, striped_to = None, 0
    for place, (share, won) in enumerate(bars.bars):
        if share <= 0:
            continue
        x, tall = left + place * pitch, max(1, (share * room + tallest // 2) // tallest)
        solid, colour = tall, BLUE
        if wins:
            solid, colour = tall * max(0, min(won, share)) // share, GREEN
        canvas.fill(x, base - solid, pitch - 1, solid, colour)
        # The losing part is striped, so that it differs in more than colour.
        if place < striped_to:  # its neighbour's stripes ran on through it
            canvas.fill(x - 1, base - tall, 1, tall - solid, BACKGROUND)
        elif solid < tall:
            striped_to = _end_of_like_bars(bars.bars, place)
            _stripe(canvas, x, (striped_to - place) * pitch - 1, base - tall, base - solid, RED)
        if wins and was_winning is not None and was_winning != (won * 2 > share):
            targets.append((x - 1, (bars.first + place - was_winning) * bars.span))
        was_winning = won * 2 > share
    return targets


def _stripe(canvas: Canvas, x: int, width: int, top: int, bottom: int, colour: int) -> None:
    if canvas.roomy:
        # These are in step across the chart, as a row like the one above is quicker to send.
        canvas.fill(x, top, width, 1, colour)
        for y in range(top - top % 4, bottom, 4):
            start = max(y, top)
            canvas.fill(x, start, width, min(y + 2, bottom) - start, colour)
    else:
        for y in range(top, bottom, 2):
            canvas.fill(x, y, width, 1, colour)


def _end_of_like_bars(bars: list[tuple[int, int]], place: int) -> int:
    end = place + 1
    while end < len(bars) and bars[end] == bars[place]:
        end += 1
    return end


def _draw_axis(canvas: Canvas, top: int, base: int, bars: Any, targets: list) -> None:
    small, count = canvas.small, len(bars.bars)
    canvas.fill(2, base, canvas.width - 4, 1, FAINT)
    ends = str(bars.first * bars.span), str((bars.first + count) * bars.span - 1)
    if bars.span > 1:
        ends = str(max(int(ends[0]), bars.low)), str(min(int(ends[1]), bars.high))
    right_end = ends[1] if count > 1 else ""
    canvas.pair(base + 1, ends[0], right_end, DIM, DIM)
    # Where only 0 loses, the value is something like damage, and no total that has a target.
    is_damage = bars.first == 0 and all([share == won for share, won in bars.bars[1:]])
    if targets and not (is_damage and targets[0][1] > 1):
        x, value = targets[0]
        if canvas.roomy:
            _stripe(canvas, x, 1, top + 9, base, ACCENT)
        else:
            for y in range(top + 9, base, 3):
                canvas.fill(x, y, 1, 2, ACCENT)
        text = "needs" if bars.is_margin else "target"
        if bars.span == 1:
            text += f" {value}"
        free = canvas.width - 5 - small.width(ends[1]) - small.width(text)
        if free > small.width(ends[0]) + 5:
            x = max(small.width(ends[0]) + 5, min(x - small.width(text) // 2, free))
            canvas.text(small, text, x, base + 1, ACCENT)


def _mark_roll(canvas: Canvas, middle: int, top: int, value: int, is_margin: bool) -> None:
    small, x = canvas.small, max(0, min(middle - 3, canvas.width - 7))
    after = canvas.text(small, "▼", x, top, TEXT)
    if is_margin:
        text = f"margin {value:+}"
    else:
        text = f"rolled {value}"
    if after + small.width(text) < canvas.width - 1:
        x = after + 1
    else:
        x = max(0, x - 1 - small.width(text))
    canvas.text(small, text, x, top, TEXT)


def draw_outcomes(
    canvas: Canvas, top: int, height: int, bars: Any, system: Any, last: int | None
) -> None:
    small = canvas.small
    count = len(system.labels)
    columns = (count * 9 + height - 1) // height
    rows = (count + columns - 1) // columns
    if canvas.fine:
        pitch = min(height // rows, 32)
    else:
        pitch = min(height // rows, 24)
    width = canvas.width // columns
    for at in range(count):
        x, y = 2 + at // rows * width, top + at % rows * pitch
        colour = OUTCOME_COLOURS + system.colours[at]
        text = chance(bars.weights[at], bars.total)
        edge = x + width - 4 - small.width(text)
        label = system.labels[at]
        if at == last:
            label = "▶" + label
        canvas.text(small, small.fit(label, edge - x - 2), x, y, colour)
        canvas.text(small, text, edge, y, TEXT)
        length = -(-bars.weights[at] * (width - 4) // bars.total)
        if pitch > 10:
            y += 1
        canvas.fill(x, y + 8, length, max(1, pitch - 11), colour)
