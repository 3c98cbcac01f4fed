"""Scores a group's dice once they have fallen: which are kept, and what they feed the channels."""

from __future__ import annotations

from ..model.system import ANY, FIRST, HIGHEST, LOWEST, SUM
from ..plan.group import read
from .result import DROPPED, EFFECT, GHOST, MARKED, PART, REROLLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..plan.group import Group


def score(group: Group, values: list[int], throws: list[int], start: int, registers: list) -> None:
    """`values` has what each die is worth, and `throws` has their faces from `start` on."""
    kept = values
    if group.keep or group.mark or group.effect or group.ghost >= 0:
        kept = _give_roles(group, values, throws, start)
    for kind, reading, feeds in group.folds:
        if kind == SUM and not group.streak:
            number = 0 if reading else sum(kept)
            for value in kept if reading else ():
                number += read(reading, value)
        elif kind == FIRST:
            number = read(reading, values[0])
        elif kind == LOWEST or kind == HIGHEST or kind == ANY:
            best, number = min if kind == LOWEST else max, read(reading, kept[0])
            for value in kept:
                number = best(number, read(reading, value))
        else:
            from .rare_scores import rare_fold

            number = rare_fold(group, kind, reading, values, throws, start)
        for register, coefficient in feeds:
            # Not +=, as SETS folds to text.
            before = registers[register]
            registers[register] = before + coefficient * number if before else coefficient * number


def _give_roles(group: Group, values: list[int], throws: list[int], start: int) -> list[int]:
    """Flag each throw, and return what the kept dice are worth."""
    kept = values
    keep, mark, ghost = group.keep, group.mark, group.ghost
    if keep:
        first, stop = group.ranks(len(values)) if group.again else keep
        ranked = values[:]
        ranked.sort()
        below, kept = ranked[:first], ranked[first:stop]
        within = kept[:]
    roles = EFFECT if group.effect else 0
    die = 0
    for at in range(start, len(throws)):
        throw = throws[at]
        if not throw & (REROLLED | PART):
            value = values[die]
            roles = 0 if die else roles
            die += 1
            if keep and value in below:  # of equal dice, the earlier has the lower rank
                below.remove(value)
                roles |= DROPPED
            elif keep and value not in within:
                roles |= DROPPED
            else:
                if keep:
                    within.remove(value)
                if value == ghost >= 0:
                    roles |= GHOST
                elif mark and read(mark, value):
                    roles |= MARKED
        if roles and not throw & REROLLED:
            throws[at] = throw | roles
    return kept
