"""Tells the gadget what each chunk takes, so that it can make room before it loads one."""

import ast

from .chunks import Chunk
from .constants import is_small
from .modules import Program, walk

# Bytes of a 32-bit heap, fitted to what `python -m tools.benchmark.chunks` weighs.
_A_CHUNK, _A_NODE, _A_FUNCTION, _A_STRING, _A_SHORT_STRING = 300, 1.7, 40, 28, 10
UNIT = 256  # bytes


def table_of(program: Program, chunks: list[Chunk]) -> str:
    """A line for each that loads after the start: its name, its size and the others that it needs.

    A chunk from another package has no line. It counts as part of each that needs it.
    """
    main = next(chunk for chunk in chunks if chunk.name == program.layout.main)
    package = main.name.partition(".")[0] + "."
    later = [chunk for chunk in chunks if chunk is not main and chunk not in main.needs]
    own = [chunk for chunk in later if chunk.name.startswith(package)]
    lines = []
    for chunk in own:
        size = sum(map(_bytes_of, [chunk, *chunk.needs.intersection(later).difference(own)]))
        words = [
            chunk.name,
            str(-(-size // UNIT)),
            *(other.name for other in own if other in chunk.needs),
        ]
        lines.append(" ".join(word.removeprefix(package) for word in words))
    return "\n".join(["", *lines, ""])


def _bytes_of(chunk: Chunk) -> int:
    size: float = _A_CHUNK
    for node in (node for unit in chunk.units for node in walk(unit.node)):
        size += _A_NODE + _A_FUNCTION * isinstance(node, ast.FunctionDef | ast.comprehension)
        if isinstance(node, ast.Constant) and isinstance(node.value, str | bytes):
            size += _A_SHORT_STRING if is_small(node.value) else _A_STRING + len(node.value)
    return int(size)
