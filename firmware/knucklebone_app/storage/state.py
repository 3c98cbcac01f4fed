"""Named values in named sections, so that nothing has a position.

The payload is UTF-8, a line a section: its name, then a tab before each name=value.
"""

from __future__ import annotations

from knucklebone.errors import KnuckleboneError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Store

SAVED, LATER, SOON, NOW = 0, 1, 2, 3  # how badly a save is wanted
OPTIONS, PRESETS, SETTINGS, COUNTERS = "options", "presets", "system ", "counters "
DECKS, FIGHT = "decks", "fight"
HIDDEN = "hidden"  # among the options
EVERYONE = "*"  # the character whose counters the whole table shares


class StateFull(KnuckleboneError):
    pass


class State:
    unsaved = SAVED

    def __init__(self, store: Store, payload: bytes) -> None:
        self.store = store
        self.text = bytearray(payload)
        self.journal: list[tuple[str, str, str]] = []  # each section, name and what it held
        self.longest = 0  # that the text has tried to be, since the last commit
        if not payload.endswith(b"\n"):
            self.text.extend(b"\n")

    def _line(self, section: str) -> tuple[int, int]:
        """The places of its first tab and its newline, or else -1."""
        key = f"\n{section}\t".encode()
        start = self.text.find(key)
        if start < 0:
            return -1, -1
        return start + len(key) - 1, self.text.find(b"\n", start + 1)

    def _up_to_tab(self, start: int, stop: int) -> str:
        tab = self.text.find(b"\t", start, stop)
        return bytes(self.text[start : stop if tab < 0 else tab]).decode()

    def names(self, prefix: str) -> list[str]:
        """The sections that start with `prefix`, by their whole names, in order."""
        names, key, at = [], b"\n" + prefix.encode(), 0
        while 0 < (at := self.text.find(key, at) + 1) < len(self.text):
            names.append(self._up_to_tab(at, self.text.find(b"\n", at)))
        return sorted(names)

    def section(self, section: str) -> dict[str, str]:
        at, stop = self._line(section)
        entries = {}
        while 0 <= at < stop:
            name, _, entries[name] = self._up_to_tab(at + 1, stop).partition("=")
            at = self.text.find(b"\t", at + 1, stop)
        return entries

    def get(self, section: str, name: str, default: str = "") -> str:
        first, stop = self._line(section)
        key = f"\t{name}=".encode()
        at = self.text.find(key, first, stop)
        return default if at < 0 else self._up_to_tab(at + len(key), stop)

    def put(self, section: str, name: str, value: object, urgency: int) -> None:
        """Keep a value, or forget it if it is ''. Raises, changing nothing, if memory is full."""
        before = self.get(section, name)
        if before != str(value):
            self.journal.append((section, name, before))
            self._write(section, name, value)
            self.unsaved = max(self.unsaved, urgency)

    def forget(self, section: str, urgency: int) -> None:
        for name in self.section(section):
            self.put(section, name, "", urgency)

    def roll_back(self) -> None:
        while self.journal:
            section, name, before = self.journal[-1]
            if self.get(section, name) != before:
                self._write(section, name, before)
            self.journal.pop()

    def _write(self, section: str, name: str, value: object) -> None:
        text, key = self.text, f"\t{name}=".encode()
        entry = b"" if value == "" else key + str(value).encode()
        first, stop = self._line(section)
        start = text.find(key, first, stop)
        if first < 0:
            start = end = len(text)
            entry = section.encode() + entry + b"\n"
        elif start < 0:
            start = end = stop
        else:
            end = text.find(b"\t", start + 1, stop)
            if end < 0:
                end = stop
            if not entry and start == first and end == stop:
                start, end = first - len(section.encode()), stop + 1
        length = len(text) + len(entry) - (end - start)
        if not self.store.has_room(length):
            raise StateFull("Memory full: delete a preset to make room")
        self.longest = max(self.longest, length)
        text[start:end] = entry

    def save(self) -> None:
        if self.unsaved:
            self.unsaved = NOW  # should this fail
            self.store.save([self.text])
            self.unsaved = SAVED
