"""One payload, kept in `microcontroller.nvm` as a chain of records of which the last counts.

A record is, little-endian and in every version: b"KB", the version (1 byte), 0xFFFF less the
payload's length (2), the CRC-32 of those five bytes and the payload (4), the payload, and a
zero byte, the seal. Erased flash reads 0xFF, so a record that a power cut left unfinished has no
seal, and its half-written length still reaches past all that was written.

The writing half is always loaded: a save on the way out of a reload cannot trust the drive.
"""

from __future__ import annotations

import struct
from binascii import crc32

from knucklebone.errors import KnuckleboneError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
_VERSION_AT = 2
_HEADER = 9
_OVERHEAD = 10
_ERASED = 0xFF


def _header(version: int, pieces: tuple) -> bytes:
    start = struct.pack("<2sBH", b"KB", version, 0xFFFF - sum(map(len, pieces)))
    crc = crc32(start)
    for piece in pieces:
        crc = crc32(piece, crc)
    return start + struct.pack("<I", crc)


class Store:
    """`appends` says that a write into erased bytes needs no erase. With no nvm, none is kept."""

    scratch: Any = b""  # a block that a save may overwrite, if it can get no other

    def __init__(self, nvm: Any, appends: bool) -> None:
        self.newer = False  # a later version wrote the memory
        self.damaged = False  # the memory held something, but nothing that could be trusted
        self._nvm = nvm
        self._appends = appends
        self._kept = b""  # the last record's header
        self._end = -1  # of the chain, once it has been read
        self._clean = False  # only erased bytes follow the chain

    def load(self) -> memoryview | None:
        """The last payload saved, if any: a view of the one block that reading takes."""
        if self._nvm is None:
            return None
        size = len(self._nvm)
        memory = self._nvm[0:size]
        latest = None
        start = 0
        while start + _OVERHEAD <= size and memory[start] != _ERASED:
            version, shortfall, crc = struct.unpack_from("<BH4s", memory, start + _VERSION_AT)
            first = start + _HEADER
            stated = first + 0xFFFF - shortfall
            # Should the length be damaged, the first zero is the seal, as text holds none.
            for seal in (stated, memory.find(b"\0", first)):
                payload = memoryview(memory)[first:seal]
                header = _header(version, (payload,))
                if 0 < seal < size and header.endswith(crc):
                    self.newer = self.newer or version > VERSION
                    latest = payload if version == VERSION else None
                    self._kept = header
                    break
            else:
                seal = stated
                if seal >= size:
                    break
                if memory[seal] != _ERASED:
                    latest = None  # damaged after it was finished, so the one before is out of date
            start = seal + 1
        self._end = start
        self._clean = memory.count(b"\xff", start) == size - start
        # Data past a broken link may have been a later record.
        if latest is None or self.newer or (self._appends and not self._clean):
            blank = size in (memory.count(b"\xff"), memory.count(b"\0"))
            self.damaged = not (blank or self.newer)
            self._kept = b""
            return None
        return latest

    def require_room(self, length: int) -> None:
        if self._nvm is not None and length + _OVERHEAD > len(self._nvm):
            raise KnuckleboneError("Memory full: delete a preset to make room")

    def save(self, *pieces: bytes | memoryview) -> None:
        """Keep the pieces as one payload, unless it is kept already or the memory is `newer`."""
        if self._end < 0:
            self.load()
        length = sum(map(len, pieces))
        self.require_room(length)
        header = _header(VERSION, pieces)
        if self._nvm is None or self.newer or header == self._kept:
            return
        size = len(self._nvm)
        start = self._end
        written = length = length + _OVERHEAD
        if not (self._appends and self._clean and start + length <= size):
            # The chip would write back any old record that this write does not cover.
            written = max(length, start if self._clean else size)
            start = 0
        record = self.scratch[:written] if len(self.scratch) >= written else bytearray(written)
        record[length - 1] = at = 0  # the seal
        for piece in (header,) + pieces:
            record[at : at + len(piece)] = piece
            at += len(piece)
        for at in range(length, written):
            record[at] = _ERASED
        self._kept, self._clean = b"", False  # in case the write fails
        self._nvm[start : start + written] = record
        self._kept, self._clean, self._end = header, True, start + length
