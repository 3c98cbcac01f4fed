"""Thin stand-ins for a board's native modules. What they take counts against the heap.

This one module stands in for all of them, as none shares a name with another. A pin is its name.
Whenever the gadget rests, the next line of /.script is obeyed:

    NAME.   tap the button on that pin; NAME_ holds it, and NAME! does not wait for a rest
    NAME^   tap it, and NAME~ hold it, until the roll screen is showing
    12w     let that many seconds pass
    NAME=   print the name, the heap in use, and a checksum of what was drawn since the last
"""

import gc
import os
import sys
from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICKS = 1 << 29
_POLLS_IN_A_HURRY = 12
_CENTRE = 32768
_MOST_OPENED = 200  # screens, for one line of the script


class _Native:
    """A device or function that has every attribute and does nothing."""

    width, height = int(sys.argv[2]), int(sys.argv[3])
    scale = x = y = 1
    items: "Any" = ()
    release = "9"

    def __init__(self, *a: object, **b: object) -> None:
        pass

    def __getattr__(self, a: str) -> "Any":
        return _anything

    def __call__(self, *a: object, **b: object) -> "Any":
        return _anything

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> "Any":
        return iter(self.items)

    def scan(self) -> tuple:
        return (0x3C,)

    def __bool__(self) -> bool:
        return True

    def __rshift__(self, a: int) -> int:
        return 0  # a part of a palette's colour

    def readinto(self, a: bytearray, **b: int) -> None:
        a[0] = 0x33  # a LIS3DH's name, so that its driver loads in full

    def write_then_readinto(self, a: bytearray, b: bytearray, **c: int) -> None:
        b[-1] = 0x10  # and a MAX17048's

    __enter__ = __exit__ = __setitem__ = __getitem__ = __iadd__ = __call__


class Group(_Native):
    """It keeps what it shows, as a board's does."""

    def __init__(self, **a: object) -> None:
        self.items = []
        self.append, self.pop, self.insert = self.items.append, self.items.pop, self.items.insert

    def __getitem__(self, a: int) -> "Any":
        return self.items[a]


class TileGrid(_Native):
    def __init__(self, a: object, **b: object) -> None:
        self.bitmap = a


class Bitmap(bytearray):
    def __init__(self, a: int, b: int, c: int) -> None:
        super().__init__((a * (1 if c <= 2 else 2 if c <= 4 else 4) + 31) // 32 * 4 * b)
        self.width, self.height = a, b

    def __getattr__(self, a: str) -> "Any":
        return _anything

    def __setitem__(self, a: "Any", b: "Any") -> None:
        pass


class Keys(_Native):
    """Also a knob and a stick, on which NAME is a pin and then + or -."""

    turned = 0

    def __init__(self, *a: str, pins: "Any" = "01234567", **b: object) -> None:
        self.pins = a or pins
        self.events = self

    def get(self) -> object:
        global _polls
        _polls -= 1
        if not _polls:
            sleep()
        if _events and _events[0][0] in self.pins:
            a, b, c = _events.pop(0)
            return _Event(self.pins.index(a), b, c)
        return None

    @property
    def value(self) -> int:
        if _events and _events[0][0][:-1] == self.pins[0]:
            a, b, _ = _events.pop(0)
            return _CENTRE + b * (30000 if a[-1] == "+" else -30000)
        return _CENTRE

    @property
    def position(self) -> int:
        self.turned += (self.value - _CENTRE) // 30000
        return self.turned


class _OutsideTheHeap:
    """The nvm and the sleep memory, as files."""

    def __init__(self, a: str) -> None:
        self.items = open(a, "r+b")

    def __len__(self) -> int:
        return self.items.seek(0, 2)

    def __getitem__(self, a: slice) -> bytearray:
        b = bytearray(a.stop - a.start)
        self.items.seek(a.start)
        self.items.readinto(b)
        return b

    def __setitem__(self, a: slice, b: bytes) -> None:
        self.items.seek(a.start)
        self.items.write(b)
        c = b.find(b"\tsystem=")
        if c > 0:
            print("saved", bytes(b[c : c + 40]))


def blit(
    a: Bitmap, b: Bitmap, x: int, y: int, x1: int = 0, x2: int = 0, y1: int = 0, y2: int = 0,
    skip_source_index: int = 0,
) -> None:  # fmt: skip
    fill_region(a, x, y, x1, x2, skip_source_index)


def readinto(a: Bitmap, b: "Any", c: int = 1, **d: object) -> None:
    b.seek((a.width * c + 7) // 8 * a.height, 1)


def fill_region(a: Bitmap, b: int, c: int, d: int, e: int, f: int) -> None:
    global _drawn
    _drawn = (_drawn * 31 + b + c * 3 + d * 5 + e * 7 + f * 11) % 1000003


def ticks_ms() -> int:
    global _now
    _now = (_now + 9) % _TICKS
    return _now


def listdir(a: str) -> list[str]:
    """Each computer lists a folder in its own order, and the heap could break up differently."""
    with open(a + "/.names") as b:
        return list(map(str.strip, b))


def urandom(a: int) -> bytes:
    """The same in every run, so that the heap fills in the same way."""
    global _seed
    b = bytearray(a)
    for c in range(a):
        _seed = _seed * 75 % 65537
        b[c] = _seed & 255
    return bytes(b)


def sleep(*a: object) -> None:
    global _line, _now, _polls, _drawn, _opened
    while _screen and not _events:  # a driver may sleep at power-on
        if not (_line[-1:] in ("^", "~") and _screen != sys.argv[5]):
            _line, _opened = _script.readline()[:-1], 0
        b, c = _line[:-1], _line[-1:]
        if not c:
            raise SystemExit
        if c == "=":
            gc.collect()
            print("mark", b, gc.mem_alloc(), _drawn)
            _drawn = 0
        elif c == "w":
            _now += int(b) * 1000
            return
        elif c not in "^~" or _screen != sys.argv[5]:
            _polls = _POLLS_IN_A_HURRY if c == "!" else 0
            _events.append((b, True, ticks_ms()))
            _now += 600 if c in "_~" else 30
            _events.append((b, False, ticks_ms()))
            _now += 200


def reload() -> None:
    """The harness starts the program again, at this place in the script."""
    print("restart", _script.tell(), _line)
    raise SystemExit


def __getattr__(a: str) -> "Any":
    if a[0] == "_":
        raise AttributeError(a)
    return a if a.isupper() else _anything


def import_and_collect(*a: "Any") -> "Any":
    """As CircuitPython does, and MicroPython does not."""
    b = __import__(*a)
    gc.collect()
    return b


class Routes:
    """In place of the gadget's table of room to work in, to note each screen that it opens."""

    def __init__(self, a: dict) -> None:
        self.items = a

    def get(self, a: str, b: int) -> int:
        global _screen, _opened
        _screen, _opened = sys.argv[5] if a == "attack" else a, _opened + 1
        print("opened", a)
        if _opened > _MOST_OPENED:
            raise SystemExit(1)
        return self.items.get(a, b)


DISPLAY = I2C = SPI = _anything = _Native()
BusDisplay = Palette = PixelBuf = _Native
ShiftRegisterKeys = IncrementalEncoder = AnalogIn = Keys
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")
_Event = namedtuple("_Event", "key_number pressed timestamp")
light_sleep_until_alarms = sleep
stat, getenv, monotonic = os.stat, {}.get, ticks_ms  # type: ignore[var-annotated]
board_id = sys.argv[1]
nvm, sleep_memory = _OutsideTheHeap("/.nvm"), _OutsideTheHeap("/.sleep")
_now, _seed, _polls, _drawn, _opened = _TICKS - 65000, 1, 0, 0, 0
_line = _screen = ""
_events: list = []
_script = open("/.script")
_script.seek(int(sys.argv[4]))
