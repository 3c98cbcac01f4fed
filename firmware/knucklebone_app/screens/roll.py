"""The roll screen: what its buttons do, and the work that it does between presses."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from knucklebone.errors import KnuckleboneError
from knucklebone.roll import wording

from ..draw.canvas import OUTCOME_COLOURS
from ..draw.surface import RGB
from ..play.odds_summary import OddsSummary
from ..play.offers import CHANCE, HIDE, MORE, ODDS, OFFER, PICKED, REVEAL, action_of
from ..play.opening import choose_system, current_game
from ..play.roll import take_offer, throw
from ..routes import BUSY, IDLE, REDRAW, Screen, to
from ..storage.library import PLAIN_DICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.canvas import Canvas
    from ..play.session import Pick, Session
    from ..routes import Destination

FRAME_MS, FRAMES = 60, 3
_FOR_ODDS_MS, _FOR_A_GAME_MS = 90, 130  # how long a frame may wait for them
_ROUTES = {"menu": "menu", "back": "presets", "more": "more", "action:hold": "chart"}


class RollScreen(Screen):
    problem = ""  # why these settings cannot be rolled
    frame = 0  # of the animation, counting down
    peeking = False  # at a secret dial, while it is being turned
    patience = _FOR_A_GAME_MS
    _owed = False  # a throw, once the plan is whole
    _thrown_at = 0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.game = current_game(session)

    def press(self, button: str) -> Destination | None:
        game = self.game
        self.frame, self.peeking = 0, False
        if button in _ROUTES:
            return to(_ROUTES[button])
        if button == "roll":
            self._owed, self.listening = True, False
            self._throw()
        elif button == "action" or button == REVEAL or button == HIDE:
            return self._act(action_of(game) if button == "action" else button)
        elif button in (OFFER, CHANCE, PICKED):
            return self._act(button) if game.last else None  # it may have been put away since
        elif game.dials:
            self._turn(button)
        return None

    def _turn(self, button: str) -> None:
        game = self.game
        if button == "left" or button == "right":
            game.chosen = (game.chosen + (1 if button == "right" else -1)) % len(game.dials)
            return
        self.peeking, self.problem = True, ""
        if button == "back:hold":
            game.reset()
        else:
            game.step(1 if button == "up" else -1)
        if not game.draft:
            self.patience = _FOR_ODDS_MS

    def _act(self, action: str) -> Destination | None:
        game = self.game
        if action == REVEAL or action == HIDE:
            game.revealed = action == REVEAL
            if game.last and game.last.is_secret:
                self.session.history.set_secret(game.last.number, not game.revealed)
        elif action == OFFER:
            take_offer(game)
        elif action == MORE or action == ODDS:
            return to("more" if action == MORE else "chart")
        elif action == CHANCE and game.last.second_chance.most:
            return to("pick dice")
        else:
            from ..play.second_chance import take

            take(game)
            self._tumble()
        return None

    def _throw(self) -> None:
        if not self.game.plan_some():
            throw(self.game)
            self._owed = False
            self._tumble()

    def _tumble(self) -> None:
        self.listening, self.patience = False, 0  # until the roll is settled
        self.frame = FRAMES if self.session.options.animation else 0
        self._thrown_at = ticks_ms()

    def work(self, now: int) -> int:
        game = self.game
        if self._owed:
            self._throw()
            return BUSY if self._owed else REDRAW
        if not self.listening:
            from ..play.record import settle

            settle(game)
            self.listening = True
            shown = game.last.shown
            self.session.options.announce(RGB[OUTCOME_COLOURS + shown.colour], shown.won)
            return BUSY if self.frame else REDRAW
        if self.frame:
            was = self.frame
            self.frame = max(0, FRAMES - ticks_diff(now, self._thrown_at) // FRAME_MS)
            return BUSY if self.frame == was else REDRAW
        if not (self.problem or game.odds and game.odds.done):
            return self._work_out_odds()
        self.patience = 0
        chance = game.last and game.last.second_chance
        if chance and chance.work():
            return BUSY if chance.figure == "…" else REDRAW
        return IDLE

    def _work_out_odds(self) -> int:
        game = self.game
        odds, game.odds = game.odds, None  # it may fail
        try:
            if not odds:
                if game.plan_some():
                    return BUSY
                game.hints = wording.lines(game.rules(), game.draft.slots, True)
                odds = OddsSummary(game.draft)
            more = odds.work()
            game.odds = odds
            if more:
                return BUSY
        except KnuckleboneError as error:
            self.problem = str(error)
        self.patience = 0
        return REDRAW

    def draw(self, canvas: Canvas) -> None:
        dice = self._draw_words(canvas)
        if dice:
            from ..draw.dice import draw_dice

            draw_dice(canvas, *dice)

    def _draw_words(self, canvas: Canvas) -> tuple | None:
        """Apart from the dice, so that the code for the two need not be loaded at once."""
        from ..draw.roll import draw_roll
        from .roll_view import describe

        return draw_roll(canvas, describe(self, canvas.roomy))


def open_screen(
    session: Session, wanted: str | Pick | None = None, button: str = ""
) -> Screen | Destination:
    """`wanted` is a system to play from now on, or a guest. `button` is pressed on arrival."""
    if isinstance(wanted, str):
        choose_system(session, PLAIN_DICE if wanted == "plain-dice" else wanted)
    elif wanted:
        session.dismiss()
        session.pick = wanted
    screen = RollScreen(session)
    session.is_new = False
    return (button and screen.press(button)) or screen
