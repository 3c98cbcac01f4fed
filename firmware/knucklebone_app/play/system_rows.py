"""The rows of the list of systems: the pack's titles, with those of other files among them."""

from __future__ import annotations

from collections import namedtuple

from knucklebone.pack import FURTHER, PACK, ROW, lines_of, pack_size

from ..storage.library import PLAIN_DICE, TITLES, Unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .desk import Desk

    # Fields with tabs between, or the number of a row of the pack, which takes no room. That is
    # negative for a further title.
    Row = Any

_LOWER_CASE = bytes(range(256)).lower()  # of each byte
_ANY_DICE = "Any dice: keep, explode, targets and repeats"
# A heading has only its title. In the pack, `about` is where its help is; elsewhere, the help.
Fields = namedtuple("Fields", "title identifier about mark")


def _index_row(number: int) -> bytes:
    with open(PACK, "rb") as file:
        file.seek(abs(number) * ROW)
        return file.read(ROW)


def fields_of(row: Row) -> Fields:
    if isinstance(row, int):
        row = _index_row(row).decode()
    return Fields(*(row + "\t\t\t").split("\t")[:4])


def title_of(row: Row) -> str:
    """With half the garbage of `fields_of`."""
    if isinstance(row, int):
        line = _index_row(row)
        return line[: line.find(b"\t")].decode()
    return row.partition("\t")[0]


def help_for(row: Row) -> str:
    if not isinstance(row, int):
        return fields_of(row).about
    lines = lines_of(_index_row(row))
    next(lines)  # its checksum
    text = next(lines).decode()
    lines.close()
    return text


def every_system(desk: Desk, wanted: list[bytes]) -> Iterator[tuple[Row, bytes]]:
    """By title: each row and its id, which may be blank if it is not among the `wanted`."""
    library = desk.library
    if library.titles is None and (library.texts or library.strays):
        raise Unread(TITLES, "the list of systems")
    yield _own_row(f"Plain dice\t{PLAIN_DICE}\t{_ANY_DICE}\t".encode())
    others = [line for block in library.titles or () for line in block.split(b"\n")[:-1]]
    others.sort(key=bytes.lower)
    replaced, row = encoded(library.texts), bytearray(ROW)
    # A board is slow to copy an id out of every row.
    initials = {name[0] for name in wanted + replaced}
    if number := pack_size():
        with open(PACK, "rb") as file:
            file.seek((number + 1) * ROW)
            while file.readinto(row) and (tab := row.find(b"\t")) > 0:
                number += 1
                while others and _comes_before(others[0], row):
                    yield _own_row(others.pop(0))
                identifier = b""
                if row[tab + 1] in initials:
                    identifier = bytes(row[tab + 1 : row.find(b"\t", tab + 1)])
                if identifier not in replaced:
                    yield -number if row[-1] == FURTHER else number, identifier
    yield from map(_own_row, others)


def _comes_before(line: bytes, row: bytearray) -> bool:
    """In either case. Copies in lower case would leave enough garbage for a collection."""
    for at in range(min(len(line), ROW)):
        ours, theirs = _LOWER_CASE[line[at]], _LOWER_CASE[row[at]]
        if ours != theirs:
            return ours < theirs
    return False


def _own_row(line: bytes) -> tuple[Row, bytes]:
    return line.decode(), line.split(b"\t", 2)[1]


def is_further(row: Row) -> bool:
    if isinstance(row, int):
        return row < 0
    return bool(fields_of(row).mark.strip())


def encoded(names: list[str]) -> list[bytes]:
    return [name.encode() for name in names]
