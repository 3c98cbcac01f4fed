"""What survives power-off: named values in named sections, so that nothing has a position.

The payload is UTF-8, a line a section: its name, then a tab before each name=value.
"""

from __future__ import annotations

from ..heap.room import insist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Store

SAVED, LATER, SOON = 0, 1, 2  # how badly a save is wanted
OPTIONS, PRESETS, SETTINGS, COUNTERS = "options", "presets", "system ", "counters "
EVERYONE = "*"  # the character whose counters the whole table shares
_TEXTS = 8
_BITE = 256  # bytes of the payload that are copied at once


class State:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved = SAVED
        # A few texts: one would soon be too long for a crowded heap, and many would fragment it.
        self.texts = [b"\n"] * _TEXTS
        payload = store.load()
        self.restored = payload is not None
        if payload:
            rest = b""
            for at in range(0, len(payload) + _BITE, _BITE):
                lines = (rest + (bytes(payload[at : at + _BITE]) or b"\n")).split(b"\n")
                rest = lines.pop()
                for line in lines:
                    if line:
                        self.texts[sum(line.partition(b"\t")[0]) % _TEXTS] += line + b"\n"

    def _find(self, section: str) -> tuple[int, int, int]:
        """Which text holds a section's line, and where the line starts and stops, if only to be."""
        name = section.encode()
        which = sum(name) % _TEXTS
        text = self.texts[which]
        start = text.find(b"\n" + name + b"\t") + 1 or len(text)
        return which, start, text.find(b"\n", start) + 1 or start

    def names(self, prefix: str) -> list[str]:
        """The sections that start with `prefix`, by their whole names, in order."""
        lines = (line for text in self.texts for line in text.split(b"\n") if line)
        names = (line.partition(b"\t")[0].decode() for line in lines)
        return sorted([name for name in names if name.startswith(prefix)])

    def section(self, section: str) -> dict[str, str]:
        which, start, stop = self._find(section)
        entries = {}
        for entry in self.texts[which][start : stop - 1].split(b"\t")[1:]:
            name, _, value = entry.decode().partition("=")
            entries[name] = value
        return entries

    def get(self, section: str, name: str, default: str = "") -> str:
        which, start, stop = self._find(section)
        text = self.texts[which]
        key = b"\t" + name.encode() + b"="
        at = text.find(key, start, stop)
        return default if at < 0 else text[at + len(key) : stop - 1].partition(b"\t")[0].decode()

    def put(self, section: str, name: str, value: object, urgency: int) -> None:
        """Keep a value, or forget it if it is ''. Raises, changing nothing, if memory is full."""
        insist(self._put, section, name, value, urgency)

    def _put(self, section: str, name: str, value: object, urgency: int) -> None:
        entries = self.section(section)
        if entries.pop(name, "") != str(value):
            if value != "":
                entries[name] = str(value)
            line = [f"\t{key}={entries[key]}".encode() for key in sorted(entries)]
            self._replace(section, line and [section.encode()] + line + [b"\n"], urgency)

    def forget(self, section: str) -> None:
        if self.section(section):
            self._replace(section, [], SOON)

    def _replace(self, section: str, line: list[bytes], urgency: int) -> None:
        which, start, stop = self._find(section)
        old = self.texts[which]
        new = b"".join([old[:start]] + line + [old[stop:]])
        # The texts share their opening newline in the payload.
        self.store.require_room(sum(map(len, self.texts)) - (_TEXTS - 1) + len(new) - len(old))
        self.texts[which] = new
        self.unsaved = max(self.unsaved, urgency)

    def save(self) -> None:
        if self.unsaved:
            self.store.save(b"\n", *[memoryview(text)[1:] for text in self.texts])
            self.unsaved = SAVED
