"""The built-in systems as they go on a drive: packed for the board, and zipped for its owner."""

import functools
import json
from binascii import crc32
from pathlib import Path

from knucklebone import catalog, lookup
from knucklebone.model.system import System
from knucklebone.pack import FURTHER, GAMES, ROW, SIGNATURE
from knucklebone.parse.packer import pack
from knucklebone_app.storage.library import PLAYS_AS, TIGHT

from .zipping import zipped

TEXTS = "lib/knucklebone/systems"
_LONGEST_TITLE = 30  # bytes; no display shows more


@functools.cache
def prepared_files() -> dict[str, bytes]:
    games, others = (
        sorted(Path(folder).glob("[!.]*.txt"))
        for folder in (catalog.BUILT_IN, catalog.FOR_SIDE_ROLLS)
    )
    texts = zipped({file.name: file.read_bytes() for file in games + others})
    return {f"{TEXTS}.pack": _pack_of_systems(games, others), f"{TEXTS}.zip": texts}


def _pack_of_systems(games: list[Path], others: list[Path]) -> bytes:
    """Laid out as knucklebone/pack.py describes. The list leaves the `others` out."""
    systems = {file: lookup.read_file(str(file)) for file in games + others}
    rows = 3 + len(systems) + sum(1 + len(systems[file].titles) for file in games)
    entries = bytearray()

    def start_of(*lines: bytes) -> int:
        start = ROW * rows + len(entries)
        for line in (*lines, b""):
            entries.extend(len(line).to_bytes(2, "little") + line)
        return start

    index, listed = [], {}
    for file, system in systems.items():
        checksum = b"%d" % crc32(file.read_bytes())
        start = start_of(checksum, f"{system.help}\n".encode(), *pack(system))
        index.append(_row(system.name, system.id, start, start_of(*_side_rolls(system)), ""))
        if file in games:
            listed[system.name.lower()] = _row(system.name, system.id, start, "")
            for title in system.titles:
                start = start_of(checksum, f"{PLAYS_AS}{system.name}".encode())
                listed[title.lower()] = _row(title, system.id, start, "")[:-1] + bytes([FURTHER])
    index.append(_row("", GAMES, start_of(*(systems[file].id.encode() for file in games)), ""))
    head = (b"%s %d" % (SIGNATURE, len(index))).ljust(ROW)
    table = [head, *index, *(listed[title] for title in sorted(listed)), b" " * ROW]
    if len(table) != rows:
        raise ValueError("two built-in systems share a name or a title")
    return b"".join(table) + entries


def _row(title: str, *fields: object) -> bytes:
    title = title.encode()[:_LONGEST_TITLE].decode(errors="ignore")
    row = "\t".join(map(str, (title, *fields))).encode()
    if len(row) >= ROW:
        raise ValueError("a built-in system's id is too long for the index")
    return row.ljust(ROW)


def _side_rolls(system: System) -> list[bytes]:
    lines = [system.name] if system.presets else []
    for _, name, request in system.presets:
        path, dice, given, times = lookup.split_request(request, catalog.BUILT_IN)
        origin = lookup.id_for(path) if path else lookup.read_dice(dice).recipe
        parsed = json.dumps([origin, given, times], separators=TIGHT)
        lines.append(f"{name}\t{request}\t{parsed}")
    return [line.encode() for line in lines]
