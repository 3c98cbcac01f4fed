"""The chance of a second chance, and the dice that are best thrown again."""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError
from knucklebone.odds.job import BOARD_STEPS, OddsJob

from ..session.session import SecondChance
from .odds_summary import OddsSummary
from .second_chance import is_wanted, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import Any

    from .game import Game

_MOST_PICKS = 250


def weigh_offer(game: Game) -> Iterator[bool]:
    """Find the best pick for the game's own second chance. With too much to compare, pick none."""
    rules, second = rules_for(game), None
    if rules:
        picked = () if rules.most else rules.dice
        budget = BOARD_STEPS, game.desk.room_for_odds
        search = rules.best_pick(lambda plan: OddsJob(plan, True, budget), _MOST_PICKS)
        try:
            if rules.most:
                for picked in search:  # noqa: B007
                    yield True
        except KnuckleboneError:
            pass
        figure, can_win = "", True
        if picked or not rules.most:
            figure, can_win = yield from figure_of(game, rules, picked)
        can_better = (can_win or rules.holds_all) and is_wanted(game, rules)
        second = SecondChance(rules.label, rules.price, rules.most, picked, figure, can_better)
    game.seat.second_chance = second


def figure_of(game: Game, rules: Any, pick: Sequence) -> Generator[bool, None, tuple[str, bool]]:
    """The chance of a win with this pick, or else its mean; and False if a win is ruled out.

    Where all dice are held and the outcome is certain, that outcome.
    """
    try:
        plan = rules.plan(pick, True)
        while plan.make_some():
            yield True
        odds = OddsSummary(plan, game.desk.room_for_odds, with_figures=False)
        while odds.work():
            yield True
    except KnuckleboneError:
        return "", True  # the player is told on taking it
    can_win = not odds.headline or any([odds.weights[at] for at in odds.wins])
    if rules.holds_all and odds.total in odds.weights[:-1]:
        return "▶ " + plan.system.labels[odds.weights.index(odds.total)], can_win
    return odds.headline or odds.mean, can_win
