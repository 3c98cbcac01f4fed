"""Moves code that only one other chunk uses into that chunk, so that it unloads with its user.

A method goes as a function, if its name is enough to tell every call of it.
"""

import ast
from collections import Counter, defaultdict
from typing import Any

from .chunks import Chunk
from .constants import is_small
from .modules import Later, Program, Unit, walk
from .pinned import attribute_in
from .prune import only_defines


def move_to_users(program: Program, pinned: set[str]) -> None:
    """Leaves each chunk with its statements."""
    methods = _plain_methods(program, pinned)
    while _move_definitions(program) | _move_methods(program, methods):
        pass
    for unit in program.units():
        unit.chunk.units.append(unit)


def _first_of(chunks: set[Chunk]) -> Chunk | None:
    """The one that all the others need."""
    return next((one for one in chunks if all(one in c.needs for c in chunks - {one})), None)


def _move_definitions(program: Program) -> bool:
    users = defaultdict(list)
    fixed = set(program.rebound).union(*(each.values() for each in program.exports.values()))
    for unit in program.units():
        fixed.update(unit.later)
        for symbol in unit.uses:
            users[symbol].append(unit)
    defined = Counter(symbol for unit in program.units() for symbol in unit.defines)
    moved = False
    for unit in program.units():
        symbol = unit.defines[0] if _has_no_state(program, unit) else ""
        if defined[symbol] == 1 and symbol not in fixed and program.rebound.isdisjoint(unit.uses):
            chunk = _first_of({user.chunk for user in users[symbol] if user is not unit})
            if chunk and unit.chunk in chunk.needs:
                unit.chunk, moved = chunk, True
    return moved


def _has_no_state(program: Program, unit: Unit) -> bool:
    return _is_plain(unit.node) or len(unit.defines) == 1 and unit.defines[0] in program.values


def _is_plain(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.decorator_list or not only_defines(node):
        return False
    return all(isinstance(d, ast.Constant | ast.Name | ast.UnaryOp) for d in node.args.defaults)


def _plain_methods(program: Program, pinned: set[str]) -> dict[str, tuple[Unit, Any, list]]:
    """By name, each that nothing else is called and that is only ever called: its class's
    statement, itself, and its calls."""
    nodes = [node for unit in program.units() for node in walk(unit.node)]
    mentions = Counter(map(attribute_in, nodes))
    calls: dict[str, list[Any]] = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            calls[node.func.attr].append(node)
    classes = {unit.node.name for unit in program.units() if isinstance(unit.node, ast.ClassDef)}
    found = {}
    for unit in program.units():
        for method in unit.node.body if isinstance(unit.node, ast.ClassDef) else ():
            name = attribute_in(method) or ""
            if name in pinned or not _is_plain(method) or mentions[name] != len(calls[name]) + 1:
                continue
            names = {node.id for node in walk(method) if isinstance(node, ast.Name)}
            needs_its_class = "super" in names or any(each[0] == "." for each in names)
            owners = {ast.unparse(call.func.value) for call in calls[name]}
            is_direct = owners.isdisjoint({"super()", *classes})
            if is_direct and not needs_its_class and program.rebound.isdisjoint(names):
                found[name] = unit, method, calls[name]
    return found


def _move_methods(program: Program, methods: dict[str, tuple[Unit, Any, list]]) -> bool:
    holder = {node: unit for unit in program.units() for node in walk(unit.node)}
    home = {symbol: unit.chunk for unit in program.units() for symbol in unit.defines}
    changed: set[Unit] = set()
    for name, (owner, method, calls) in list(methods.items()):
        chunk = _first_of({holder[call].chunk for call in calls})
        if not chunk or owner.chunk not in chunk.needs:
            continue
        used = (node.id for node in walk(method) if type(node) is ast.Name)
        if any(home.get(symbol, chunk) not in (chunk, *chunk.needs) for symbol in used):
            continue
        del methods[name]
        class_node: Any = owner.node
        class_node.body = [node for node in class_node.body if node is not method] or [ast.Pass()]
        method.name = f"{class_node.name}.{name}"
        unit = Unit(owner.module, method, [method.name], chunk=chunk)
        owner.module.units.append(unit)
        holder |= dict.fromkeys(walk(method), unit)
        home[method.name] = chunk
        for call in calls:
            call.args.insert(0, call.func.value)
            call.func = ast.Name(method.name, ast.Load())
        changed |= {owner, unit, *(holder[call] for call in calls)}
    for unit in changed:
        _note_uses(program, unit)
    return bool(changed)


def _note_uses(program: Program, unit: Unit) -> None:
    names = [node for node in walk(unit.node) if isinstance(node, ast.Name) and ":" in node.id]
    names = [node for node in names if not is_small(program.values.get(node.id, ()))]
    unit.later = [node.id for node in names if isinstance(node, Later)]
    unit.uses = [node.id for node in names if not isinstance(node, Later)]
    unit.uses += [program.layout.loader] * len(unit.later)
