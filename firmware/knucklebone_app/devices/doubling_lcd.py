"""A 240x240 ST7789 that sends a doubled picture in a fraction of displayio's time.

displayio works out each of the four pixels of a doubled one afresh. Here it works out one, and the
other three are copies. A row that is blank, or like one of the last two, is not worked out at all.
"""

from __future__ import annotations

from struct import pack, pack_into

from adafruit_st7789 import ST7789
from ulab import numpy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SIDE, _HALF = 240, 120
_ROW_BYTES = 2 * _SIDE
_SET_COLUMNS, _SET_ROWS, _PIXELS_FOLLOW, _MORE_PIXELS = 0x2A, 0x2B, 0x2C, 0x3C
_BLANK = 0  # the colour of a bitmap that has nothing on it


def _row_of(rgb: int) -> bytes:
    return pack(">H", rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F) * _HALF


def _two_rows() -> tuple:
    """A row is worked out in the lower of these, widened into the upper, and copied back down."""
    pixels = bytearray(2 * _ROW_BYTES)
    lower = memoryview(pixels)[_ROW_BYTES:]
    narrow = numpy.frombuffer(lower, dtype=numpy.uint16)[:_HALF]
    upper = numpy.frombuffer(pixels, dtype=numpy.uint16)[:_SIDE]
    return pixels, lower, narrow, upper.reshape((_HALF, 2)).transpose()


class DoublingLcd(ST7789):
    """It must have no rotation and no offset, and show a group of scale 2."""

    def __init__(self, bus: Any, **options: Any) -> None:
        super().__init__(bus, **options)
        self._buffers = _two_rows(), _two_rows()  # as the rows of a stripe take turns

    def send_rows(self, top: int, bottom: int) -> None:
        """In place of `refresh`, for those rows of the picture before it is doubled."""
        group: Any = self.root_group
        picture, palette = memoryview(group[0].bitmap), group[0].pixel_shader
        stride, has_labels = len(picture) // _HALF, len(group) > 1
        bus, command = self.bus, _PIXELS_FOLLOW
        blank, background = bytes(stride), _row_of(palette[_BLANK])
        buffer, spare = self._buffers
        in_buffer = in_spare = None  # rows of the picture
        bus.send(_SET_COLUMNS, pack(">HH", 0, _SIDE - 1))
        bus.send(_SET_ROWS, pack(">HH", 2 * top, 2 * bottom - 1))
        group.scale = 1
        palette.make_transparent(_BLANK)  # it is in the row already
        try:
            for y in range(top, bottom):
                drawn = picture[y * stride : (y + 1) * stride]
                if has_labels or drawn != in_buffer:
                    buffer, spare = spare, buffer
                    pixels, lower, narrow, even_and_odd = buffer
                    if has_labels or drawn != in_spare:
                        # Packing copies with no garbage, and pads with zeros.
                        pack_into("480s240s", pixels, 0, b"", background)
                        if has_labels or drawn != blank:
                            self.fill_row(y, lower)
                        even_and_odd += narrow  # to zeros: six times as fast as assigning
                        pack_into("480s", pixels, _ROW_BYTES, pixels)
                    in_buffer, in_spare = drawn, in_buffer
                bus.send(command, pixels)
                command = _MORE_PIXELS
        finally:
            group.scale = 2
            palette.make_opaque(_BLANK)
