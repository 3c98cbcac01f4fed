"""Follows the firmware's canvas, to know what text is on the screen and where."""

from collections.abc import Iterable
from typing import Any, NamedTuple

READABLE = {
    0xE000: "[ghost]",
    0xE001: "[heads]",
    0xE002: "[tails]",
    **{0x2680 + pips: f"[{pips + 1}]" for pips in range(6)},
}
# Boxes further apart than this many pixels are set off by two spaces.
WIDE_GAP = 8

BACKGROUND = 0  # among the canvas's colours


class Box(NamedTuple):
    """One piece of text, in canvas pixels."""

    text: str
    x: int
    y: int
    width: int
    height: int
    font: Any

    @property
    def middle(self) -> float:
        return self.y + self.height / 2


class TextLog:
    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.canvas: Any = None

    def watch(self, canvas_class: Any) -> None:
        draw_text, draw_fill, draw_blank = canvas_class.text, canvas_class.fill, canvas_class.blank
        draw_overlay, clear_all = canvas_class.overlay, canvas_class.clear

        def text(canvas: Any, font: Any, text: str, x: int, y: int, colour: int) -> int:
            after = draw_text(canvas, font, text, x, y, colour)
            if canvas is not self.canvas:  # a new one has blanked the screen
                self.canvas, self.boxes = canvas, []
            box = Box(text, x, y, font.width(text), font.height, font)
            if text.strip() and box not in self.boxes:
                self.boxes.append(box)
            return after

        def fill(canvas: Any, x: int, y: int, width: int, height: int, colour: int) -> None:
            draw_fill(canvas, x, y, width, height, colour)
            cover(canvas, x, y, width, height, colour)

        def blank(canvas: Any, left: int, top: int, right: int, bottom: int) -> None:
            draw_blank(canvas, left, top, right, bottom)
            cover(canvas, left, top, right - left, bottom - top, BACKGROUND)

        def cover(canvas: Any, x: int, y: int, width: int, height: int, colour: int) -> None:
            def is_gone(box: Box) -> bool:
                """Only the part on the canvas counts. To blank some of its rows is enough."""
                top, bottom = max(box.y, 0), min(box.y + box.height, canvas.height)
                across = x <= max(box.x, 0) and x + width >= min(box.x + box.width, canvas.width)
                if colour == BACKGROUND:
                    return across and y < bottom and top < y + height
                return across and y <= top and y + height >= bottom

            self.boxes = [box for box in self.boxes if not is_gone(box)]

        def overlay(canvas: Any, label: Any, text: str, x: int, y: int) -> None:
            draw_overlay(canvas, label, text, x, y)
            small = canvas.small
            self.boxes.append(Box(text, x, y, small.width(text), small.height, small))

        def clear(canvas: Any) -> None:
            clear_all(canvas)
            self.boxes = []

        canvas_class.text, canvas_class.fill, canvas_class.blank = text, fill, blank
        canvas_class.overlay, canvas_class.clear = overlay, clear


def as_lines(boxes: Iterable[Box]) -> str:
    """Top to bottom and left to right; boxes at about one height share a line."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.middle):
        first = rows[-1][0] if rows else None
        if first and box.middle - first.middle < min(box.height, first.height) / 2:
            rows[-1].append(box)
        else:
            rows.append([box])
    return "\n".join(_join(sorted(row, key=lambda box: box.x)) for row in rows)


def _join(row: list[Box]) -> str:
    line = row[0].text
    for before, box in zip(row, row[1:]):
        gap = box.x - before.x - before.width
        line += ("" if gap == 0 else " " if gap <= WIDE_GAP else "  ") + box.text
    return line.translate(READABLE).strip()
