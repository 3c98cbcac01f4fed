"""Puts games on the roll screen."""

from __future__ import annotations

import json

from knucklebone.errors import KnuckleboneError

from ..storage.library import PLAIN_DICE
from ..storage.state import LATER, OPTIONS
from .game import Game
from .history import CHARACTER, DISCREET_TITLE, PARSED, TITLE
from .session import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

RECENT_SYSTEMS = 3


def current_game(session: Session) -> Game:
    """The game on the roll screen, opened if need be. One that will not open gives way."""
    try:
        if session.pick:
            session.guest = session.guest or Game(session, session.pick, False)
        elif not session.live:
            session.live = Game(session, _pick_of(session, session.identifier), True)
    except KnuckleboneError:
        if not session.pick:
            session.identifier = PLAIN_DICE
        session.pick = None
        raise
    return session.guest or session.live


def choose_system(session: Session, identifier: str) -> None:
    session.dismiss()
    if not session.live or identifier != session.identifier:
        session.live = None  # first, so that the two need not fit at once
        session.live = Game(session, _pick_of(session, identifier), True)
        session.identifier = identifier
        state, named = session.state, "" if identifier == PLAIN_DICE else identifier
        recent = [identifier] + [
            other for other in state.get(OPTIONS, "recent").split("|") if other != identifier
        ]
        state.put(OPTIONS, "system", named, LATER)
        state.put(OPTIONS, "recent", "|".join(recent[:RECENT_SYSTEMS]).rstrip("|"), LATER)


def pick_again(session: Session, number: int) -> Pick:
    """A roll from the history, without what counters paid or set the first time."""
    fields = session.history.fields(number)
    _, given, _ = parsed = json.loads(fields[PARSED])
    game = Game(session, Pick("", "", fields[CHARACTER], parsed), False)
    for dial in game.dials:
        if game.is_kept(dial):
            given.pop(dial.name, None)
    if fields[TITLE] == game.rules().name:
        return game.pick
    return Pick(fields[TITLE], fields[DISCREET_TITLE], fields[CHARACTER], parsed)


def _pick_of(session: Session, identifier: str) -> Pick:
    return Pick("", "", session.character, (identifier, {}, 1))
