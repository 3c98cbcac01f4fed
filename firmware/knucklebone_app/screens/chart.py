"""The odds as bars, with the target, the last roll, and what one more point would buy."""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError
from knucklebone.model.system import OUTCOME, VALUE

from ..draw.chart import draw_outcomes, draw_values
from ..draw.style import DIM, TEXT
from ..play.bars import Bars, Chart
from ..play.odds_summary import OddsSummary
from ..play.opening import current_game
from ..play.secrecy import Veil
from ..session.place import HOME
from .screen import BUSY, IDLE, REDRAW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from knucklebone.model.system import System

    from ..draw.canvas import Canvas
    from ..play.desk import Desk
    from ..session.place import Place

_FOR_THE_BARS_MS, _FOR_THE_FIGURE_MS = 200, 80  # how long the first frame may wait


def _modifier_of(system: System) -> int:
    """The first dial that can go below zero and is no counter, else the first number."""
    dials, counters = system.settings, [counter for counter, _, _ in system.counters]
    numbers = [at for at, dial in enumerate(dials) if not dial.choices]
    for at in numbers:
        if dials[at].low < 0 and not (dials[at].secret or dials[at] in counters):
            return at
    return (numbers + [-1])[0]


class ChartScreen(Screen):
    back_at_once = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._game = current_game(desk)
        self._modifier = _modifier_of(self._game.system)
        self._restart()

    def _restart(self) -> None:
        self._chart: Any = None  # False if it is too large
        self._figure: str | None = None  # what one more point would buy
        self._working: Any = self._work_out()
        self.patience = _FOR_THE_BARS_MS

    def bookmark(self) -> tuple:
        return self._game.seat.edition, self._chart, self._figure

    def resume(self, bookmark: Sequence) -> None:
        edition, chart, figure = bookmark
        if edition == self._game.seat.edition:
            self._chart, self._figure = chart and Chart(*chart), figure

    def press(self, button: str) -> Place | None:
        game, at = self._game, self._modifier
        if button not in ("up", "down"):
            return HOME
        if at >= 0:
            game.seat.chosen = at
            if button == "up":
                game.step(1)
            else:
                game.step(-1)
            self._restart()
        return None

    def work(self, now: int) -> int:
        for answer in self._working:
            return answer
        return IDLE

    def _work_out(self) -> Iterator[int]:
        """The bars, and then what one more point would buy."""
        game, at, room = self._game, self._modifier, self.desk.room_for_odds
        if self._chart is None:
            while game.plan_some():
                yield BUSY
            bars = Bars(game.draft, room)
            while bars.work():
                yield BUSY
            self._chart = not bars.too_large and bars.chart()
            del bars  # before the next odds are begun
            self.patience = _FOR_THE_FIGURE_MS
            yield REDRAW
        can_rise = at >= 0 and game.values[at] < game.dials[at].high
        if self._figure is None and self._chart and can_rise:
            values = game.values[:]
            values[at] += 1
            try:
                plan = game.new_plan(values)
                while plan.make_some():
                    yield BUSY
                better = OddsSummary(plan, room, with_figures=False)
                while better.work():
                    yield BUSY
                self._figure = better.headline or better.mean
            except KnuckleboneError:
                self._figure = ""  # one more would pass a limit
            yield REDRAW

    def draw(self, canvas: Canvas) -> None:
        game, chart, at = self._game, self._chart, self._modifier
        rules = game.rules()
        dial = ""
        if at >= 0:
            dial = f"{game.dials[at].label_at(game.values)} {game.dials[at].show(game.values[at])}"
        title = Veil(game).title()
        if canvas.small.width(title + dial) >= canvas.width - 7:
            title = "Odds"
        top = canvas.header(title, dial) + 1
        height = canvas.height - 9 - top
        if canvas.band(top, height, (chart is None, tuple(game.values))):
            if not chart:
                text = "Too large for odds"
                if chart is None:
                    text = "…"
                canvas.centred(canvas.small, text, top + height // 2 - 4, DIM)
            elif chart.bars:
                draw_values(canvas, top, height, chart, rules.wins, self._last_roll(VALUE))
            elif rules.outcomes:
                draw_outcomes(canvas, top, height, chart, rules, self._last_roll(OUTCOME))
            else:
                canvas.centred(canvas.small, "Nothing to chart", top + height // 2 - 4, DIM)
        text = ""
        if self._figure and (chart.headline or chart.mean):
            text = f"{chart.headline or chart.mean} ▶ {self._figure}"
            labelled = f"{game.dials[at].label_at(game.values)} +1: {text}"
            if canvas.small.width(labelled) < canvas.width - 2:
                text = labelled
        elif chart and chart.headline:
            text = "Chance " + chart.headline
        canvas.footer(text, TEXT)

    def _last_roll(self, slot: int) -> int | None:
        last = self._game.last
        if last and last.result:
            return last.slots[slot]
        return None


def open_screen(desk: Desk) -> Screen | Place:
    if Veil(current_game(desk)).hidden:
        desk.session.note = "Secrets hide the chart"
        return HOME
    return ChartScreen(desk)
