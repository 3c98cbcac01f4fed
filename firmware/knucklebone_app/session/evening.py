"""Saves the whole session as the program ends, after the state. docs/saved-state.md has the form.

It is always loaded, as a save on the way out of a reload cannot trust the drive.
"""

from __future__ import annotations

import json

from .. import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

HEADING = b"evening 1\n"
_TO_GROW = 256  # bytes


def payload_of(session: Session) -> list:
    """The state, and after it as much of the evening as the store has room for."""
    state, history = session.state, session.history
    scene, grid, live, guest = session.kept
    pieces = [
        state.text,
        HEADING + _line(b"S", (VERSION, session.button, session.has_restarted, scene, grid)),
        _line(b"G", guest[:-1]),  # their odds can be worked out again
        _line(b"L", live[:-1]),
        session.nudges.text[1:],
    ]
    for number in range(history.count, history.first - 1, -1):
        pieces.append(history.line(number))
    while not state.store.has_room(sum(map(len, pieces))):
        pieces.pop()
    return pieces


def read_back(session: Session) -> None:
    """Make the session anew from its own text, as a restart would."""
    session.kept = json.loads(_line(b"", session.kept))
    session.roll_back()
    state = session.state
    # A press that is tried again gets twice the room that it had taken, as a used heap has no
    # block that the text could move to.
    text = bytearray(len(state.text) + _TO_GROW + 2 * max(0, state.longest - len(state.text)))
    text[:] = state.text  # a board keeps the spare room
    state.text, session.nudges.text = text, bytearray(session.nudges.text)


def _line(kind: bytes, fields: tuple) -> bytes:
    return kind + json.dumps(_plain(fields), separators=(",", ":")).encode() + b"\n"


def _plain(value: object) -> object:
    """A board's JSON has no form for a named tuple."""
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return value
