"""Gathers a roll's values into as many bars as a display has room for."""

from __future__ import annotations

from collections import namedtuple

from knucklebone.model.system import VALUE

from .odds_summary import OddsSummary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from knucklebone.plan.plan import Plan

MOST_BARS = 58  # two pixels each on the narrowest canvas
_WHOLE = 1 << 15  # a bar's height is a share of this, so a rarer value draws nothing


# Each of the `bars` is a share of all rolls and the part of it that wins, and is `span` values
# wide, from `first` spans up. `weights` are those of the outcomes.
Chart = namedtuple("Chart", "bars first span low high is_margin weights total headline mean")


class Bars(OddsSummary):
    """Bar n holds the values from n * span up to the next bar's."""

    span = 1

    def __init__(self, plan: Plan, room: int) -> None:
        super().__init__(plan, room, True, False)
        parts = [part for _, _, body, _ in plan.system.lines for part in body]
        fields = [part for part in parts if type(part) is not str]
        signed = [list(code) for code, style in fields if style == "+"]
        self.is_margin = bool(self.wins) and [VALUE] in signed  # its file shows it with a sign
        self.all: dict[int, int] = {}
        self.won: dict[int, int] = {}
        self.first = self.last = 0

    def count(self, outcome: int, value: int, weight: int) -> None:
        super().count(outcome, value, weight)
        share = abs(weight) * _WHOLE // self.total
        if not share:
            return
        if weight < 0:
            share = -share
        bar = value // self.span
        if outcome in self.wins:
            self.won[bar] = self.won.get(bar, 0) + share
        if bar in self.all:
            self.all[bar] += share
            return
        if not self.all or bar < self.first:
            self.first = bar
        if not self.all or bar > self.last:
            self.last = bar
        self.all[bar] = share
        while self.last - self.first >= MOST_BARS:
            self.span *= 2
            self.first, self.last = self.first // 2, self.last // 2
            self.all, self.won = _paired(self.all), _paired(self.won)

    def chart(self) -> Chart:
        bars = []
        if self.all:
            # An end bar may hold fewer values than the rest, and must not look less likely for it.
            for bar in {self.first, self.last}:
                start = bar * self.span
                held = min(self.high + 1, start + self.span) - max(self.low, start)
                self.all[bar] = self.all[bar] * self.span // held
                self.won[bar] = self.won.get(bar, 0) * self.span // held
            places = range(self.first, self.last + 1)
            bars = [(self.all.get(bar, 0), self.won.get(bar, 0)) for bar in places]
        values = bars, self.first, self.span, self.low, self.high, self.is_margin
        return Chart(*values + (self.weights, self.total, self.headline, self.mean))


def _paired(bars: dict[int, int]) -> dict[int, int]:
    paired: dict[int, int] = {}
    for bar, share in bars.items():
        paired[bar // 2] = paired.get(bar // 2, 0) + share
    return paired
