"""The roll screen in a fight: from a result, roll goes on with the fight."""

from __future__ import annotations

from knucklebone.model.system import OUTCOME
from knucklebone.roll.wording import phrase

from ..play.aim import Aim
from ..play.opening import current_game
from ..play.secrecy import Veil
from ..session.place import to
from .roll import RollScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.canvas import Canvas
    from ..draw.roll import RollView
    from ..play.desk import Desk
    from ..play.game import Game
    from ..session.place import Place


class Attack(RollScreen):
    ways_on = ("roll", "back")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._aim = Aim(self.session)

    def _amount(self) -> int | None:
        last, rule = self.game.last, self._aim.damage
        if not rule or last.record.others:
            return None
        if rule is True:
            if last.system.outcomes:
                return None
            return max(0, last.result.value or 0)
        number = phrase(last.system, rule, last.slots)
        if number is None:
            return None
        return max(0, int(number))

    def _is_hit(self) -> bool:
        last = self.game.last
        return self._aim.target is not None and last.slots[OUTCOME] in last.system.wins

    def way_on(self, button: str) -> Place | None:
        last, aim = self.game.last, self._aim
        if last and last.result:
            result = aim.target, self._amount(), self._is_hit(), Veil(self.game).hidden
            return to("initiative", "result", aim.actor, button == "roll", result)
        if button == "back":
            return to("initiative", "turn", aim.actor)
        return None

    def _next_step(self) -> str:
        amount, aim = self._amount(), self._aim
        if amount is None:
            if self._is_hit():
                return "Go on to damage"
            if aim.is_acting:
                return "Next turn"
            return "Back to the fight"
        if aim.target is None:
            return "Damage or heal"
        dealt = str(amount)
        if Veil(self.game).hidden:
            dealt = "Damage"
        return dealt + " to " + aim.target_name

    def draw(self, canvas: Canvas) -> None:
        from ..draw.roll import draw_roll
        from .roll_view import describe

        draw_roll(canvas, self._amended(describe(self, canvas)))

    def _amended(self, view: RollView) -> RollView:
        last, aim = self.game.last, self._aim
        corner = aim.actor_name
        if aim.target_name:
            view.title += " ▶ " + aim.target_name
            corner = ""
        if not view.urgent:
            view.corner = corner
        if last and last.result and not self.frame:
            button = self.desk.labels["roll"] + ": "
            if view.offer:  # the game's own keeps its place
                view.corner, view.urgent = button + self._next_step(), True
            else:
                view.button, view.offer = button, self._next_step()
        return view


def open_screen(desk: Desk) -> Attack:
    return Attack(current_game(desk))
