"""A roll on a random table, or on two: its rows, from the drive if need be, and their dice.

`storage.reader` ends the blocks of a long table, or of two tables together, with a line of JSON.
It has for each table the place of its first block, its file's path, and that file's size and time.
This module imports the gadget only inside functions, as it shares a chunk with the engine's.
"""

from __future__ import annotations

import json

from knucklebone.errors import KnuckleboneError
from knucklebone.model.packed import unpack
from knucklebone.paths import TOGETHER
from knucklebone.plan.plan import Plan
from knucklebone.roll import roller
from knucklebone.roll.row_dice import roll_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from knucklebone.model.system import System
    from knucklebone.roll.result import Result

    from ..storage.library import Library
    from .desk import Desk
    from .game import Game

_WHOLE, _OPENING = 300, 84  # characters: what the roll screen shows whole, and of a longer text
_LEAST = 12


def finish(game: Game, result: Result, tape: Any) -> None:
    """Gives the result as much of its text as the roll screen shows, and the faces behind it."""
    rows = list(_rows(game.desk.library, result, tape))
    shares = len(rows) * game.times()
    for at, row in enumerate(rows):
        if len(row) > (_WHOLE + 3) // shares - 3:
            rows[at] = row[: max(_LEAST, _OPENING // shares)].rstrip() + "…"
            result.is_cut = True
    result.row = " · ".join(rows)


def whole_rows(desk: Desk, parsed: Any, thrown: list) -> Iterator[str]:
    """Of a roll in the history, whose line keeps the edition, the settings and the faces.

    There are none if the table has changed since.
    """
    from ..storage.pack import open_system
    from .desk import Tape

    (identifier, _, times), (edition, (values, faces, _, carried)) = parsed, thrown
    try:
        system, now = open_system(desk.library, identifier)
    except KnuckleboneError:
        return
    if now != edition or system.is_deck:
        return
    plan = Plan(system, values, True)
    for slot, number in carried:
        plan.slots[slot] = number
    while plan.make_some():
        pass
    tape: Any = Tape(desk.tape.source, faces)
    for _ in range(times):
        yield from _rows(desk.library, roller.roll(plan, tape), tape)


def _rows(library: Library, result: Any, tape: Any) -> Iterator[str]:
    """A generator, as that takes none of a board's call stack, which is nearly used up here."""
    system = result.plan.system
    if type(result.text) is str and TOGETHER not in system.id:
        yield result.text
        return
    from ..storage.library import SYSTEM, Unread, shelved

    blocks = shelved(library.packed, SYSTEM, system.id)
    for first, path, stamp in json.loads(blocks[-1]):
        each = result
        if first:
            second = unpack(_lines(blocks[first:]), system.id, path)
            each = roller.roll(Plan(second, _shared_values(second, result.plan)), tape)
        if type(each.text) is not str:
            from knucklebone.parse.entries import find_text

            each.row = find_text(path, stamp, each.plan.system, each.value or 0)
            if not each.row:  # the file has changed since it was read
                del library.packed[system.id]
                raise Unread(SYSTEM, system.id)
            if each.plan.system.rolls_rows:
                roll_row(each, tape)
        if first:
            result.row_faces = list(result.row_faces) + each.faces
        yield each.text


def _shared_values(second: System, first: Plan) -> list[int]:
    """A setting that both tables have is the same for both, as far as its range allows."""
    values = second.values({})
    for at, setting in enumerate(second.settings):
        for twin in first.system.settings:
            if twin.name == setting.name and twin.choices == setting.choices:
                values[at] = setting.clamp(first.slots[twin.slot])
    return values


def _lines(blocks: list[bytes]) -> Iterator[bytes]:
    for block in blocks:
        for line in block.split(b"\n")[:-1]:
            yield line + b"\n"
