"""Says that a user's text is being read, reads it, and goes on to the screen that wanted it."""

from __future__ import annotations

from ..draw.canvas import DIM
from ..routes import BUSY, Screen, to
from ..storage.library import REQUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.session import Session
    from ..routes import Destination


class Reading(Screen):
    listening = False
    _working: Any = None

    def __init__(self, session: Session, then: Destination, kind: int, name: str) -> None:
        super().__init__(session)
        self._then, self._unread = then, (kind, name)
        self._name = "the roll" if kind == REQUEST else name  # which may hold a secret
        self._warnings: list[str] = []

    def work(self, now: int) -> int | Destination:
        if not self._working:
            from ..storage.reader import read

            self._working = read(self.session.library, self.session.in_play(), *self._unread)
        for warning in self._working:
            self._warnings += [warning] if warning else []
            return BUSY
        if self._warnings:
            return to("message", "\n".join(self._warnings), self._then, "Take care")
        return self._then

    def draw(self, canvas: Canvas) -> None:
        canvas.line(canvas.height // 2 - 4, f"Reading {self._name} …", DIM)


def open_screen(session: Session, then: Destination, kind: int, name: str) -> Reading:
    return Reading(session, then, kind, name)
