"""The list of systems, with the table's own and the last played on top; and choosing those."""

from __future__ import annotations

from ..play.choosing import choose_system
from ..play.system_rows import encoded, every_system, fields_of, help_for, is_further, title_of
from ..session.place import HOME, to
from ..storage.library import MOST_HOUSE_RULES
from ..storage.state import HIDDEN, LATER, OPTIONS
from .listing import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..draw.canvas import Canvas
    from ..play.desk import Desk
    from ..play.system_rows import Row
    from ..session.place import Place

_SHOW_OR_HIDE = "Show or hide games\t\tKeep only your table's games in this list"
_CHOOSE = "Choose your games\t\tThose that your table plays come first in this list"
_GAMES = "games"  # among the options
_FEW = 6  # a list this short needs no recent games on top
_LONG = 28  # rows; a shorter list leaps as any other does
_SHORTEST_LEAP = 3


def _ids_in(desk: Desk, option: str) -> list[str]:
    return [name for name in desk.session.state.get(OPTIONS, option).split("|") if name]


def playing(identifier: str) -> Place:
    """The game opens once the list is gone, so that the two need not fit at once."""
    return to("systems", "", False, identifier)


def _toggled(names: list[str], name: str) -> list[str]:
    if name in names:
        return [other for other in names if other != name]
    return names + [name]


class _LongList(Listing):
    """Left and right leap a quarter of the list, and a third as far each time that they turn back.
    So a few presses close in on any row."""

    _stride = 0  # of the last leap, with its sign, until any other press

    def bookmark(self) -> tuple:
        return super().bookmark() + (self._stride,)

    def resume(self, bookmark: Sequence) -> None:
        super().resume(bookmark[:3])
        self._stride = bookmark[-1]

    def press(self, button: str) -> Place | None:
        if button == "more":  # a long up, on three buttons
            button = "left"
        elif button != "left" and button != "right":
            self._stride = 0
        return super().press(button)

    def leap(self, direction: int) -> None:
        if self.count < _LONG:
            super().leap(direction)
            return
        rows = abs(self._stride) or self.count // 4
        if self._stride * direction < 0:
            rows = max(_SHORTEST_LEAP, rows // 3)
        self._stride = rows * direction
        self.move(self._stride)


class Systems(_LongList):
    title = "Systems"
    parent = to("menu", "systems")
    help_rows = 2
    _help = ""
    _helped = -1  # the row that it is for

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        if len(desk.library.house_rules) > MOST_HOUSE_RULES:
            self.title = f"First {MOST_HOUSE_RULES} house rules only"
        current = desk.session.identifier.encode()
        hidden, games = encoded(_ids_in(desk, HIDDEN)), encoded(_ids_in(desk, _GAMES))
        played = [name for name in encoded(_ids_in(desk, "recent")) if name not in games]
        ours: list[Row] = []
        rows: list[Row] = []
        found = {}
        notable = games + played + [current]
        for row, identifier in every_system(desk, hidden + notable):
            if identifier in hidden:
                continue
            if identifier in notable and not is_further(row):
                found[identifier] = row
                if identifier in games:
                    ours.append(row)
                    continue
            rows.append(row)
        recent = [found[name] for name in played if name in found and len(rows) > _FEW]
        self._rows: list[Row] = [_CHOOSE]
        if ours:
            self._rows += ["Your games"] + ours
        if recent:
            self._rows += ["Last played"] + recent
        if rows and (ours or recent):
            if ours:
                self._rows.append("Other games")
            else:
                self._rows.append("All games")
        rows.append(_SHOW_OR_HIDE)
        self._rows += rows
        self._current = found.get(current)
        self.count = len(self._rows)
        if self._current is None:
            self.move(1)
        else:
            self.cursor = self._rows.index(self._current)

    def row(self, at: int) -> tuple[str, str]:
        mark = "✓" if self._rows[at] == self._current else ""
        return title_of(self._rows[at]), mark

    def is_heading(self, at: int) -> bool:
        row = self._rows[at]
        return isinstance(row, str) and "\t" not in row

    def draw(self, canvas: Canvas) -> None:
        if self._helped != self.cursor:
            self._help = help_for(self._rows[self.cursor])
            self._helped = self.cursor
        super().draw(canvas)

    def help(self) -> str:
        return self._help

    def confirms(self) -> str:
        if self._rows[self.cursor] in (_CHOOSE, _SHOW_OR_HIDE):
            return "Open"
        return "Play"

    def choose(self, at: int) -> Place:
        identifier = fields_of(self._rows[at]).identifier
        if identifier:
            return playing(identifier)
        if at:
            return to("systems", HIDDEN)
        return to("systems", _GAMES)


class ShowOrHide(_LongList):
    title = "Show or hide games"
    parent = to("systems")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rows = [row for row, _ in every_system(desk, []) if not is_further(row)]
        self._hidden = _ids_in(desk, HIDDEN)
        self.count = len(self._rows) + 1

    def row(self, at: int) -> tuple[str, str]:
        if not at:
            action = "• Show all" if self._hidden else "• Hide all"
            return action, ""
        fields = fields_of(self._rows[at - 1])
        if fields.identifier in self._hidden:
            return fields.title, "hidden"
        return fields.title, "✓"

    def confirms(self) -> str:
        return "Change"

    def choose(self, at: int) -> None:
        if at:
            hidden = _toggled(self._hidden, fields_of(self._rows[at - 1]).identifier)
        elif self._hidden:
            hidden = []
        else:
            hidden = [fields_of(row).identifier for row in self._rows]
        self.session.state.put(OPTIONS, HIDDEN, "|".join(hidden), LATER)
        self._hidden = hidden


class ChooseGames(_LongList):
    title = "What do you play?"

    def __init__(self, desk: Desk, is_first_start: bool) -> None:
        super().__init__(desk)
        hidden = encoded(_ids_in(desk, HIDDEN))
        self._rows = [row for row, name in every_system(desk, hidden) if name not in hidden]
        self._games, self._is_first_start = _ids_in(desk, _GAMES), is_first_start
        self.count = len(self._rows) + 1
        self._find_way_on()

    def _find_way_on(self) -> None:
        """The first start goes on to the first game that was ticked."""
        if not self._is_first_start:
            self.parent = to("systems")
        elif self._games:
            self.parent = playing(self._games[0])
        else:
            self.parent = HOME

    def row(self, at: int) -> tuple[str, str]:
        if not at:
            return "• Done", f"{len(self._games)} chosen"
        fields = fields_of(self._rows[at - 1])
        if fields.identifier in self._games:
            return fields.title, "✓"
        return fields.title, ""

    def confirms(self) -> str:
        if self.cursor:
            return "Tick"
        return "Done"

    def choose(self, at: int) -> Place | None:
        if not at:
            return self.parent
        row = self._rows[at - 1]
        fields = fields_of(row)
        games = _toggled(self._games, fields.identifier)
        if is_further(row):
            self.session.note = help_for(row)
        self.session.state.put(OPTIONS, _GAMES, "|".join(games), LATER)
        self._games = games
        self._find_way_on()
        return None


def open_screen(
    desk: Desk, option: str = "", is_first_start: bool = False, system: str = ""
) -> Listing | Place:
    """`option` names a list of games to change, and `system` is one to play from now on."""
    if system:
        choose_system(desk, system)
        return HOME
    if option == _GAMES:
        return ChooseGames(desk, is_first_start)
    if option:
        return ShowOrHide(desk)
    return Systems(desk)
