"""Which of the program's chunks are loaded, and how to forget them.

Chunks are named without their package. In a program that is not linked, each module is one.
"""

from __future__ import annotations

import gc
import sys

from knucklebone.chunks import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# `flash` writes here a line for each chunk: its name, its size, and the chunks that it imports.
CHUNKS = ""
_UNIT = 256  # bytes, in those sizes
_OURS = ("knucklebone", "adafruit_bitmap_font", "adafruit_display_text")
_MOST_SLOTS = 128  # in the table of modules

loaded: dict[str, Any] = {}
_resident: set[str] = set()


def keep_for_good() -> None:
    """Whatever is loaded now."""
    _resident.update(sys.modules)


def _line(name: str) -> str:
    """Its size and the chunks that it imports, each between spaces."""
    at = CHUNKS.find(f"\n{name} ")
    return CHUNKS[at + len(name) + 1 : CHUNKS.find("\n", at + 1)] + " " if at >= 0 else " 0 "


def size_of(name: str) -> int:
    return int(_line(name).split(None, 1)[0]) * _UNIT


def missing(name: str) -> list[str]:
    """What has to be imported for a chunk. In this order, no import nests inside another."""
    return [each for each in _line(name).split()[1:] + [name] if each not in loaded]


def take_in(name: str) -> None:
    __import__(PACKAGE + name)
    loaded[name] = sys.modules[PACKAGE + name]


def keep_only(names: list[str]) -> None:
    """Forget every other chunk, but for those that these import."""
    before = len(sys.modules)
    lines = [" screens "] + [_line(name) for name in set(names)]
    for name in [name for name in sys.modules if name not in _resident]:
        chunk = name[len(PACKAGE) :]
        word = f" {chunk} "
        if chunk in names or [line for line in lines if word in line]:
            continue
        if [prefix for prefix in _OURS if name.startswith(prefix)]:
            del sys.modules[name]
            loaded.pop(chunk, None)
            package, _, module = name.rpartition(".")
            if package in sys.modules:
                delattr(sys.modules[package], module)
    if len(sys.modules) < before:
        gc.collect()


def forget_failed_imports() -> None:
    """A board frees a half-made module's slot in `sys.modules` but leaves the module there, and
    so keeps all that it imported. A number is its own hash, so these overwrite every free slot."""
    modules: Any = sys.modules
    for slot in range(_MOST_SLOTS):
        modules[slot] = None
        del modules[slot]
