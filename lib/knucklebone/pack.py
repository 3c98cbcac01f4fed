"""The built-in systems as `knucklebone flash` packs them: in one file, and needing no parser.

The pack starts with an index: its signature and the number of systems, then for each its name, its
id, its start and the start of its side rolls, with tabs after them. The list of systems follows, in
the order of its titles, and ends in a blank row. Its rows have a title, an id and a start. Each of
all these is padded to one ROW, and that of a further title ends in the byte FURTHER.

From a start come lines, each after its length, and an empty one. A system's are the checksum of its
text, its help and its packed lines. Its side rolls' are as `play.side_rolls` returns them.
"""

from __future__ import annotations

from .model.packed import unpack
from .paths import BUILT_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .model.system import System

PACK = BUILT_IN + ".pack"
SIGNATURE = b"KP4"
FURTHER = ord("+")
ROW = 64  # bytes
GAMES = "the games"  # no id has a space; the lines of this row are the ids that the list shows
SYSTEM, SIDE_ROLLS = 2, 3  # the fields of a row that are starts


def pack_size() -> int:
    try:
        with open(PACK, "rb") as file:
            signature, count = file.read(ROW).split()
        if signature == SIGNATURE:
            return int(count)
        return 0
    except (OSError, ValueError):
        return 0  # not flashed


def row_for(identifier: str) -> bytes:
    """Its row of the index, or an empty one. The others leave no garbage."""
    size, row, key = pack_size(), bytearray(ROW), f"\t{identifier}\t".encode()
    if size:
        with open(PACK, "rb") as file:
            file.seek(ROW)
            for _ in range(size):
                file.readinto(row)
                if row.find(key) >= 0:
                    return bytes(row)
    return b""


def lines_of(row: bytes, field: int = SYSTEM) -> Generator[bytes, None, None]:
    with open(PACK, "rb") as file:
        file.seek(int(row.split(b"\t")[field]))
        while line := file.read(int.from_bytes(file.read(2), "little")):
            yield line


def read_packed(row: bytes, identifier: str, with_notes: bool) -> tuple[System, int]:
    """A system and its checksum."""
    lines = lines_of(row)
    edition = int(next(lines))
    next(lines)  # its help
    system = unpack(lines, identifier, identifier + ".txt", with_notes)
    lines.close()
    return system, edition
