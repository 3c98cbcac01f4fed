"""The order of a fight. Roll steps through its turns and rounds, and it outlasts other rolls."""

from __future__ import annotations

from ..play.game import Game
from ..play.turn_order import in_order, initiative_picks, rolled, rolled_by_hand
from ..routes import BUSY, HOME, IDLE, REDRAW, to
from .listing import Listing, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.session import Session
    from ..routes import Destination

_HOW = (
    "Give each group of presets.txt a preset named Initiative.",
    "Or roll for everyone with plain dice first, then come back.",
)


class Initiative(Listing):
    """`session.turn_order` is the combatants in order, and how many turns have passed."""

    patience = 150
    _turn = 0
    _game: Game | None = None  # the one that is being rolled

    def __init__(self, session: Session, picks: list, scores: list[tuple[str, int]]) -> None:
        super().__init__(session)
        self._picks, self._scores = picks, scores
        self.title, self.listening = "Rolling initiative …", False

    def work(self, now: int) -> int:
        if self.listening:
            return IDLE
        session = self.session
        if self._picks:
            self._game = self._game or Game(session, self._picks[0], False)
            if not self._game.plan_some():
                self._scores += rolled(self._game)
                self._picks, self._game = self._picks[1:], None
            return BUSY
        session.turn_order = session.turn_order or (in_order(self._scores), 0)
        self.listening, self.patience = True, 0
        self._show()
        return REDRAW

    def _show(self) -> None:
        self._order, turns = self.session.turn_order
        rounds, self._turn = divmod(turns, len(self._order))
        self.title, self.cursor = f"Initiative · round {rounds + 1}", self._turn
        self.count = len(self._order) + 1

    def row(self, at: int) -> tuple[str, str]:
        if at == len(self._order):
            return "• New fight", ""
        name, total = self._order[at]
        return name, ("★ " if at == self._turn else "") + str(total)

    def confirms(self) -> str:
        at = self.cursor
        return "Next" if at == self._turn else "Roll" if at == self.count - 1 else "Their turn"

    def choose(self, at: int) -> Destination | None:
        order, turns = self.session.turn_order
        if at == len(order):
            self.session.turn_order = None
            return to("initiative")
        self.session.turn_order = order, turns + (at - self._turn or 1)
        self._show()
        return None


def open_screen(session: Session) -> Listing:
    picks = [] if session.turn_order else initiative_picks(session)
    for pick in picks:
        Game(session, pick, False)  # so that a file is read, or refused, before anyone has rolled
    scores = [] if session.turn_order or picks else rolled_by_hand(session)
    if not (session.turn_order or picks or scores):
        return Message(session, "Initiative", list(_HOW), HOME)
    return Initiative(session, picks, scores)
