"""Picks the dice to throw again, while the chance follows the pick."""

from __future__ import annotations

from knucklebone.roll.result import GROUP_SHIFT

from ..draw.canvas import ACCENT, DIM, LINE, TEXT
from ..draw.dice import LARGE, MEDIUM, SMALL, draw_die, largest_size, width_of
from ..draw.die_faces import Die, die_for
from ..draw.shapes import SQUARE
from ..play.offers import PICKED
from ..play.opening import current_game
from ..play.second_chance import on_offer
from ..routes import BUSY, HOME, IDLE, REDRAW, Screen, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.session import Session
    from ..routes import Destination

_ARROW = 7  # pixels


class PickDice(Screen):
    _cursor = 0

    def __init__(self, session: Session, last: Any, chance: Any) -> None:
        super().__init__(session)
        self._last, self._chance = last, chance
        self._dice = list(chance.dice)

    def press(self, button: str) -> Destination | None:
        chance, die = self._chance, self._dice[self._cursor]
        if button == "roll" and chance.pick:
            self._last.second_chance = chance
            return to("roll", None, PICKED)
        if button == "back" or button == "menu":
            return HOME
        if button in ("left", "right") or button == "down" and self.session.few_buttons:
            self._cursor = (self._cursor + (-1 if button == "left" else 1)) % len(self._dice)
        elif die in chance.pick:
            chance.choose(tuple([other for other in chance.pick if other != die]))
        elif len(chance.pick) < chance.most:
            chance.choose(tuple(sorted(chance.pick + (die,))))
        else:
            self.session.note = f"{chance.most} dice at most"
        return None

    def work(self, now: int) -> int:
        if not self._chance.work():
            return IDLE
        return BUSY if self._chance.figure == "…" else REDRAW

    def draw(self, canvas: Canvas) -> None:
        chance, labels = self._chance, self.session.labels
        top = canvas.header(chance.label or "Throw again", chance.price)
        size = LARGE if canvas.roomy else MEDIUM
        height = size + LINE + 4
        y = top + (canvas.height - top - height - 2 * LINE) // 2
        if canvas.band(y, height, (chance.pick, self._cursor)):
            self._draw_dice(canvas, y, size)
        count, figure = len(chance.pick), chance.figure
        words = f"Throw {count} again" + (figure and ": " + figure) if count else "Pick some dice"
        canvas.line(y + height, words, TEXT)
        moves = "▲ Pick  ▼ Next" if self.session.few_buttons else "◀▶ Move  ▲ Pick"
        canvas.footer(self.session.note or f"{moves}  {labels['roll']} Go")

    def _draw_dice(self, canvas: Canvas, y: int, tallest: int) -> None:
        """A picked die is filled, and stands higher. Arrows say that the row goes on."""
        throws, groups, room = self._last.throws, self._last.groups, canvas.width - 2 * _ARROW
        dice = [die_for(groups[throws[at] >> GROUP_SHIFT], throws[at], True) for at in self._dice]
        size = max(SMALL, largest_size(canvas, [dice, []], room, tallest)[0])
        widths = [width_of(canvas, die, size) for die in dice]
        each = len(dice) if sum(widths) < room else max(1, room // max(widths))
        first = self._cursor // each * each
        x, y = (canvas.width - sum(widths[first : first + each])) // 2, y + tallest - size
        canvas.pair(y + size // 2, "◀" * (first > 0), "▶" * (first + each < len(dice)), DIM, DIM)
        for at in range(first, min(first + each, len(dice))):
            sign, picture, text, _, _, outline = dice[at]
            picked = self._dice[at] in self._chance.pick
            if picked and outline is None:  # a dropped die has no shape to fill
                picture, outline = None, SQUARE
            die = Die(sign, picture, text, ACCENT, picked, outline)
            draw_die(canvas, x, y + (0 if picked else 4), widths[at], size, die, not picked)
            if at == self._cursor:
                canvas.text(canvas.small, "▲", x + widths[at] // 2 - 3, y + size + 4, ACCENT)
            x += widths[at]


def open_screen(session: Session, any_dice: bool = False) -> Screen | Destination:
    last = current_game(session).last
    if not (last and last.result):
        return HOME
    return PickDice(session, last, on_offer(last.result, True) if any_dice else last.second_chance)
