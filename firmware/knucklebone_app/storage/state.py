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
_TEXTS = 9  # the last is for the presets alone
_FOR_PRESETS = 900  # bytes, set aside at power-on: later there may be no such block
_BITE = 256  # bytes of the payload that are copied at once


def _text_for(section: bytes) -> int:
    return _TEXTS - 1 if section == PRESETS.encode() else sum(section) % (_TEXTS - 1)


class State:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved = SAVED
        # A few texts: one would soon be too long for a crowded heap, and many would fragment it.
        self._texts = [bytearray(b"\n") for _ in range(_TEXTS - 1)] + [bytearray(_FOR_PRESETS)]
        self._texts[-1][:] = b"\n"  # a board keeps the room
        payload = store.load()
        self.restored = payload is not None
        if payload:
            rest = b""
            for at in range(0, len(payload) + _BITE, _BITE):
                lines = (rest + (bytes(payload[at : at + _BITE]) or b"\n")).split(b"\n")
                rest = lines.pop()
                for line in lines:
                    if line:
                        text = self._texts[_text_for(line.partition(b"\t")[0])]
                        text[len(text) :] = line + b"\n"

    def _find(self, section: str) -> tuple[bytearray, int, int]:
        """The text for a section's line; and the line's first tab and its newline, or else -1."""
        name = section.encode()
        text = self._texts[_text_for(name)]
        start = text.find(b"\n" + name + b"\t")
        if start < 0:
            return text, -1, -1
        return text, start + len(name) + 1, text.find(b"\n", start + 1)

    def names(self, prefix: str) -> list[str]:
        """The sections that start with `prefix`, by their whole names, in order."""
        names, key = [], b"\n" + prefix.encode()
        for text in self._texts:
            at = 0
            while 0 < (at := text.find(key, at) + 1) < len(text):
                names.append(_between(text, at, text.find(b"\n", at)))
        return sorted(names)

    def section(self, section: str) -> dict[str, str]:
        text, at, stop = self._find(section)
        entries = {}
        while 0 <= at < stop:
            name, _, entries[name] = _between(text, at + 1, stop).partition("=")
            at = text.find(b"\t", at + 1, stop)
        return entries

    def get(self, section: str, name: str, default: str = "") -> str:
        text, start, stop = self._find(section)
        key = b"\t" + name.encode() + b"="
        at = text.find(key, start, stop)
        return default if at < 0 else _between(text, at + len(key), stop)

    def put(self, section: str, name: str, value: object, urgency: int) -> None:
        """Keep a value, or forget it if it is ''. Raises, changing nothing, if memory is full."""
        if self.get(section, name) != str(value):
            insist(self._put, section, name, value)
            self.unsaved = max(self.unsaved, urgency)

    def _put(self, section: str, name: str, value: object) -> None:
        """In place, and in the order of the names."""
        text, first, stop = self._find(section)
        entry = f"\t{name}={value}".encode() if value != "" else b""
        start = end = first
        while end < stop:
            other = _between(text, end + 1, stop)
            if other.partition("=")[0] > name:
                break
            end += len(other.encode()) + 1
            start = start if other.startswith(name + "=") else end
        if first < 0:
            start = end = len(text)
            entry = section.encode() + entry + b"\n"
        elif not entry and (start, end) == (first, stop):
            start, end = first - len(section.encode()), stop + 1
        # The texts share their opening newline in the payload.
        size = sum(map(len, self._texts)) - (_TEXTS - 1)
        self.store.require_room(size + len(entry) - (end - start))
        text[start:end] = entry

    def forget(self, section: str) -> None:
        for name in self.section(section):
            self.put(section, name, "", SOON)

    def save(self) -> None:
        if self.unsaved:
            self.store.save(b"\n", *[memoryview(text)[1:] for text in self._texts])
            self.unsaved = SAVED


def _between(text: bytearray, start: int, stop: int) -> str:
    """From `start` to the next tab, or to `stop`."""
    tab = text.find(b"\t", start, stop)
    return bytes(text[start : stop if tab < 0 else tab]).decode()
