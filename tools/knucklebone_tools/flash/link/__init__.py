"""Joins the program's modules into a few chunks, as a bundler does, before they are compiled.

On a board each module, import and distinct name costs heap and time to load. The steps:

    modules      parse, and note what each top-level name stands for
    resolve      spell every variable so that it is unique in the whole program
    constants    work out the values that never change
    loops        write comprehensions out as loops
    assignments  write `a, b = x, y` as two
    prune        drop what nothing reaches
    entries      find the entry points, and weigh them
    chunks       group the modules by the entries that reach them
    moves        put code that one chunk uses into that chunk
    table        tell the gadget what each chunk takes
    names        choose a few short names, and use them over and over
    strings      keep short strings from becoming names
    emit         write each chunk as Python
"""

import gc
from typing import NamedTuple

from .assignments import split_assignments
from .chunks import make_chunks
from .constants import fold_constants
from .emit import emit
from .loops import unroll_comprehensions
from .modules import Layout, Program
from .moves import move_to_users
from .names import Names
from .pinned import pinned_names
from .prune import prune
from .resolve import resolve
from .table import table_of

__all__ = ["Layout", "Linked", "link"]


class Linked(NamedTuple):
    sources: dict[str, str]  # by the name that a board imports
    members: dict[str, list[str]]  # the modules that went into each, which follows all it needs
    needs: dict[str, set[str]]  # the chunks that load with each
    doubts: list[str]  # why attributes kept their names, if they did


def link(sources: dict[str, bytes], layout: Layout) -> Linked:
    """`sources` holds our modules, by their paths under lib/."""
    was_collecting = gc.isenabled()
    gc.disable()  # it would search the growing trees over and over, and find nothing
    try:
        return _link(Program(sources, layout))
    finally:
        if was_collecting:
            gc.enable()


def _link(program: Program) -> Linked:
    resolve(program)
    fold_constants(program)
    pinned, doubts = pinned_names(program)
    unroll_comprehensions(program)
    split_assignments(program)
    prune(program, pinned)
    chunks = sorted(make_chunks(program), key=lambda chunk: len(chunk.needs))
    move_to_users(program, pinned)
    program.values[program.layout.table] = table_of(program, chunks)
    names = Names(program, chunks, pinned)
    return Linked(
        emit(program, chunks, names),
        {chunk.name: [module.name for module in chunk.modules] for chunk in chunks},
        {chunk.name: {other.name for other in chunk.needs} for chunk in chunks},
        doubts,
    )
