"""Writes `a, b = x, y` as two statements. A board would make a tuple each time, and drop it."""

import ast
from typing import Any

from .modules import Program, walk
from .scopes import statements_of

# With one of these in a function, something could see the first variable change early.
_ONLOOKERS = (ast.Try, ast.Lambda, ast.GeneratorExp, ast.FunctionDef)


def split_assignments(program: Program) -> None:
    for unit in program.units():
        for function in (node for node in walk(unit.node) if isinstance(node, ast.FunctionDef)):
            is_watched = any(isinstance(node, _ONLOOKERS) for node in walk(function)[1:])
            holders = [n for n in statements_of(function.body) if not hasattr(n, "decorator_list")]
            for holder in [function, *holders]:
                for part in ("body", "orelse", "finalbody"):
                    if block := getattr(holder, part, None):
                        block[:] = [new for old in block for new in _apart(old, is_watched)]


def _is_local(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and ":" not in node.id


def _apart(statement: Any, is_watched: bool) -> list[ast.stmt]:
    sides: Any = isinstance(statement, ast.Assign) and [*statement.targets, statement.value] or []
    if [type(side) for side in sides] != [ast.Tuple, ast.Tuple]:
        return [statement]
    targets, values = (side.elts for side in sides)
    if len(targets) != len(values) or any(isinstance(n, ast.Starred) for n in targets + values):
        return [statement]
    for at, target in enumerate(targets):
        later = values[at + 1 :]
        if isinstance(target, ast.Tuple | ast.List):
            return [statement]
        if _is_local(target) and any(
            getattr(n, "id", "") == target.id for v in later for n in walk(v)
        ):
            return [statement]
        are_inert = all(isinstance(value, ast.Constant) or _is_local(value) for value in later)
        if not are_inert and (is_watched or not _is_local(target)):
            return [statement]
    return [ast.Assign([target], value, lineno=0) for target, value in zip(targets, values)]
