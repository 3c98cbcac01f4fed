"""The pages of still text: the welcome, a game's help, and About."""

from __future__ import annotations

import os

import board

from .. import VERSION
from ..draw.canvas import ACCENT, DIM, LINE, TEXT
from ..heap import room
from ..routes import BUSY, HOME, IDLE, REDRAW, Screen, to
from ..storage.library import PLAIN_DICE
from ..storage.state import LATER, OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.session import Session
    from ..routes import Destination

_PLAIN_HELP = (
    "Any dice, with a modifier, a target, advantage and repeats.",
    "Reset clears the roll to a bare die. For a game's own rules, choose it in Systems.",
)


class Page(Screen):
    """Its title shows at once, while the libraries that set its text are loading."""

    _first = _rows = 0  # lines
    _setting: Any = None
    _lines: Any = ()

    def __init__(self, session: Session, name: str, title: str, paragraphs: Any) -> None:
        super().__init__(session)
        self._name, self._title, self._paragraphs = name, title, paragraphs

    def press(self, button: str) -> Destination | None:
        if self._name == "welcome":
            return to("roll", None, button)
        if button not in ("up", "down"):
            return to("menu", self._name) if button in ("back", "roll") else HOME
        first = self._first + (self._rows if button == "down" else -self._rows)
        if 0 <= first < len(self._lines):
            self._first, self._setting = first, None
        return None

    def work(self, now: int) -> int:
        if not self._setting:
            return IDLE
        if any(self._setting):
            return BUSY
        self._setting = False
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        top = LINE + (5 if canvas.roomy else 1)
        if self._setting is None:
            pitch = LINE + 2 if canvas.roomy else LINE
            self._rows = (canvas.height - top) // pitch
            self._lines = self._lines or [
                (line, DIM if at % 2 and self._name != "welcome" else TEXT)
                for at, text in enumerate(self._paragraphs)
                for line in canvas.small.wrap(text, canvas.width - 4)
            ]
            seen = self._lines[self._first : self._first + self._rows]
            canvas.clear()
            self._canvas = canvas  # so that the heap can see that it is in use
            self._setting = _set(
                canvas, [(top + at * pitch,) + seen[at] for at in range(len(seen))]
            )
        below = self._first + self._rows < len(self._lines)
        canvas.header(self._title, ("▲" if self._first else "") + ("▼" if below else ""))
        if self._setting:
            canvas.line(canvas.height // 2, "…", ACCENT)


def _set(canvas: Canvas, lines: list) -> Iterator[bool]:
    from ..draw.still_text import set_lines

    yield from set_lines(canvas, lines)


def _welcome(session: Session) -> list[str]:
    labels = session.labels
    session.state.put(OPTIONS, "welcomed", "yes", LATER)
    rolls = f"1. Press {labels['roll']} to roll."
    if session.few_buttons:
        return [
            rolls,
            f"2. {labels['up']} and {labels['down']} change the die.",
            f"3. Hold {labels['roll']}: presets. Hold {labels['down']}: next setting. "
            + f"Hold {labels['up']}: more, with the menu.",
        ]
    return [
        rolls,
        "2. ▲▼ change the die, ◀▶ go to other settings.",
        f"3. {labels['menu']} has the games, {labels['back']} your presets.",
    ]


def _about() -> list[str]:
    room.collect()
    free = f"{room.free() // 1024} KB" if room.free else "not measured"
    firmware = "CircuitPython " + os.uname().release if room.free else "Simulated"
    return ["Knucklebone " + VERSION, board.board_id, firmware, "Free memory: " + free]


def open_screen(session: Session, name: str) -> Page:
    if name == "welcome":
        return Page(session, name, "Welcome to Knucklebone", _welcome(session))
    if name == "about":
        return Page(session, name, "About", _about())
    origin = session.pick.parsed[0] if session.pick else session.identifier
    if type(origin) is list or origin == PLAIN_DICE:
        return Page(session, name, "Plain dice", _PLAIN_HELP)
    system = session.library.system(origin, True)
    paragraphs = [text for text in [system.help] + system.notes + [system.credit] if text]
    return Page(session, name, system.name, paragraphs or ["This game's file has no help line."])
