"""Throws a game's dice, and keeps its last roll."""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError
from knucklebone.model.system import OUTCOME
from knucklebone.roll import roller

from ..heap.room import give_up
from .secrecy import has_secrets, show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from knucklebone.plan.plan import Plan
    from knucklebone.roll.result import Result

    from .game import Game


class Roll:
    """The last roll of a game. Once a setting changes, it keeps only what it takes to show it."""

    shown: Any = None
    shown_veiled = False
    offer: Any = None  # its words, and its entry in the system's file
    undo: list | None = None
    second_chance: Any = None
    taken = ""  # the second chance that this roll is

    def __init__(self, result: Result, number: int) -> None:
        self.result: Any = result
        self.number = number
        self.system = result.plan.system
        self.slots = result.slots()
        self.is_secret = has_secrets(self.system)
        self.groups, self.throws = result.plan.groups, [] if self.system.is_deck else result.throws
        self.text = result.text if self.system.rows else None
        self.remarks: list[str] = []
        self.others: list[tuple] = []  # for a mob, each roll's outcome, value and verdict

    def go_stale(self) -> None:
        self.result = self.second_chance = None


class SecondChance:
    """What is on offer after a roll. Its rules are worked out afresh whenever they are wanted."""

    figure = "…"  # the chance of a win with `pick`, or its mean; empty if there is none
    _working: Any = None

    def __init__(self, result: Result, is_any: bool, rules: Any, pick: tuple) -> None:
        self.result, self.pick = result, pick
        self.is_any = self.is_chosen = is_any
        self.label, self.price = rules.label, rules.price
        self.dice, self.most = rules.dice, rules.most

    def choose(self, pick: tuple) -> None:
        self.pick, self.is_chosen, self.figure, self._working = pick, True, "…", None

    def rewind(self) -> None:
        self._working = None

    def work(self) -> bool:
        """One slice. Returns whether there was any to do."""
        if self.figure != "…":
            return False
        working, self._working = self._working, None  # it may fail
        try:
            if not working:
                from .second_chance import weigh

                working = weigh(self)
            self._working = working if any(working) else None
        except KnuckleboneError:
            self.figure = ""
            raise
        except MemoryError as error:
            give_up(error, "the odds")
            self.figure = ""
        return True


def throw(game: Game, plan: Plan | None = None, taken: str = "") -> None:
    """Roll the game's plan, which must be whole; or the `plan` of the second chance `taken`."""
    session, times = game.session, game.times()
    game.last = None
    game.revealed = game.revealed and bool(plan)
    result = _once(game, plan or game.draft)
    last = Roll(result, session.history.count + 1)
    last.taken = taken
    for at in range(times if times > 1 else 0):
        result = _once(game, game.draft) if at else result
        last.others.append((result.slots()[OUTCOME], result.value, result.text or result.verdict))
    if last.system.is_deck:
        from knucklebone.roll.deck import cards_left

        last.remarks = [f"{cards_left(last.system, session.decks[last.system.id])} cards left"]
    # Worded now: a line that cannot be is then a mistake in this roll, and not in every frame.
    last.shown_veiled = session.options.secrets and not game.revealed
    last.shown = show(last, last.shown_veiled)
    game.last = last


def _once(game: Game, plan: Plan) -> Result:
    session, system = game.session, plan.system
    if not system.is_deck:
        return roller.roll(plan, session.source)
    from knucklebone.roll.deck import draw

    result, session.decks[system.id] = draw(plan, session.source, session.decks.get(system.id, b""))
    return result


def take_offer(game: Game) -> None:
    """Or undo it, if it was taken."""
    last = game.last
    if last.undo:
        game.counters.undo(last.undo)
        last.undo = None
    else:
        last.undo = game.counters.apply(last.offer[1], last.slots)
    game.given = []
    game.counters_changed()
