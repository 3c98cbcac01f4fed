"""Text that stays on the screen, set by Adafruit's font and label libraries."""

from __future__ import annotations

import sys
from collections import namedtuple

import displayio
from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.bitmap_label import Label

from .fine import fine_pixels
from .font import FONTS
from .style import LINE, RGB, WIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .canvas import Canvas

_MEASURES = "Mj -'□"  # the library measures by these, and the box stands for what has no glyph


class _FontIO:
    Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


def _font_for(file: Any, text: str) -> Any:
    # Some translations of CircuitPython have no `fontio`, of which the library needs only this.
    modules: Any = sys.modules
    modules["fontio"] = _FontIO
    from adafruit_bitmap_font.pcf import PCF

    del modules["fontio"]
    font = PCF(file, displayio.Bitmap)
    font.load_glyphs(text + _MEASURES)
    return font


def _place(label: Any, canvas: Canvas, x: int, y: int) -> None:
    zoom = label.scale = canvas.zoom
    label.x, label.y = x * zoom, (y + LINE // 2 - 1) * zoom
    if canvas.fine:
        label.x, label.y = fine_pixels(x), fine_pixels(y) + LINE // 2 + 1


def set_lines(canvas: Canvas, lines: list[tuple[int, int, str, int]]) -> Iterator[bool]:
    """Lay (x, y, text, colour) over the canvas, one label a slice."""
    name = "fine.pcf" if canvas.fine else "small.pcf"
    with open(FONTS + name, "rb") as file:
        font = _font_for(file, "")
        for x, y, text, colour in lines:
            font.load_glyphs(text)
            yield True
            drawn = text
            for letter in text:
                if not font.get_glyph(ord(letter)):
                    drawn = drawn.replace(letter, "□")
            rgb = 0xFFFFFF if canvas.mono else RGB[colour]
            label = Label(font, text=drawn, color=rgb, save_text=False)
            _place(label, canvas, x, y)
            canvas.overlay(label, text, x, y)
            yield True


def show_notice(display: Any, text: str) -> None:
    """Say why the gadget cannot start. This needs no canvas."""
    scale = 2 if display.width >= WIDE else 1
    with open(FONTS + "small.pcf", "rb") as file:
        font = _font_for(file, text)
        lines = wrap_text_to_pixels(text, display.width // scale - 4, font)
        label = Label(font, text="\n".join(lines), color=0xFFFFFF, scale=scale, line_spacing=1)
    label.anchor_point = (0.5, 0.5)
    label.anchored_position = (display.width // 2, display.height // 2)
    display.root_group = label
    display.auto_refresh = True
