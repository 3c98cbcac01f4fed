"""Initiative: who acts when."""

from __future__ import annotations

from .history import REQUEST, VERDICT
from .presets import typed_pick
from .record import settle
from .roll import throw
from .secrecy import history_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game
    from .session import Pick, Session

_MOST_BY_HAND = 20


def initiative_picks(session: Session) -> list[Pick]:
    """Each group's preset named Initiative."""
    return [
        typed_pick(session, heading, preset)
        for heading, presets in session.library.groups()
        for preset in presets
        if preset.lower().startswith("initiative\t")
    ]


def rolled(game: Game) -> list[tuple[str, int]]:
    """Roll a game whose plan is whole. Returns each combatant's name and total."""
    throw(game)
    settle(game)
    values = [value for _, value, _ in game.last.others] or [game.last.result.value]
    return _numbered(game.character or "Initiative", " ", values)


def rolled_by_hand(session: Session) -> list[tuple[str, int]]:
    """With no such presets: the latest rolls, as far back as they are totals of the same dice."""
    scores: list[tuple[str, int]] = []
    last, kind = session.history.count, ""
    for number in range(last, max(session.history.first - 1, last - _MOST_BY_HAND), -1):
        entry = history_entry(session, number)
        dice = entry[REQUEST].rpartition("x ")[2].replace("-", "+").partition("+")[0]
        totals = entry[VERDICT].split(", ")
        if dice != (kind or dice) or not all([word.lstrip("-").isdigit() for word in totals]):
            break
        kind = dice
        scores[:0] = _numbered(f"Roll {number}", ".", [int(word) for word in totals])
    return scores


def _numbered(name: str, between: str, values: list) -> list[tuple[str, int]]:
    several = len(values) > 1
    return [
        (name + (f"{between}{at + 1}" if several else ""), value or 0)
        for at, value in enumerate(values)
    ]


def in_order(scores: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Highest first. Ties stay as listed, which a board's own sort would not see to."""
    return [scores[at] for _, at in sorted([(-total, at) for at, (_, total) in enumerate(scores)])]
