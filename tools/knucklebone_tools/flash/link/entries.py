"""The entry points: code.py's module, the board's, the routes, and all that a function imports."""

import itertools
from collections import defaultdict

from .modules import Program, module_of

# How much an entry counts: home; what home imports; what those import; any other route; the rest.
_NEAR_HOME, _A_ROUTE, _THE_REST = (12, 8, 3), 2, 1


class Graph:
    """Who loads whom, by the modules' names."""

    def __init__(self, program: Program) -> None:
        self.loads: dict[str, set[str]] = {}  # at once, itself included
        self.importers = defaultdict(list)  # inside a function
        for name, module in program.modules.items():
            self.loads[name] = {name}.union(*(self.loads[other] for other in module.imports))
            units = [unit for unit in module.units if program.layout.routes not in unit.defines]
            units = [] if name == program.layout.fetcher else units
            for symbol in (symbol for unit in units for symbol in unit.later):
                self.importers[module_of(symbol)].append(name)

    def ever_loaded_by(self, names: list[str], but_through: set[str]) -> set[str]:
        found: set[str] = set()
        while names:
            found = found.union(*(self.loads[name] for name in names))
            callers = found - but_through
            names = [n for n in self.importers.keys() - found if callers & set(self.importers[n])]
        return found


def entry_bits(program: Program, graph: Graph) -> dict[str, int]:
    """Each entry's own bits: the more it counts, the more of them."""
    layout, resident = program.layout, graph.loads[program.layout.main]
    weights = dict.fromkeys([layout.main, *layout.by_name], _NEAR_HOME[0])
    near = [program.routes[layout.home], *layout.at_hand]
    for weight in _NEAR_HOME:
        weights = dict.fromkeys(near, weight) | weights
        loaded = set().union(*(graph.loads[name] for name in near))
        near = [name for name, callers in graph.importers.items() if loaded.intersection(callers)]
    weights = dict.fromkeys(program.routes.values(), _A_ROUTE) | weights
    weights = dict.fromkeys(graph.importers, _THE_REST) | weights
    names = sorted(weights.keys() - resident | {layout.main})
    starts = itertools.accumulate((weights[name] for name in names), initial=0)
    return {name: (1 << weights[name]) - 1 << start for name, start in zip(names, starts)}


def entry_masks(program: Program, graph: Graph, bits: dict[str, int]) -> dict[str, int]:
    """For each module, the entries that load it. Whichever leans on home loads all of home."""
    layout, loads = program.layout, graph.loads
    resident = loads[layout.main]
    masks = {
        name: sum(bit for entry, bit in bits.items() if name in resident or name in loads[entry])
        for name in program.modules
    }
    home = {
        name
        for name in loads[program.routes[layout.home]] - resident
        if program.modules[name].units
    }
    app = {name for name in home if name.partition(".")[0] != layout.api}
    away = graph.ever_loaded_by(
        [name for name in program.routes.values() if not loads[name] & app], home
    )
    leaning = sum(bits[entry] for entry in bits.keys() - away if loads[entry] & home)
    return {name: mask | leaning * (name in home) for name, mask in masks.items()}
