"""Makes a system the live game, and keeps it among the last played."""

from __future__ import annotations

from ..storage.library import PLAIN_DICE
from ..storage.state import LATER, OPTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .desk import Desk

RECENT_SYSTEMS = 3


def choose_system(desk: Desk, identifier: str) -> None:
    from .opening import live_game, put_in_front  # here, as the list of systems needs no game

    session, state = desk.session, desk.session.state
    put_in_front(desk, None)
    if identifier != session.identifier:
        desk.live = None  # first, so that the two need not fit at once
        session.play(identifier)
        desk.live = live_game(desk)
    recent = [other for other in state.get(OPTIONS, "recent").split("|") if other != identifier]
    recent = [identifier] + recent[: RECENT_SYSTEMS - 1]
    if identifier == PLAIN_DICE:
        identifier = ""
    state.put(OPTIONS, "system", identifier, LATER)
    state.put(OPTIONS, "recent", "|".join(recent).rstrip("|"), LATER)
