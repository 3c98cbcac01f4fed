"""The screen as one bitmap, drawn in bands so that only what changed is painted and sent."""

from __future__ import annotations

from struct import pack_into

from bitmaptools import blit, fill_region

from .fine import FINE_SIDE, fine_pixels, fine_text, fine_tile, read_fine_fonts
from .font import read_fonts
from .style import ACCENT, BACKGROUND, DIM, FAINT, INK, LINE, WIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..devices.hardware import Hardware
    from .font import Font

_ROOMY_HEIGHT = 112  # from which the odds and the result show together
_MARGIN = 2  # rows that such a display leaves blank at its foot
# What is remembered of a band. It is a list because the last three change at each frame or stroke,
# which a named tuple cannot do, and an object takes more heap.
_CONTENT, _HEIGHT, _FRAME, _LEFT, _RIGHT = 0, 1, 2, 3, 4
_PAUSE_MS, _LETTER_MS = 1000, 160  # of a name that scrolls
_GAP = 8  # rows between two changes, from which it is quicker to send them apart


class Canvas:
    scrolled = 0  # letters that a long name has moved by
    _overflow = 0  # the most letters that a name on the screen is too long by
    _frame = 0
    _band: list
    _top = _bottom = 0  # of the rows that are changed and not yet sent

    def __init__(self, hardware: Hardware, bitmap: Any) -> None:
        display = self._display = hardware.display
        self._layers, self._bitmap = display.root_group, bitmap
        scale = 1
        if display.width >= WIDE:
            scale = 2
        self.width, self.height = display.width // scale, display.height // scale
        if self.fine:
            self.width = self.height = FINE_SIDE
        self.zoom = bitmap.width // self.width  # the bitmap's pixels to one of ours
        self.mono, self.roomy = hardware.mono, self.height >= _ROOMY_HEIGHT
        if self.roomy:
            self.height -= _MARGIN
        if self.fine:
            self.small, self.medium, self.large = read_fine_fonts()
        else:
            self.small, self.medium, self.large = read_fonts(self.zoom)
        self._bands: dict[int, list] = {}
        self.clear()

    @property
    def fine(self) -> bool:
        """Whether the bitmap has three pixels to two of ours, in place of `zoom` to one."""
        return self._bitmap.width == self._bitmap.height == WIDE

    @property
    def sends_rows(self) -> bool:
        """Whether the display has a quicker way than `refresh`."""
        return hasattr(self._display, "send_rows")

    def clear(self) -> None:
        """Start another screen."""
        while len(self._layers) > 1:
            self._layers.pop()
        self._top, self._bottom = 0, self.height
        self._bands.clear()
        self._bitmap.fill(BACKGROUND)

    def band(self, y: int, height: int, content: object) -> bool:
        """Whether the rows from `y` show something other than `content`. If so, they are blanked,
        and what is drawn next belongs to them."""
        band = self._bands.get(y)
        if band and band[_HEIGHT] == height and band[_CONTENT] == content:
            band[_FRAME] = self._frame
            return False
        self._touch(y, height)
        if band and band[_HEIGHT] == height:  # then no other is in the way
            self._erase(y, y, y + height)
        else:
            for top in list(self._bands):
                if top < y + height and y < top + self._bands[top][_HEIGHT]:
                    self._erase(top, y, y + height)
        self._band = self._bands[y] = [content, height, self._frame, self.width, 0]
        return True

    def finish(self) -> None:
        """Blank the bands that this frame had no use for, and show it."""
        for y, band in list(self._bands.items()):
            if band[_FRAME] != self._frame:
                self._touch(y, band[_HEIGHT])
                self._erase(y, y, self.height)
        self._frame ^= 1
        self.refresh()

    def refresh(self) -> None:
        if self._bottom:
            if self.sends_rows:
                if self._bottom == self.height:
                    self._bottom += _MARGIN
                self._display.send_rows(self._top, self._bottom)
            self._top = self._bottom = 0
            if not self.sends_rows:
                self._display.refresh()

    def hurry(self, is_awaited: bool) -> None:
        """Send what is drawn so far. A whole screen is sent twice only if blank rows are quick."""
        if self._top or self.sends_rows and is_awaited:
            self.refresh()

    def _touch(self, y: int, height: int) -> None:
        if y > self._bottom + _GAP or y + height < self._top - _GAP:
            self.refresh()  # a display sends the one rectangle that holds every change
        if y < self._top or not self._bottom:
            self._top = y
        self._bottom = max(self._bottom, y + height)

    def _erase(self, y: int, start: int, stop: int) -> None:
        """Those rows of the band at `y`. The rest of it waits, so as not to hold up a verdict."""
        _, height, _, left, right = self._bands.pop(y)
        start, stop = max(start, y), min(stop, y + height)
        if left < right and start < stop:
            self.blank(left, start, right, stop)
        for top, rows in ((y, start - y), (stop, y + height - stop)):
            if rows:
                self._bands[top] = [self, rows, -1, left, right]  # unlike any content or frame

    def blank(self, left: int, top: int, right: int, bottom: int) -> None:
        """Rows that have nothing outside these edges. Packing zeros is far quicker than paint."""
        bitmap, zoom = self._bitmap, self.zoom
        if self.fine:
            left, top = fine_pixels(left), fine_pixels(top)
            right, bottom = fine_pixels(right), fine_pixels(bottom)
        stride = len(memoryview(bitmap)) // bitmap.height * zoom
        pack_into(f"{(bottom - top) * stride}s", bitmap, top * stride, b"")
        bitmap.dirty(left * zoom, top * zoom, right * zoom, bottom * zoom)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            self.paint(x, y, x + width, y + height, colour)

    def paint(self, left: int, top: int, right: int, bottom: int, colour: int) -> None:
        """A rectangle by its edges, which must have something between them."""
        band, zoom = self._band, self.zoom
        if left < band[_LEFT]:
            band[_LEFT] = left
        if right > band[_RIGHT]:
            band[_RIGHT] = right
        if self.fine:
            left, top = fine_pixels(left), fine_pixels(top)
            right, bottom = fine_pixels(right), fine_pixels(bottom)
        fill_region(self._bitmap, left * zoom, top * zoom, right * zoom, bottom * zoom, colour)

    def strips(self, x: int, y: int, width: int, edges: bytes, colour: int) -> None:
        """Rectangles of four edges each, in the bitmap's own pixels."""
        bitmap, band = self._bitmap, self._band
        band[_LEFT], band[_RIGHT] = min(band[_LEFT], x), max(band[_RIGHT], x + width)
        x, y = x * self.zoom, y * self.zoom
        if self.fine:
            x, y = fine_pixels(x), fine_pixels(y)
        for at in range(0, len(edges), 4):
            left, top, right, bottom = edges[at : at + 4]
            fill_region(bitmap, x + left, y + top, x + right, y + bottom, colour)

    def tile(self, x: int, y: int, width: int, height: int, colour: int, solid: bool) -> None:
        """A rectangle with its corners cut, filled or in outline."""
        if self.fine:
            edges = fine_tile(fine_pixels(width), fine_pixels(height), solid)
            self.strips(x, y, width, edges, colour)
        else:
            right, bottom = x + width, y + height
            self.paint(x + 1, y, right - 1, y + 1, colour)
            self.paint(x + 1, bottom - 1, right - 1, bottom, colour)
            if solid:
                self.paint(x, y + 1, right, bottom - 1, colour)
            else:
                self.paint(x, y + 1, x + 1, bottom - 1, colour)
                self.paint(right - 1, y + 1, right, bottom - 1, colour)

    def text(self, font: Font, text: str, x: int, y: int, colour: int) -> int:
        """Draw from the top left corner. Returns where the next text would start."""
        if not text:
            return x
        right = x + font.width(text)
        if right > self.width:
            text = font.fit(text, self.width - x)
            right = x + font.width(text)
        if self.fine:
            if colour != INK and right > x:
                self.paint(x, y, right, y + font.height, BACKGROUND)
            fine_text(self._bitmap, font, text, x, y, colour)
            return right
        # A blit cannot recolour. So paint the cell, then blit all but the glyph over it.
        skip = 0
        if colour != INK:
            skip = 1
            if right > x:
                self.paint(x, y, right, y + font.height, colour)
        bitmap, atlas, lefts, widths = self._bitmap, font.atlas, font.lefts, font.widths
        zoom = self.zoom
        x, y = x * zoom, y * zoom
        for code in font.glyphs(text):
            left, width = lefts[code] * zoom, widths[code] * zoom
            blit(bitmap, atlas, x, y, x1=left, x2=left + width, skip_source_index=skip)
            x += width
        return right

    def overlay(self, label: Any, text: str, x: int, y: int) -> None:
        """Lay a label, which reads `text` at (x, y), over the bitmap until the next `clear`."""
        self._layers.append(label)
        self._touch(y, LINE)
        if self.sends_rows:
            self._touch(y - 1, 1)  # a label stands one row higher than our own text

    def name(self, text: str, room: int) -> str:
        """What can be seen just now of small text that scrolls once if it is too wide."""
        small = self.small
        excess = small.width(text) - room
        if excess <= 0:
            return text
        extra = small.fitting(text, excess - 1) + 1
        self._overflow = max(self._overflow, extra)
        return small.fit(text[min(extra, self.scrolled) :], room)

    def scroll(self, idle_ms: int) -> bool:
        """Move long names along as time passes with no press. Returns whether they moved."""
        if not idle_ms:
            self._overflow = 0
        was, letters = self.scrolled, (idle_ms - _PAUSE_MS) // _LETTER_MS + 1
        self.scrolled = 0
        if self._overflow and 0 < letters <= self._overflow + _PAUSE_MS // _LETTER_MS:
            self.scrolled = min(letters, self._overflow)
        return self.scrolled != was

    def pair(self, y: int, left: str, right: str, colour: int, right_colour: int) -> int:
        """A line of small text with an end at each margin. Returns where the left one stops."""
        small = self.small
        if right:
            self.text(small, right, self.width - 1 - small.width(right), y, right_colour)
        return self.text(small, left, 2, y, colour)

    def share(self, left: str, right: str, scrolls: bool = True) -> tuple[str, str]:
        """What of two texts fits on one line. The left one has a third of it at least."""
        small, room = self.small, self.width - 3
        fit = self.name if scrolls else small.fit
        if right:
            right = fit(right, room - 1 - min(small.width(left) + 3, self.width // 3))
            room -= small.width(right) + 3
        return fit(left, room), right

    def centred(self, font: Font, text: str, y: int, colour: int) -> None:
        text = font.fit(text, self.width - 2)
        self.text(font, text, (self.width - font.width(text) + 1) // 2, y, colour)

    def line(self, y: int, text: str, colour: int) -> None:
        """A band of one centred line."""
        text = self.name(text, self.width - 2)
        if self.band(y, LINE, (text, colour)):
            self.centred(self.small, text, y, colour)

    def header(self, left: str, right: str = "") -> int:
        """The title bar. Returns the first row below it."""
        height = LINE + 2 if self.roomy else LINE
        left, right = self.share(left, right)
        if self.band(0, height, (left, right)):
            if self.roomy:
                self.fill(0, 0, self.width, height, ACCENT)
                self.pair(2, left, right, INK, INK)
            else:
                start = self.pair(0, left, right, ACCENT, ACCENT) + 2
                self.fill(start, 3, self.width - 4 - self.small.width(right) - start, 1, FAINT)
        return height

    def footer(self, text: str, colour: int = DIM) -> None:
        self.line(self.height - LINE, text, colour)
