"""Reads dice notation, such as 4d6kh3+2, into a system. Nothing here recurses."""

from __future__ import annotations

from ..errors import KnuckleboneError
from ..model.dice_roll import DiceRoll
from .everyday import CHARACTERS, EverydayReader
from .signs import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_CHARACTERS = 200


def _rare_reader() -> Callable[[str, str], tuple[list, list[str]]]:
    """No variable keeps it, so that a board can let its code go before the roll is built."""
    from .rare_notation import read_rare

    return read_rare


def read_notation(text: str) -> DiceRoll:
    """The system's id is the notation in its plain spelling."""
    if len(text) > MOST_CHARACTERS:
        raise KnuckleboneError(f"over {MOST_CHARACTERS} characters, the limit; shorten the roll")
    keyed = plain(text)
    lower = keyed.lower()
    if not lower.strip(CHARACTERS) and "cs" not in lower:
        try:
            return DiceRoll(EverydayReader(lower).recipe())
        except KnuckleboneError:
            pass  # it is rarer, or wrong: the full reader can tell which
    try:
        recipe, warnings = _rare_reader()(keyed, text)
        roll = DiceRoll(recipe)
    except KnuckleboneError as error:
        raise KnuckleboneError(f"'{' '.join(text.split())}': {error}")
    roll.warnings = warnings
    return roll
