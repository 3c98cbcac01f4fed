"""A scrolling list, which most screens are."""

from __future__ import annotations

from ..draw.lists import CHOSEN, HEADING, PLAIN, draw_help, draw_row
from ..draw.style import LINE
from ..session.place import HOME
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..draw.canvas import Canvas
    from ..play.desk import Desk
    from ..session.place import Place

_LEAP = 7  # rows


class Listing(Screen):
    """A subclass sets `title` and `count`, and overrides `row`, `choose` and what else it needs."""

    title = ""
    count = cursor = help_rows = 0
    parent = HOME  # where back goes
    has_cursor = back_at_once = True
    _top = 0
    _editing = False

    def bookmark(self) -> tuple:
        return self.cursor, self._top, self._editing

    def resume(self, bookmark: Sequence) -> None:
        cursor, self._top, editing = bookmark
        if cursor < self.count and not self.is_heading(cursor):  # a file may have changed
            self.cursor, self._editing = cursor, editing and self.is_dial(cursor)

    def row(self, at: int) -> tuple[str, str]:
        """The text at the row's left and at its right."""
        raise NotImplementedError

    def choose(self, at: int) -> Place | None:
        raise NotImplementedError

    def is_heading(self, at: int) -> bool:
        return False

    def is_dial(self, at: int) -> bool:
        return False

    def turn(self, at: int, step: int) -> None:
        raise NotImplementedError

    def help(self) -> str:
        return ""

    def confirms(self) -> str:
        """What the roll button does here."""
        if self._editing:
            return "Done"
        if self.is_dial(self.cursor):
            return "Change"
        return "Open"

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % self.count
        direction = 1 if step > 0 else -1
        while self.is_heading(self.cursor):
            self.cursor = (self.cursor + direction) % self.count

    def leap(self, direction: int) -> None:
        """Left or right on a row that is no dial."""
        if self.count > 2 * _LEAP:
            self.move(direction * _LEAP)
        else:
            self.move(0)

    def press(self, button: str) -> Place | None:
        at = self.cursor
        step = -1
        if button in ("down", "right"):
            step = 1
        if self._editing and button in ("roll", "back"):
            self._editing = False
        elif button == "back":
            return self.parent
        elif button == "menu":
            return HOME
        elif button == "roll":
            self._editing = self.is_dial(at)
            if not self._editing:
                return self.choose(at)
        elif button not in ("up", "down", "left", "right"):
            pass
        elif self._editing or (button in ("left", "right") and self.is_dial(at)):
            if button in ("up", "down"):
                step = -step  # up goes back through the rows, but raises a dial
            self.turn(at, step)
        elif not self.has_cursor:
            self._top += step
        elif button == "up" or button == "down":
            self.move(step)
        else:
            self.leap(step)
        return None

    def draw(self, canvas: Canvas) -> None:
        pitch = top = LINE
        if canvas.roomy:
            pitch, top = LINE + 2, 12
        hints = canvas.roomy or self.session.note or not self.help_rows and self.count < 6
        bottom = canvas.height - LINE * (self.help_rows + bool(hints)) - (pitch - LINE)
        rows = (bottom - top) // pitch
        first = self.cursor
        if first and self.is_heading(first - 1):
            first -= 1
        if self.has_cursor and not self._top <= first <= self.cursor < self._top + rows:
            # A screenful at a time, so that most moves repaint only two rows.
            if self.cursor < self._top:
                first = self.cursor - rows + 1
            self._top = first
        self._top = max(0, min(self._top, self.count - rows))
        more, goes_round = "", self.has_cursor and rows < self.count
        if goes_round or self._top:
            more = "▲"
        if goes_round or self._top + rows < self.count:
            more += "▼"
        canvas.header(self.title, more)
        for at in range(self._top, min(self.count, self._top + rows)):
            left, right = self.row(at)
            kind = PLAIN
            if self.has_cursor and at == self.cursor:
                kind = CHOSEN
                if self.is_dial(at):
                    if self._editing:
                        right = "▲▼ " + right
                    elif not self.desk.few_buttons:
                        right = f"◀ {right} ▶"
            if self.is_heading(at):
                kind = HEADING
            draw_row(canvas, top, pitch, left, right, kind)
            top += pitch
        if self.help_rows:
            draw_help(canvas, bottom, self.help_rows, self.help())
        if hints:
            canvas.footer(self.session.note or button_hints(self.desk, self.confirms()))


class Message(Listing):
    """A few paragraphs."""

    has_cursor = False

    def __init__(self, desk: Desk, title: str, paragraphs: list[str], parent: Place) -> None:
        super().__init__(desk)
        self.title, self.parent = title, parent
        self._lines = [text for text in paragraphs if text]

    def row(self, at: int) -> tuple[str, str]:
        return self._lines[at], ""

    def confirms(self) -> str:
        return "OK"

    def choose(self, at: int) -> Place | None:
        return self.parent

    def draw(self, canvas: Canvas) -> None:
        if not self.count:
            room = canvas.width - 4
            self._lines = [line for text in self._lines for line in canvas.small.wrap(text, room)]
            self.count = len(self._lines)
        super().draw(canvas)


def button_hints(desk: Desk, confirms: str) -> str:
    labels = desk.labels
    back = labels.get("back") or "Hold " + labels["roll"]
    if back == "Back":  # buttons named for what they do
        return f"{labels['roll']}: {confirms}"
    return f"{labels['roll']} {confirms}  {back} Back"
