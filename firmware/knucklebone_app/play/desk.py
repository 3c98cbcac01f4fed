"""What the screens work with: the session, the board, and the games made from the two."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from knucklebone.roll.sources import RandomSource

    from ..session.session import Session
    from ..storage.library import Library
    from .options import Options

_MOST_TAPED = 256  # faces


class Tape:
    """A source that gives a press the same faces, however often the press is tried."""

    used = 0

    def __init__(self, source: RandomSource, faces: list[int]) -> None:
        self.source, self.faces = source, faces

    def face(self, low: int, high: int) -> int:
        faces, at = self.faces, self.used
        self.used += 1
        if at < len(faces) and low <= faces[at] <= high:
            return faces[at]
        face = self.source.face(low, high)
        if at < _MOST_TAPED:
            faces.append(face)
        return face


class Desk:
    live: Any = None  # the games, once they are open
    guest: Any = None
    on_held_back: Any = None  # a Place that undoes the last press, if that was a tap of back
    room_for_odds = free_at_start = 0  # bytes
    failed_at = -1  # the count of rolls when the roll screen last failed

    def __init__(self, session: Session, library: Library, options: Options, tape: Tape) -> None:
        self.session, self.library, self.options, self.tape = session, library, options, tape
        self.hardware, self.power = options.hardware, options.power
        self.labels, self.few_buttons = self.hardware.labels, self.hardware.few_buttons
