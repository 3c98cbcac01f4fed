"""Adds up the stream of odds a slice at a time, keeping only what a screen can show."""

from __future__ import annotations

from knucklebone.errors import OddsTooLarge
from knucklebone.model.setting import caption
from knucklebone.model.system import NO_OUTCOME
from knucklebone.odds.job import BOARD_STEPS, OddsJob
from knucklebone.roll.result import uncovered
from knucklebone.roll.wording import chance

from ..session.session import Odds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from knucklebone.plan.plan import Plan

    from .game import Game


def odds_of(game: Game) -> Iterator[bool]:
    """Into its seat."""
    summary = OddsSummary(game.plan(), game.desk.room_for_odds)
    while summary.work():
        yield True
    figures = summary.figures, summary.headline, summary.too_large
    game.seat.odds = Odds(game.values[:], game.hints, summary.weights, summary.total, *figures)


class OddsSummary:
    """The weight of each outcome; for a roll with none, the mean and the ends of its value."""

    done = too_large = False
    low: Any = None
    high = total = 0
    headline = mean = ""  # the chance of a win; the mean
    _moment = 0  # the sum of value times weight

    def __init__(
        self, plan: Plan, room: int, with_value: bool = False, with_figures: bool = True
    ) -> None:
        """`room` is how many bytes the work may take."""
        self.plan, self._room = plan, room
        self.colours, self.wins = plan.system.colours, plan.system.wins
        self.weights = [0] * (len(plan.system.outcomes) + 1)  # the last is for NO_OUTCOME
        self.figures: list[tuple[str, str, int]] = []  # each with its label first and colour last
        self._working: Any = self._add_up(with_value or not plan.system.outcomes, with_figures)

    def work(self) -> bool:
        """One slice. Returns whether there is more to do."""
        try:
            self.done = not any(self._working or ())
        except OddsTooLarge:
            self.done, self.too_large = True, not self.figures
        if self.done:
            self._working = None
        return not self.done

    def _add_up(self, with_value: bool, with_figures: bool) -> Iterator[bool]:
        budget = BOARD_STEPS, self._room
        job, weights = OddsJob(self.plan, with_value, budget), self.weights
        for row in job.rows():
            if row is None:
                self.total = job.total
                yield True
                continue
            outcome, value, weight = row
            weights[outcome] += weight
            if value is not None:
                self.count(outcome, value, weight)
        self.total = job.total
        self._sum_up()
        if not with_figures:
            return
        system = self.plan.system
        if system.outcomes:
            chances = [chance(weight, self.total) for weight in weights]
            self.figures = list(zip(system.labels, chances, system.colours))
        elif self.mean:
            self.figures = [("", f"{self.low} to {self.high}", 0), ("Average", self.mean, 0)]
        for at, tally in enumerate(system.tallies):
            job, above = OddsJob(self.plan, True, budget, at), 0
            for row in job.rows():
                if row is None:
                    yield True
                elif (row[1] or 0) > 0:
                    above += row[2]
            self.figures.append((caption(tally[0]), chance(above, job.total), 0))

    def count(self, outcome: int, value: int, weight: int) -> None:
        self._moment += value * weight
        if self.low is None:
            self.low = self.high = value
        elif value > self.high:
            self.high = value
        elif value < self.low:
            self.low = value

    def _sum_up(self) -> None:
        system, total, weights = self.plan.system, self.total, self.weights
        if system.outcomes:
            if weights[NO_OUTCOME]:
                raise uncovered(self.plan)
            if system.wins:
                self.headline = chance(sum([weights[at] for at in set(system.wins)]), total)
        elif self.low is not None:
            tenths = (abs(self._moment) * 20 + total) // (total * 2)
            sign = "-" if self._moment < 0 and tenths else ""
            self.mean = f"{sign}{tenths // 10}.{tenths % 10}".replace(".0", "")
