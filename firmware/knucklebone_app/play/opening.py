"""Puts games on the roll screen."""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError

from ..session.session import LIVE, Pick
from .game import Game
from .roll import replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .desk import Desk


def current_game(desk: Desk) -> Game:
    """The game on the roll screen, opened if need be. One that will not open gives way."""
    session = desk.session
    game = desk.guest if session.pick else desk.live
    try:
        if not game:
            if session.pick:
                game = Game(desk, session.pick, session.guest)
            else:
                game = live_game(desk)
            if game.seat.record:
                replay(game)
    except KnuckleboneError:
        if session.pick:
            session.put_in_front(None)
        else:
            session.play()
        session.commit(session.place)
        raise
    if session.pick:
        desk.guest = game
    else:
        desk.live = game
    return game


def live_game(desk: Desk) -> Game:
    session = desk.session
    pick = Pick("", False, session.character(), (session.identifier, {}, 1), LIVE)
    return Game(desk, pick, session.live)


def put_in_front(desk: Desk, pick: Pick | None) -> None:
    """With None, go back to the live game."""
    live, desk.guest = desk.live, None
    desk.session.put_in_front(pick)
    # The last guest may have drawn from the live game's deck, or changed its counters.
    if live and live.system.is_deck:
        desk.live = None
    elif live and live.counters:
        live.follow_counters()
