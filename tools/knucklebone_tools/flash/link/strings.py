"""Keeps short strings out of the board's table of names, which never shrinks.

The compiler makes a name of each short string, unless it stands in a tuple of constants. So each
chunk keeps its own in one such tuple, and they go when it does.
"""

import ast
from collections import Counter
from typing import Any

from .constants import is_small
from .modules import walk

SHELF = "_strings"  # the tuple's name
_WIDELY_USED = 3  # chunks, from which one name for good is cheaper than a string in each


def _is_constant(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_constant, node.elts))
    return isinstance(node.operand if isinstance(node, ast.UnaryOp) else node, ast.Constant)


def short_strings(nodes: list[Any]) -> list[Any]:
    """The constants that the compiler would make names of."""
    tuples = (node for node in nodes if isinstance(node, ast.Tuple) and _is_constant(node))
    safe = {each for node in tuples for each in node.elts}
    strings = (n for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str))
    return [node for node in strings if is_small(node.value) and node not in safe]


def shelve_strings(bodies: list[list[ast.stmt]], names: set[str]) -> None:
    """`bodies` are the chunks that a gadget loads. It holds `names` in any case."""
    found = [short_strings([node for top in body for node in walk(top)]) for body in bodies]
    chunks = Counter(text for nodes in found for text in {node.value for node in nodes})
    for body, nodes in zip(bodies, found):
        shelf: dict[str, int] = {}
        for node in nodes:
            text = node.value
            # A board makes a name of each character that it takes from a string.
            if len(text.encode()) > 1 and text not in names and chunks[text] < _WIDELY_USED:
                place = ast.Constant(shelf.setdefault(text, len(shelf)))
                node.__class__, node.ctx = ast.Subscript, ast.Load()
                node.value, node.slice = ast.Name(SHELF, ast.Load()), place
        if shelf:
            texts = ast.Tuple([ast.Constant(text) for text in shelf], ast.Load())
            body.insert(0, ast.Assign([ast.Name(SHELF, ast.Store())], texts, lineno=0))
