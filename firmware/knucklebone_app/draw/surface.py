"""The bitmap that the display shows, and the fonts' pixels: the large blocks, taken at power-on."""

from __future__ import annotations

import struct
from array import array

import displayio
from bitmaptools import readinto

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from ..devices.hardware import Hardware

FONTS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) - len("draw")] + "fonts/"
ASCII = 128  # glyphs, which every font starts with
# INK is the background's colour again, for text on top of a filled shape.
BACKGROUND, INK = 0, 1
_OUTCOMES_RGB = (0xF4F1E8, 0x46D97B, 0xFFE14D, 0xFF6459, 0x5AC2FF, 0xCC8CFF, 0xFF9C3D)
RGB = (0x0C0E16, 0x0C0E16, 0xF4F1E8, 0x8E97AD, 0x39405A, 0xFFC53D) + _OUTCOMES_RGB


def read_font(file: BinaryIO, zoom: int) -> tuple:
    """The next font of a file that tools/fonts/atlas.py wrote, as `Font` takes it."""
    height, length, others = struct.unpack("<HHH", file.read(6))
    widths = file.read(ASCII + others)
    lefts = array("H", file.read(2 * len(widths)))
    characters = file.read(3 * others)
    atlas = displayio.Bitmap(length * zoom, height * zoom, 2)
    readinto(atlas, file, 1)
    return height, widths, lefts, characters, atlas


class Surface:
    def __init__(self, hardware: Hardware) -> None:
        self.display = display = hardware.display
        # These panels are an inch wide: text of twice the size is what makes them legible.
        scale = 2 if display.width >= 240 else 1
        self.zoom = zoom = scale if hardware.sharp else 1  # the bitmap's pixels to one of ours
        self.width: int = display.width // scale
        self.height: int = display.height // scale
        self.mono = hardware.mono
        with open(FONTS + "atlas.bin", "rb") as file:
            file.seek(int.from_bytes(file.read(2), "little") * (zoom - 1), 1)
            self.fonts = [read_font(file, zoom) for _ in range(3)]
        palette = displayio.Palette(len(RGB))
        for index, rgb in enumerate(RGB):
            palette[index] = (0xFFFFFF if index > INK else 0) if self.mono else rgb
        if self.mono:
            palette.make_transparent(BACKGROUND)  # black all the same, and a fifth quicker to send
        self.bitmap = displayio.Bitmap(
            self.width * zoom, -(-display.height * zoom // scale), len(RGB)
        )
        self.layers = displayio.Group(scale=scale // zoom)
        self.layers.append(displayio.TileGrid(self.bitmap, pixel_shader=palette))
        display.auto_refresh = False
        display.root_group = self.layers

    def remove_labels(self) -> None:
        while len(self.layers) > 1:
            self.layers.pop()
