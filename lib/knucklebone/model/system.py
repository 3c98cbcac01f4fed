"""A game system as read from its file or from dice notation, before any setting is chosen."""

from __future__ import annotations

from ..errors import KnuckleboneError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .setting import Setting

LET, THROW, JOIN, DROP, BEST = 0, 1, 2, 3, 4  # kinds of statement
# Kinds of fold: the ways in which a throw's dice come to one number.
SUM, COUNT, ANY, HIGHEST, LOWEST, FIRST = 0, 1, 2, 3, 4, 5
SET = 6  # the size of the largest set of equal dice
SETS, SPARE = 7, 8  # only for words: every set, and the largest die that a join left over
MARK = 9  # no number: it says which dice are drawn as counting
NUMBERED, COIN, FUDGE = 0, 1, 2  # kinds of die
OUTCOME, VALUE = 0, 1  # the two slots that every system has
NO_OUTCOME = -1  # where a table of bands has run out
COLOURS = ("white", "green", "yellow", "red", "blue", "purple", "orange")
DIE_COLOURS = COLOURS + ("black",)
SYMBOLS = ("tick", "cross", "up", "down", "star", "skull", "dot", "ring")


class System:
    family = "House rules"
    help = ""
    credit = ""
    # Neither of these is packed: the list of systems and the grid have them apart.
    titles: Sequence[str] = ()  # of other games with the same roll
    presets: Sequence[tuple[int, str, str]] = ()  # its side rolls: line, name and request
    repeats = 1
    is_notation = False
    recipe: list  # of notation
    # Few systems have these, so the rest spend no room on them.
    tallies: Sequence[tuple[str, int, int]] = ()  # name, slot, the slot of 'it is above 0'
    chances: Sequence[Sequence] = ()  # second chances: read them with `chance_rules`
    recalled: Sequence[tuple[int, int]] = ()  # the slot of each was(), and the slot that it reads
    rows: Sequence[str] = ()  # of a random table or a deck
    row_ends: Sequence[int] = ()  # the last value of each row
    is_deck = False
    rolls_rows = False  # whether the dice in a row's text are rolled
    # For a fight, and packed with the notes. A defence is the places of its setting, and of the
    # setting (or -1) and the choice that make a roll an attack. Damage is like a verdict.
    defence: Sequence[int] = ()
    damage: Sequence = ()

    def __init__(self, identifier: str, file: str) -> None:
        self.id = identifier
        self.name = identifier
        self.file = file
        self.notes: list[str] = []
        self.settings: list[Setting] = []
        self.slots: list = [None, None]
        self.readings: dict[int, tuple] = {}  # the last table made for each fold, and from what
        # (kind, slot, name, alternatives). An alternative is (line, guard or None, body), and
        # the first whose guard holds is used.
        self.statements: list[tuple] = []
        self.outcomes: list[str] = []
        self.labels: list[str] = []
        self.colours: list[int] = []
        self.wins: list[int] = []
        self.secret_dice: list[str] = []
        # The phrases, read after a roll. They are plain sequences, as a packed system reads them
        # from JSON at each use. A body has texts and (code, style) fields.
        self.verdicts: list[tuple] = []  # (line, guard or None, body)
        self.lines: list[tuple] = []  # the same, and whether no die has a say in it
        self.offers: list[tuple] = []  # the same, and its changes: (place of a counter, code)
        self.actions: list[tuple] = []  # as offers
        self.exports: list[int] = []  # the slots that those read
        self.counters: list[tuple[Setting, str, str]] = []  # with a flag and the flag's target

    def add_slot(self, content: object = None) -> int:
        self.slots.append(content)
        return len(self.slots) - 1

    def values(self, given: dict) -> list[int]:
        """A value for each setting: the one given by name, else its default."""
        values = [setting.default for setting in self.settings]
        names = [setting.name for setting in self.settings]
        for name, text in given.items():
            key = name.strip().lower().replace("-", "_")
            if key not in names:
                from ..messages import no_such_setting

                raise KnuckleboneError(no_such_setting(self.id, self.is_notation, name, names))
            at = names.index(key)
            values[at] = self.settings[at].read(text)
        return values
