"""Throwing some dice again: the chance of a win for a pick of them, and the best pick."""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError
from knucklebone.roll.chances import any_dice, offered
from knucklebone.roll.wording import chance

from ..heap.room import give_up
from .odds_summary import OddsSummary
from .roll import take_offer, throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from knucklebone.roll.result import Result

    from .game import Game


def on_offer(result: Result) -> SecondChance | None:
    offer = offered(result)
    return SecondChance(result, offer, offer.picks()) if offer else None


def with_any_dice(result: Result) -> SecondChance:
    return SecondChance(result, any_dice(result), [])


class SecondChance:
    figure = "…"  # the chance of a win with `pick`, or its mean; empty if there is none
    _working: Any = None

    def __init__(self, result: Result, offer: Any, picks: list[tuple]) -> None:
        self.offer = offer
        self.pick: tuple = picks[0] if picks else ()
        self._picks = picks
        self._wins = set(result.plan.system.wins)

    def words(self) -> str:
        offer = self.offer
        price = " for " + offer.price if offer.price else ""
        return (offer.label + " " + self.figure).rstrip() + price

    def choose(self, pick: tuple) -> None:
        self.pick, self.figure = pick, "…"
        self._picks = [pick] if pick else []
        self.rewind()

    def rewind(self) -> None:
        """Free what half-done work holds. It starts again when it is next wanted."""
        self._working = None

    def work(self) -> bool:
        """One slice. Returns whether there was any to do."""
        if self.figure != "…":
            return False
        working, self._working = self._working or self._weigh(), None  # it may fail
        try:
            self._working = working if any(working) else None
        except KnuckleboneError:
            self.figure = ""
            raise
        except MemoryError as error:
            give_up(error, "the odds")
            self.figure = ""
        return True

    def _weigh(self) -> Iterator[bool]:
        """Of picks that are as good, the first stands."""
        figure, best, out_of = "", -1, 1
        for pick in self._picks:
            plan = self.offer.plan(pick, True)
            while plan.make_some():
                yield True
            odds = OddsSummary(plan, with_tallies=False)
            while odds.work():
                yield True
            won = sum([odds.weights[at] for at in self._wins])
            if not odds.too_large and won * out_of > best * odds.total:
                self.pick, best, out_of = pick, won, odds.total
                figure = chance(won, odds.total) if self._wins else odds.mean
                if self._wins and won == odds.total:
                    break
        self.figure = figure

    def take(self, game: Game) -> None:
        changes, plan = self.offer.changes, self.offer.plan(self.pick)
        if game.last.undo:  # the roll that made that offer is being replaced
            take_offer(game)
        for at, dial in enumerate(game.dials):
            if dial.name in changes:
                game.turn(at, changes[dial.name])
        throw(game, plan, self.offer.label)
