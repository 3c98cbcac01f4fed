"""Throwing some dice again: the chance of a win for a pick of them, and the best pick."""

from __future__ import annotations

from knucklebone.roll.chances import any_dice, offered
from knucklebone.roll.wording import chance

from ..heap.room import insist
from .odds_summary import OddsSummary
from .roll import SecondChance, take_offer, throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from knucklebone.roll.result import Result

    from .game import Game


def _rules(result: Result, is_any: bool) -> Any:
    return any_dice(result) if is_any else offered(result)


def on_offer(result: Result, is_any: bool = False) -> SecondChance | None:
    """The game's own; or if `is_any`, whichever dice the player picks."""
    rules = _rules(result, is_any)
    if not rules:
        return None
    return SecondChance(result, is_any, rules, () if is_any else rules.picks()[0])


def weigh(second: SecondChance) -> Iterator[bool]:
    """The player's pick, or else every pick. Of those that are as good, the first stands."""
    rules, wins = _rules(second.result, second.is_any), set(second.result.plan.system.wins)
    figure, best, out_of = "", -1, 1
    for pick in [second.pick] * bool(second.pick) if second.is_chosen else rules.picks():
        plan = rules.plan(pick, True)
        while plan.make_some():
            yield True
        odds = OddsSummary(plan, with_tallies=False)
        while odds.work():
            yield True
        won = sum([odds.weights[at] for at in wins])
        if not odds.too_large and won * out_of > best * odds.total:
            second.pick, best, out_of = pick, won, odds.total
            figure = chance(won, odds.total) if wins else odds.mean
            if wins and won == odds.total:
                break
        del plan, odds  # before the next are made
    second.figure = figure


def take(game: Game) -> None:
    second = game.last.second_chance
    rules = insist(_rules, second.result, second.is_any)
    plan = insist(rules.plan, second.pick)
    if game.last.undo:  # the roll that made that offer is being replaced
        take_offer(game)
    for at, dial in enumerate(game.dials):
        if dial.name in rules.changes:
            game.turn(at, rules.changes[dial.name])
    throw(game, plan, rules.label)
