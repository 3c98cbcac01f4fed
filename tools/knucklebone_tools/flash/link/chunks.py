"""Groups the modules into chunks, by which entry points load them.

Modules that the same entries load share a chunk. Then chunks are merged, cheapest first, while
that is nearly free or there are more than a drive should hold.
"""

import ast
import itertools
import string
from dataclasses import dataclass, field
from keyword import iskeyword

from .entries import Graph, entry_bits, entry_masks
from .modules import Module, Program, Unit, walk

# Costs are in syntax nodes, of about two bytes of heap each, that an entry loads in vain. Against
# them stands an import saved for each entry that loads both: CircuitPython ends every import with
# a collection of garbage, which takes as long as loading 8 KB.
_NEARLY_FREE, _AN_IMPORT = 850, 800
_LARGEST = 4400  # as a chunk must load again into a heap that is in pieces
_CROWDED = 6000


@dataclass(eq=False)
class Chunk:
    modules: list[Module]
    entries: int  # the bits of each entry that loads it
    kind: str  # only like kinds merge: what the public API can reach must not need a gadget
    present: int = 0  # and of each that is only ever entered with it loaded
    is_choosy: bool = False  # a board may lack what it imports, so it loads for no other entry
    name: str = ""
    size: int = 0
    needs: set["Chunk"] = field(default_factory=set)  # all that loads with it
    units: list[Unit] = field(default_factory=list)


def make_chunks(program: Program) -> list[Chunk]:
    chunks = _group(program)
    while merge := _cheapest_merge(chunks):
        if merge[0] > _NEARLY_FREE and len(chunks) <= program.layout.most_chunks:
            break
        _merge(chunks, *merge[1:])
    _name(program, chunks)
    order = list(program.modules.values())
    for chunk in chunks:
        chunk.modules.sort(key=order.index)
        for module in chunk.modules:
            for unit in module.units:
                unit.chunk = chunk
    return chunks


def _group(program: Program) -> list[Chunk]:
    layout, modules, graph = program.layout, program.modules, Graph(program)
    loads, resident = graph.loads, graph.loads[layout.main]
    bits = entry_bits(program, graph)
    masks = entry_masks(program, graph, bits)
    engine = graph.ever_loaded_by([layout.api], set())
    optional = program.optional.difference(*(modules[name].natives for name in resident))
    devices = [name for name in modules.keys() - resident if name.startswith(layout.devices)]
    drivers = graph.ever_loaded_by(devices + list(layout.by_name), set(resident)) - resident

    groups: dict[tuple[int, str], Chunk] = {}
    for name, module in modules.items():
        is_apart = name.partition(".")[0] in layout.apart
        if module.units or name in program.exports or is_apart:
            kind = "engine" if name in engine else "driver" if name in drivers else "gadget"
            kind = name if is_apart else kind
            chunk = groups.setdefault((masks[name], kind), Chunk([], masks[name], kind))
            chunk.name = name if is_apart else ""
            chunk.modules.append(module)
            chunk.size += sum(_size(node) for unit in module.units for node in walk(unit.node))
            chunk.is_choosy |= not optional.isdisjoint([name, *module.natives])
            for entry, callers in graph.importers.items():
                if entry not in program.routes.values() and all(
                    name in loads[each] for each in callers
                ):
                    chunk.present |= bits.get(entry, 0)
    chunks = list(groups.values())
    home = {module.name: chunk for chunk in chunks for module in chunk.modules}
    for name in program.exports:
        if home[name].name:  # it is in another's chunk, so it needs a file that passes it on
            chunks.append(Chunk([], bits.get(name, 0), "gadget", needs={home[name]}, name=name))
        else:
            home[name].name = name
    for chunk in chunks:
        chunk.needs |= {home[n] for m in chunk.modules for n in loads[m.name] if n in home}
    _close(chunks)
    return chunks


def _size(node: ast.AST) -> int:
    text = node.value if isinstance(node, ast.Constant) else None
    return 1 + (len(text) // 2 if isinstance(text, str | bytes) else 0)


def _close(chunks: list[Chunk]) -> None:
    for through in chunks:
        for chunk in chunks:
            if through in chunk.needs:
                chunk.needs |= through.needs
    for chunk in chunks:
        chunk.needs.discard(chunk)
        for needed in chunk.needs:
            needed.entries |= chunk.entries


def _cheapest_merge(chunks: list[Chunk]) -> tuple[int, Chunk, Chunk] | None:
    best = None
    for one, other in itertools.combinations(chunks, 2):
        if one.name and other.name or one.kind != other.kind:
            continue
        if not one.entries or not other.entries:
            continue  # the public API's own, which a gadget never loads
        if not (one.name or other.name):
            if one.size + other.size > _LARGEST:
                continue
        entries = one.entries | other.entries
        cost = -_AN_IMPORT * (one.entries & other.entries).bit_count()
        # What is loaded in vain costs more where much else has to fit beside it.
        crowding = _LARGEST + max(0, max(_load_of(one), _load_of(other)) - _CROWDED)
        for chunk in (one, other, *(one.needs | other.needs) - {one, other}):
            in_vain = (entries & ~(chunk.entries | chunk.present)).bit_count()
            cost += chunk.size * in_vain * crowding // _LARGEST
            is_between = chunk not in (one, other) and (one in chunk.needs or other in chunk.needs)
            if is_between or in_vain and chunk.is_choosy or best and cost >= best[0]:
                break
        else:
            best = cost, one, other
    return best


def _load_of(chunk: Chunk) -> int:
    """With the parts of the engine that load with it."""
    return chunk.size + sum(each.size for each in chunk.needs if each.kind == "engine")


def _merge(chunks: list[Chunk], kept: Chunk, gone: Chunk) -> None:
    chunks.remove(gone)
    kept.modules += gone.modules
    kept.entries |= gone.entries
    kept.present &= gone.present
    kept.is_choosy |= gone.is_choosy
    kept.name = kept.name or gone.name
    kept.size += gone.size
    kept.needs |= gone.needs
    for chunk in chunks:
        if gone in chunk.needs:
            chunk.needs = chunk.needs - {gone} | {kept}
    _close(chunks)


def _name(program: Program, chunks: list[Chunk]) -> None:
    """With a letter or two, as a board keeps each one's name three times over, for good."""
    package = program.layout.main.partition(".")[0]
    letters = (itertools.product(string.ascii_lowercase, repeat=count) for count in (1, 2))
    names = (f"{package}.{''.join(word)}" for word in itertools.chain(*letters))
    for chunk in chunks:
        chunk.name = chunk.name or next(name for name in names if not iskeyword(name[-2:]))
