"""All that a player would miss, as plain data. A press changes it once or not at all."""

from __future__ import annotations

from collections import namedtuple

from ..storage.library import PLAIN_DICE
from ..storage.state import LATER, OPTIONS
from .place import HOME, Place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..storage.state import State
    from .history import History

# A roll to put in front of the live game. One that `is_saved` is titled by its settings;
# `parsed` is a system's id or a recipe, its settings, and times; `section` holds its nudges.
Pick = namedtuple("Pick", ("name", "is_saved", "character", "parsed", "section"))
LIVE, GUEST = "live", "guest"  # sections of the nudges that last only as long as their game
AIM = "in a fight"  # among the guest's nudges: who rolls it, and at whom

# Replaying `faces` at these `values` of the dials gives all the rest. A second chance has its
# label as `taken`, and has `carried` numbers over from the roll before. A mob has the faces of its
# first roll, and as `others` the outcome, the value and what is told of each.
Record = namedtuple("Record", ("number", "values", "faces", "taken", "carried", "others"))
# `picked` are the dice that do best, and `figure` is their chance, once that is worked out.
# One that `can_better` the result has the action button.
SecondChance = namedtuple("SecondChance", "label price most picked figure can_better")
UNKNOWN = "…"
# What the roll screen shows of the odds at these `values` of the dials, and the `lines` that
# those alone decide.
Odds = namedtuple("Odds", "values lines weights total figures headline too_large")


class Seat:
    """One game's part of the session. Its settings are in the state, or among the nudges."""

    def __init__(self, fields: Any = None) -> None:
        """`fields` may have been through JSON."""
        self.start(0, 0)
        if fields:
            self.edition, self.chosen, self.revealed, record, self.is_stale = fields[0]
            second_chance, self.offer, self.undo = fields[1]
            self.record = record and Record(*record)
            self.second_chance = second_chance and SecondChance(*second_chance)
            self.odds = fields[2] and Odds(*fields[2])

    def start(self, edition: int, chosen: int) -> None:
        self.edition = edition  # a checksum of the rules that all this is for
        self.chosen = chosen  # dial
        self.revealed = False
        self.record = None  # the last roll
        self.is_stale = False  # a setting has changed since
        self.second_chance = None
        self.offer = None  # its words, and its place in the system's file
        self.undo = None  # what taking it changed: sections, names, and values before and after
        self.odds = None  # the last that were worked out

    def fields(self) -> tuple:
        roll = self.edition, self.chosen, self.revealed, self.record, self.is_stale
        return roll, (self.second_chance, self.offer, self.undo), self.odds


class Session:
    """The live game is the system that the player chose. A guest is a pick, in front of it.

    Whatever is stored here is replaced, never changed in place, so that `commit` is cheap.
    """

    place = HOME
    button = ""  # pressed, and not yet dealt with
    has_restarted = False  # for want of memory, since the last press
    note = ""  # a word for the player, shown until the next press
    pick: Any = None
    recent = ""  # a line a roll, newest first: its name, a discreet one and the parsed roll
    grid_place: Any = (0, 0)  # the page and cell of presets last used
    knows_problems = False  # with presets.txt

    def __init__(self, state: State, nudges: State, history: History, identifier: str) -> None:
        self.state, self.nudges, self.history = state, nudges, history
        self.identifier = identifier
        self.live, self.guest = Seat(), Seat()

    def commit(self, place: Place) -> None:
        """Make all that has changed final. Nothing here can fail after its first line."""
        self.kept = (
            (place, self.identifier, self.pick, self.note, self.history.count),
            (self.recent, self.grid_place, self.knows_problems),
            self.live.fields(),
            self.guest.fields(),
        )
        self.place, self.button = place, place.button
        self.state.longest = 0
        self.state.journal.clear()
        self.nudges.journal.clear()

    def roll_back(self) -> None:
        """Undo all since the last commit. The button stays pressed."""
        self.state.roll_back()
        self.nudges.roll_back()
        scene, grid, live, guest = self.kept
        (route, arguments, _, bookmark), self.identifier, pick, self.note, count = scene
        self.pick, self.history.count = pick and Pick(*pick), count
        self.recent, self.grid_place, self.knows_problems = grid
        self.live, self.guest = Seat(live), Seat(guest)
        self.place = Place(route, arguments, self.button, bookmark)

    def character(self) -> str:
        return self.state.get(OPTIONS, "character")

    def put_in_front(self, pick: Pick | None) -> None:
        self.pick, self.guest = pick, Seat()
        self.nudges.forget(GUEST, LATER)

    def play(self, identifier: str = PLAIN_DICE) -> None:
        self.identifier, self.live = identifier, Seat()
        self.nudges.forget(LIVE, LATER)
