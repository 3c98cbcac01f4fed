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
    first, last = 0, -1  # bars

    def __init__(self, plan: Plan, room: int) -> None:
        super().__init__(plan, room, True, False)
        parts = [part for _, _, body, _ in plan.system.lines for part in body]
        fields = [part for part in parts if type(part) is not str]
        signed = [list(code) for code, style in fields if style == "+"]
        self.is_margin = bool(self.wins) and [VALUE] in signed  # its file shows it with a sign
        # Bar n is at n % MOST_BARS. A dict would be copied again and again as it grew.
        self.all, self.won = [0] * MOST_BARS, [0] * MOST_BARS

    def count(self, outcome: int, value: int, weight: int) -> None:
        super().count(outcome, value, weight)
        share = abs(weight) * _WHOLE // self.total
        if not share:
            return
        if weight < 0:
            share = -share
        if not self.first <= value // self.span <= self.last:
            self._reach(value)
        at = value // self.span % MOST_BARS
        self.all[at] += share
        if outcome in self.wins:
            self.won[at] += share

    def _reach(self, value: int) -> None:
        """Add bars as far as this value, and pair them if that is too many."""
        first, last, bar = self.first, self.last, value // self.span
        if last < first:
            first = last = bar
        while not last - MOST_BARS < bar < first + MOST_BARS:
            self.all, self.won = _paired(self.all, first, last), _paired(self.won, first, last)
            first, last, bar = first // 2, last // 2, bar // 2
            self.span *= 2
        self.first, self.last = min(first, bar), max(last, bar)

    def chart(self) -> Chart:
        places = range(self.first, self.last + 1)
        bars = [(self.all[bar % MOST_BARS], self.won[bar % MOST_BARS]) for bar in places]
        if bars:
            # An end bar may hold fewer values than the rest, and must not look less likely for it.
            # Nor may it outgrow them all, as it would where few of its values can be rolled.
            for at in {0, len(bars) - 1}:
                start = places[at] * self.span
                held = min(self.high + 1, start + self.span) - max(self.low, start)
                share, won = bars[at]
                widened = min(share * self.span // held, max(self.all))
                bars[at] = widened, won * widened // (share or 1)
        values = bars, self.first, self.span, self.low, self.high, self.is_margin
        return Chart(*values + (self.weights, self.total, self.headline, self.mean))


def _paired(bars: list[int], first: int, last: int) -> list[int]:
    paired = [0] * MOST_BARS
    for bar in range(first, last + 1):
        paired[bar // 2 % MOST_BARS] += bars[bar % MOST_BARS]
    return paired
