"""The last rolls, newest first. Any of them can be rolled again, and all can be printed."""

from __future__ import annotations

from ..play.history import (
    CHARACTER,
    DETAIL,
    DICE,
    REQUEST,
    TITLE,
    VERDICT,
)
from ..play.opening import pick_again
from ..play.secrecy import history_entry
from ..routes import to
from .listing import Listing, Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..play.session import Session
    from ..routes import Destination

_MENU = to("menu", "history")


def _csv_cell(text: str) -> str:
    """A spreadsheet takes a cell that starts with = + - or @ for a formula, but for a '."""
    is_number = text[text[:1] == "-" :].isdigit()
    guard = "'" if text.lstrip()[:1] in ("=", "+", "-", "@") and not is_number else ""
    for code in text.encode():
        text = text.replace(chr(code), "") if code < ord(" ") else text
    return '"' + guard + text.replace('"', '""') + '"'


def print_csv(session: Session) -> None:
    print("number,character,name,roll,verdict,details,dice")
    last = session.history.count
    for number in range(session.history.first, last + 1):
        fields = history_entry(session, number)
        cells = [fields[at] for at in (CHARACTER, TITLE, REQUEST, VERDICT, DETAIL, DICE)]
        print(",".join([str(number)] + [_csv_cell(cell) for cell in cells]))


class History(Listing):
    title = "History"
    parent = _MENU
    help_rows = 2

    def __init__(self, session: Session, number: int) -> None:
        super().__init__(session)
        self._last = session.history.count
        self._rolls = self._last - session.history.first + 1
        self.count = self._rolls + 1
        self.cursor = self._last - number if number else 0

    def row(self, at: int) -> tuple[str, str]:
        if at == self._rolls:
            return "• Print to the computer", ""
        fields = history_entry(self.session, self._last - at)
        who = fields[CHARACTER] and fields[CHARACTER] + ": "
        return f"#{self._last - at} {who}{fields[TITLE]}", fields[VERDICT]

    def help(self) -> str:
        if self.cursor == self._rolls:
            return "As CSV, on the USB serial console"
        fields = history_entry(self.session, self._last - self.cursor)
        return " · ".join([text for text in (fields[DICE], fields[REQUEST]) if text]) or "Hidden"

    def choose(self, at: int) -> Destination | None:
        if at < self._rolls:
            return to("history", self._last - at, True)
        print_csv(self.session)
        self.session.note = f"Printed {self._rolls} rolls"
        return None


class Entry(Message):
    def __init__(self, session: Session, number: int, parent: Destination) -> None:
        fields, self._pick = history_entry(session, number), pick_again(session, number)
        paragraphs = [fields[VERDICT], fields[DETAIL]]
        for label, at in (("Dice", DICE), ("Roll", REQUEST), ("Character", CHARACTER)):
            paragraphs.append(fields[at] and f"{label}: {fields[at]}")
        origin, given, _ = self._pick.parsed
        if type(origin) is list and fields[REQUEST]:
            from knucklebone.model.plain_words import in_words

            words = in_words(origin, False, int(given.get("house") == "d6"))
            paragraphs.append("" if words == fields[REQUEST] else words)
        super().__init__(session, f"#{number} {fields[TITLE]}", paragraphs, parent)

    def confirms(self) -> str:
        return "Again"

    def choose(self, at: int) -> Destination:
        return to("roll", self._pick, "roll")


def open_screen(
    session: Session, number: int = 0, whole: bool = False, parent: Destination | None = None
) -> Listing:
    if not session.history.count:
        return Message(session, "History", ["No rolls yet."], _MENU)
    if whole and number >= session.history.first:
        return Entry(session, number, parent or to("history", number))
    return History(session, 0 if whole else number)
