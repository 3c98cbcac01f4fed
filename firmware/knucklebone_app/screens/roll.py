"""The roll screen: what its buttons do, and the work that it does between presses."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from knucklebone.errors import KnuckleboneError
from knucklebone.roll import wording

from ..draw.style import OUTCOME_COLOURS, RGB
from ..play.offers import CHANCE, HIDE, MORE, ODDS, OFFER, REVEAL, action_of
from ..play.opening import current_game
from ..play.record import settle
from ..play.roll import throw
from ..play.secrecy import Veil, has_secrets
from ..session.history import OPEN, SECRET
from ..session.place import HOME, to
from ..session.session import UNKNOWN
from .screen import BUSY, IDLE, REDRAW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.desk import Desk
    from ..play.game import Game
    from ..session.place import Place

FRAME_MS, FRAMES = 60, 3
# How long a frame may wait for odds. For those that will soon be there, it is worth longer.
_FOR_ODDS_MS, _FOR_QUICK_ODDS_MS = 90, 140
_QUICK_SLICES = 30
_MEANINGS = {"more": MORE, "action:hold": ODDS}
_ROUTES = {"menu": "menu", "back": "presets", MORE: "more", ODDS: "chart"}


class RollScreen(Screen):
    frame = 0  # of the animation, counting down
    peeking = False  # at a secret dial, while it is being turned
    patience = _FOR_QUICK_ODDS_MS
    _thrown_at = 0
    _slices = 0  # that the last odds took
    _weighing: Any = None
    ways_on: Any = ()  # the buttons that a subclass looks at first, with `way_on`

    def __init__(self, game: Game) -> None:
        super().__init__(game.desk)
        self.game = game
        if game.odds():
            self.patience = 0
        self._tumble_if_thrown()

    def bookmark(self) -> tuple:
        return (self.peeking,)

    def resume(self, bookmark: Sequence) -> None:
        (self.peeking,) = bookmark

    def way_on(self, button: str) -> Place | None:
        """A subclass that wrapped `press` instead would make every throw a call deeper."""
        return None

    def press(self, button: str) -> Place | None:
        game = self.game
        if button in self.ways_on and self.way_on(button):
            return self.way_on(button)
        self.frame, self.peeking, self._weighing = 0, False, None
        if button == "action":
            button = action_of(game)
        else:
            button = _MEANINGS.get(button, button)
        if button in _ROUTES:
            return to(_ROUTES[button])
        if button == CHANCE and game.seat.second_chance.most:
            return to("pick dice")
        if button == "roll":
            throw(game, game.plan())
        elif button == REVEAL or button == HIDE:
            game.seat.revealed = button == REVEAL
            if game.last and has_secrets(game.last.system):
                secrecy = OPEN if button == REVEAL else SECRET
                self.session.history.mark(game.last.record.number, secrecy)
        elif button == OFFER:
            game.counters.take_offer(game, game.last.slots)
        elif button == CHANCE:
            from ..play.second_chance import take

            take(game)
        elif game.dials:
            self._turn(button)
        elif button == "down" and game.last and game.last.text:
            return to("history", game.last.record.number, True, HOME)
        self._tumble_if_thrown()
        return None

    def _turn(self, button: str) -> None:
        game, seat = self.game, self.game.seat
        if button == "left" or button == "right":
            step = 1 if button == "right" else -1
            seat.chosen = (seat.chosen + step) % len(game.dials)
            return
        patience = _FOR_ODDS_MS
        if not game.working and self._slices < _QUICK_SLICES:
            patience = _FOR_QUICK_ODDS_MS
        if button == "back:hold":
            from ..play.resetting import reset

            reset(game)
        else:
            self.peeking = True
            if button == "up":
                game.step(1)
            else:
                game.step(-1)
        if not game.draft:
            self.patience, self._slices = patience, 0

    def _tumble_if_thrown(self) -> None:
        last = self.game.last
        self.listening = not last or last.record.number <= self.session.history.count
        if not self.listening:
            self.patience, self._thrown_at = 0, ticks_ms()
            self.frame = FRAMES if self.desk.options.animation else 0

    def work(self, now: int) -> int | Place:
        game = self.game
        if not self.listening:
            return self._settle()
        if self.frame:
            was = self.frame
            self.frame = max(0, FRAMES - ticks_diff(now, self._thrown_at) // FRAME_MS)
            if self.frame == was:
                return BUSY
            return REDRAW
        if game.working is not False:
            return self._work_out_odds()
        self.patience = 0
        if not game.seat.second_chance or game.seat.second_chance.figure != UNKNOWN:
            return IDLE
        if not self._weighing:
            from ..play.best_pick import weigh_offer

            self._weighing = weigh_offer(game)
        if any(self._weighing):
            return BUSY
        return REDRAW

    def _settle(self) -> int | Place:
        try:
            settle(self.game)
        except KnuckleboneError as error:
            return to("message", str(error))  # the roll stands, as it has been seen
        self.listening = True
        shown: Any = Veil(self.game).roll()
        self.desk.options.announce(RGB[OUTCOME_COLOURS + shown.colour], shown.won)
        return REDRAW

    def _work_out_odds(self) -> int:
        game = self.game
        self._slices += 1
        try:
            if not game.working:
                if game.plan_some():
                    return BUSY
                game.hints = wording.lines(game.rules(), game.draft.slots, True)
                if not (game.odds() or game.rules().rows):  # a table shows its help instead
                    from ..play.odds_summary import odds_of

                    game.working = odds_of(game)
            if any(game.working or ()):
                return BUSY
        except KnuckleboneError as error:
            game.problem = str(error)
        game.working = False
        self.patience = 0
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        from ..draw.roll import draw_roll
        from .roll_view import describe

        draw_roll(canvas, describe(self, canvas))


def open_screen(desk: Desk) -> Screen:
    return RollScreen(current_game(desk))
