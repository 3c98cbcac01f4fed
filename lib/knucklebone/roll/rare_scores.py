"""The scoring that few games need: streaks, sets, and dice ranked across several throws."""

from __future__ import annotations

from ..model.system import SET, SPARE
from ..plan.group import read
from .result import DROPPED, EFFECT, GROUP_SHIFT, MARKED, PART, REROLLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..plan.group import Group, Reading
    from ..plan.plan import Plan


def _flag(throws: list[int], start: int, die: int, role: int) -> None:
    """Give a role to every throw of one die, counted from 0, of the group that is at `start`."""
    for at in range(start, len(throws)):
        if not throws[at] & REROLLED:
            die -= 0 if throws[at] & PART else 1
            if die == -1:
                throws[at] = throws[at] & ~MARKED | role


def rare_fold(
    group: Group, kind: int, reading: Reading, values: list[int], throws: list[int], start: int
) -> Any:
    if group.streak:
        first, last = group.streak
        return len([value for value in values if first <= value <= last])
    largest = 0
    sets: Any = () if kind == SET else []
    for die in range(len(values)):
        value = values[die]
        size = values.count(value)
        if size > 1 and (not reading or read(reading, value)):
            if kind == SET:
                largest = max(largest, size)
                _flag(throws, start, die, MARKED)
            elif values.index(value) == die:
                sets.append((size, value))
    if kind == SET:
        return largest
    sets.sort()
    return " ".join([f"{size}x{value}" for size, value in reversed(sets)])


def score_join(group: Group, waiting: tuple, throws: list[int], registers: list) -> None:
    """Once `group` is the last of its join. `waiting` has (group, values, start) for each."""
    join = group.joined
    if group is not join.members[-1]:
        return
    first, stop = join.keep or (0, join.count)
    ranked: list[int] = []
    for member, values, _ in waiting:
        ranked += values if member.joined is join else ()
    ranked.sort()
    kept = ranked[first:stop]
    spare = _drop_all_but(kept[:], join, waiting, throws)
    for kind, reading, feeds in join.folds:
        number = 0
        if kind == SPARE:
            number = _largest(spare, reading, throws)
        else:
            for value in kept:
                number += read(reading, value)
        for register, coefficient in feeds:
            registers[register] += coefficient * number


def _drop_all_but(kept: list[int], join: Group, waiting: tuple, throws: list[int]) -> list[tuple]:
    """Of equal dice the earlier is kept. Returns (sides, start, die, value) for the others."""
    spare = []
    for member, values, start in waiting:
        for die in range(len(values) if member.joined is join else 0):
            if values[die] in kept:
                kept.remove(values[die])
            else:
                _flag(throws, start, die, DROPPED)
                spare.append((member.sides, start, die, values[die]))
    return spare


def _largest(spare: list[tuple], reading: Reading, throws: list[int]) -> int:
    """The most sides among the dice that pass the test. That die is shown as the effect die."""
    spare.sort()
    for sides, start, die, value in reversed(spare):
        if not reading or read(reading, value):
            _flag(throws, start, die, EFFECT)
            return sides
    return 0


def show_drops(plan: Plan, throws: list[int], registers: list[int]) -> None:
    dropped = [group for group, register in plan.drops if registers[register]]
    for at, throw in enumerate(throws):
        if plan.groups[throw >> GROUP_SHIFT] in dropped:
            throws[at] = throw & ~MARKED | DROPPED
