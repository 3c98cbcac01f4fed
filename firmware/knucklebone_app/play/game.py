"""A roll that is set up: its system, its dials, its plan and its last result."""

from __future__ import annotations

from binascii import crc32

from knucklebone.errors import KnuckleboneError
from knucklebone.model.setting import Setting
from knucklebone.plan.plan import Plan

from ..storage.library import PLAIN_DICE
from ..storage.state import LATER, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .session import Pick, Session


class Game:
    """The live game saves its settings. A guest's start as its pick gives them, and last until
    the power goes off. Both share their character's counters."""

    last: Any = None  # roll
    counters: Any = None
    draft: Any = None  # the plan for these settings, perhaps not yet whole
    odds: Any = None  # of that plan, perhaps not yet done
    hints: Any = ()  # the lines that the settings alone decide
    chosen = 0  # dial
    revealed = False
    _rules: Any = None

    def __init__(self, session: Session, pick: Pick, live: bool) -> None:
        self.session, self.pick, self.live = session, pick, live
        origin, given, times = pick.parsed
        self.is_dice = type(origin) is list or origin == PLAIN_DICE
        self.house: dict = {}
        if self.is_dice:
            from .dice_dials import Nudges, PlainDice

            system: Any = PlainDice() if origin == PLAIN_DICE else Nudges(origin)
            self.house, given = ({}, given) if origin == PLAIN_DICE else (given, {})
        else:
            system = session.library.system(origin)
        self.system = system
        self.dials: list[Setting] = list(system.settings)
        self.dials += [counter for counter, flag, _ in system.counters if flag == "dial"]
        self.values = system.values(given) + [0] * (len(self.dials) - len(system.settings))
        self.is_mob = times > 1
        if self.is_mob:
            self.dials.append(Setting("times", 1, 20, times))
            self.values.append(times)
        self.given = list(given)
        self._as_picked = self.values[:]
        if origin == PLAIN_DICE and not live:
            self.chosen = system.first_dial(given)
        elif not live:  # the first setting that a preset leaves unsaid, or that is the foe's
            unsaid = [at for at, it in enumerate(self.dials) if it.secret or it.name not in given]
            self.chosen = unsaid[0] if unsaid else 0
        self._key = f"{pick.character}\t{pick.name}\t{crc32(str(pick.parsed).encode())}"
        self.values = session.nudges.get(self._key, self.values)
        saved = session.state.section(SETTINGS + system.id) if live else {}
        for at, dial in enumerate(system.settings if saved else ()):
            try:
                self.values[at] = dial.read(saved[dial.name])
            except (KeyError, KnuckleboneError):
                pass  # never set, or the file has changed since
        self.play_as(pick.character)

    def play_as(self, character: str) -> None:
        self.character = character
        if self.system.counters:
            from .counters import Counters

            self.counters = Counters(self.system, self.session.state, character)
            self.usual_stakes = self.counters.at_stake(None)
            self.counters_changed()

    def counters_changed(self, elsewhere: bool = False) -> None:
        """Bring the dials in line with the counters. A change `elsewhere` ends any undo."""
        counters = self.counters
        if elsewhere and self.last and self.last.undo:
            self.last.undo = self.last.offer = None
        for at, dial in enumerate(self.dials if counters else ()):
            purse = counters.purse(dial.name)
            if purse:
                self.set(at, min(self.values[at], counters.get(purse)))
            elif counters.owns(dial.name) and dial.name not in self.given:
                self.set(at, counters.get(dial))

    def set(self, at: int, value: int) -> None:
        if value != self.values[at]:
            self.values[at] = value
            self.draft = self.odds = self._rules = None
            if self.last and (at < len(self.system.settings) or self.dials[at].name == "times"):
                self.last.go_stale()

    def step(self, direction: int) -> None:
        """Turn the chosen dial by one. A target starts in the middle of what can be rolled."""
        dial, value = self.dials[self.chosen], self.values[self.chosen]
        if self.is_dice and dial.name == "target" and value == dial.low:
            while self.plan_some():
                pass
            self.turn(self.chosen, max(dial.low + 1, self.system.middle(self.draft)))
        else:
            self.turn(self.chosen, value + direction)

    def turn(self, at: int, value: int) -> None:
        """Choices go round; numbers stop at their ends."""
        dial, counters = self.dials[at], self.counters
        value = value % len(dial.choices) if dial.choices else dial.clamp(value)
        owned = bool(counters and counters.owns(dial.name))
        if owned:
            counters.change(dial, value)
        self.set(at, value)
        if self.pick.name:
            self.session.nudges[self._key] = self.values
        elif self.live and not self.is_kept(dial):
            written = "" if value == dial.default else dial.write(value)
            self.session.state.put(SETTINGS + self.system.id, dial.name, written, LATER)
        self.counters_changed(elsewhere=owned)

    def reset(self) -> None:
        """Back to a bare die, to what a preset says, or to the chosen setting's default.

        A counter is left alone: that would heal a wound.
        """
        is_plain = self.system.id == PLAIN_DICE
        for at, dial in enumerate(self.dials):
            wanted = at > 0 if is_plain else at == self.chosen or not self.live
            if wanted and not (self.counters and self.counters.owns(dial.name)):
                self.turn(at, dial.default if is_plain else self._as_picked[at])
        self.chosen = 0 if is_plain else self.chosen

    def is_kept(self, dial: Setting) -> bool:
        """Whether a counter decides this dial."""
        counters = self.counters
        return bool(counters and (counters.owns(dial.name) or counters.purse(dial.name)))

    def rules(self) -> Any:
        """The system that these settings roll. Dice spell a new one for each setting."""
        if not self._rules:
            self._rules = self.system.rules(self.values) if self.is_dice else self.system
        return self._rules

    def times(self) -> int:
        return self.values[-1] if self.is_mob else self.rules().repeats

    def new_plan(self, values: list[int]) -> Plan:
        """The plan for other settings, yet to be made."""
        if not self.is_dice:
            return Plan(self.system, values, True)
        rules = self.rules() if values is self.values else self.system.rules(values)
        return Plan(rules, rules.values(self.house), True)

    def plan_some(self) -> bool:
        """One slice of planning. Returns whether there was any left to do."""
        draft, self.draft = self.draft or self.new_plan(self.values), None  # it may fail
        more = draft.make_some()
        self.draft = draft
        return more

    def rewind_work(self) -> None:
        """Free what half-done work holds. It starts again when it is next wanted."""
        if self.draft and self.draft.making:
            self.draft = None
        if self.odds and not self.odds.done:
            self.odds = None
        if self.last and self.last.second_chance:
            self.last.second_chance.rewind()
