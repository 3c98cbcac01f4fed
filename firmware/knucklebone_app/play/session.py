"""Everything that lasts from one screen to the next."""

from __future__ import annotations

from collections import namedtuple

from knucklebone.errors import KnuckleboneError

from ..storage.library import PLAIN_DICE, Library
from ..storage.state import OPTIONS, State
from ..storage.store import Store
from .history import History
from .options import Options
from .power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from knucklebone.roll.sources import RandomSource

    from ..devices.hardware import Hardware

# A roll to put in front of the live game. `discreet` is its name while secrets are on, if other;
# `parsed` is as `Library.request` gives it.
Pick = namedtuple("Pick", ("name", "discreet", "character", "parsed"))


class Session:
    """The live game is the system that the player chose. A guest is a pick, in front of it."""

    live: Any = None
    guest: Any = None
    pick: Pick | None = None
    note = ""  # a word for the player, shown until the next press
    grid_place: tuple[int, int] | None = None  # the page and cell of presets last used
    turn_order: Any = None
    _failures = 0

    def __init__(self, hardware: Hardware, root: str, source: RandomSource, now: int) -> None:
        self.hardware = hardware
        self.labels = hardware.labels
        self.few_buttons = "menu" not in hardware.labels
        self.source = source
        self.state = state = State(Store(hardware.nvm, hardware.nvm_appends))
        self.library = Library(root)
        self.history = History()
        self.power = Power(hardware, state, now)
        self.options = Options(hardware, state, self.power)
        self.character = state.get(OPTIONS, "character")
        self.identifier = state.get(OPTIONS, "system", PLAIN_DICE)
        # Distinct rolls, newest first: a name, a discreet one and the parsed roll, between tabs.
        self.recent: list[str] = []
        self.nudges: dict[str, list[int]] = {}  # the dials of presets that were turned
        self.decks: dict[str, bytes] = {}  # the cards drawn, by system
        if state.store.newer:
            self.note = "Newer state: not saving"
        elif state.store.damaged:
            self.note = "Saved state was lost"
        self.is_new = not (state.restored or self.note)

    def wake(self, now: int) -> None:
        blank = self.power.blank
        self.power.wake(now)
        if blank:
            self.options.light_presets()

    def dismiss(self) -> None:
        """Back to the live game, whose counters the guest may have changed."""
        guest, self.guest, self.pick = self.guest, None, None
        if guest and guest.counters and self.live:
            self.live.counters_changed(elsewhere=True)

    def rewind_work(self) -> None:
        for game in (self.live, self.guest):
            if game:
                game.rewind_work()

    def put_away(self) -> None:
        """Drop the games. They open again with their settings, but without their last roll."""
        self.live = self.guest = None

    def in_play(self) -> list:
        """The systems of the games."""
        return [self.identifier, self.pick and self.pick.parsed[0]]

    def forget_spare_texts(self) -> None:
        """They are read again when they are wanted."""
        library = self.library
        library.titles = None
        for identifier in list(library.packed):
            if identifier not in self.in_play():
                del library.packed[identifier]

    def swap_for_copies(self, copy: Any) -> None:
        """Of the texts that outlast any screen."""
        self.recent = copy(self.recent)
        self.nudges = copy(self.nudges)
        self.library.swap_for_copies(copy)

    def all_is_well(self) -> None:
        self._failures = 0

    def recover(self, on_roll_screen: bool, error: Exception) -> None:
        """After an error. A game that keeps failing unexpectedly gives way to plain dice."""
        if not isinstance(error, KnuckleboneError):
            self.guest = self.pick = None
            self._failures += 1 if on_roll_screen else 0
            if self._failures > 1:
                self._failures, self.live, self.identifier = 0, None, PLAIN_DICE
