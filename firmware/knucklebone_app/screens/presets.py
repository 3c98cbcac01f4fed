"""The grid of presets, recent rolls, side rolls and dice. The arrows run on from page to page."""

from __future__ import annotations

import json

from knucklebone.model.setting import caption

from ..draw.grid import COLUMNS, ROWS, draw_cell
from ..draw.style import LINE, TEXT
from ..play.guest import bring_back, guest_of
from ..play.opening import current_game, put_in_front
from ..play.options import SLOTS
from ..play.presets import (
    name_to_show,
    nameless_pick,
    save,
    saved_name,
    saved_pick,
    typed_groups,
    typed_pick,
)
from ..play.side_rolls import side_rolls, with_json
from ..session.place import HOME, home_to_press, to
from ..storage.library import PLAIN_DICE, USUAL_DICE
from ..storage.state import PRESETS
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..draw.canvas import Canvas
    from ..play.desk import Desk
    from ..session.place import Place

_TYPED, _SAVED, _RECENT, _SIDE, _DICE = 0, 1, 2, 3, 4  # kinds of page
_CELLS = COLUMNS * ROWS
_NEW = "+"
_NONE_YET = "None yet\t"  # it keeps the place of the page of recent rolls


def _pages(desk: Desk, groups: list) -> list[tuple[int, str, list]]:
    """Each page's kind, heading and what its cells hold. Side rolls are read on turning to them."""
    pages: list[tuple[int, str, list]] = [
        (_TYPED, heading, presets[start : start + _CELLS])
        for heading, presets in groups
        for start in range(0, len(presets), _CELLS)
    ]
    saved = desk.session.state.section(PRESETS)
    filled = [slot for slot in range(SLOTS) if str(slot + 1) in saved]
    free = [slot for slot in range(SLOTS) if slot not in filled]
    pages.append((_SAVED, "Saved", filled + free[:1]))
    pages.append((_RECENT, "Recent", desk.session.recent.split("\n")[:-1] or [_NONE_YET]))
    pages.append((_SIDE, "", []))
    pages.append((_DICE, "Dice", USUAL_DICE.split()))
    return pages


def _in_words(preset: str) -> str:
    """Notation as it was typed; a game's settings as a player says them, or else its title."""
    _, request, parsed = preset.split("\t")
    origin, given, times = json.loads(parsed)
    if not isinstance(origin, str):
        return request
    words = _as_said(given) or _title(origin)
    if times > 1:
        return f"{times}x " + words
    return words


def _side_roll_in_words(preset: str) -> str:
    """From its text alone, as a house rule's may not have been read."""
    name, request, _ = preset.split("\t")
    if request[0].isdigit():
        return request
    pairs = [word.partition("=") for word in request.split()[1:]]
    return _as_said({key: value for key, _, value in pairs if key and value}) or name


def _as_said(given: dict) -> str:
    words = []
    for name in sorted(given):
        if len(name) < 3:  # such as DC
            label = name.upper()
        else:
            label = caption(name)
        words.append(f"{label} {given[name]}")
    return ", ".join(words)


def _title(identifier: str) -> str:
    from knucklebone.pack import row_for

    return row_for(identifier).decode().split("\t")[0] or caption(identifier)


class Grid(Screen):
    back_at_once = True

    def __init__(self, desk: Desk, groups: list) -> None:
        super().__init__(desk)
        self._pages = _pages(desk, groups)
        self._go(*desk.session.grid_place)
        self._column = self._cell % COLUMNS  # up and down come back to it after a short row

    def bookmark(self) -> tuple:
        return (self._column,)

    def resume(self, bookmark: Sequence) -> None:
        (self._column,) = bookmark

    def _go(self, page: int, cell: int, step: int = 1) -> None:
        """To that cell or the nearest. A game with no side rolls takes a `step` past their page."""
        self._page = page % len(self._pages)
        self._kind, self._heading, self._cells = self._pages[self._page]
        if self._kind == _SIDE:
            rolls = side_rolls(self.desk)
            if not rolls:
                self._go(page + step, cell)
                return
            self._heading, self._cells = rolls[0], rolls[1:]
        self._names = [self._name(held) for held in self._cells]
        # This is where a newcomer's grid opens.
        self._tells_of_side_rolls = self._names == [_NEW] and bool(side_rolls(self.desk))
        self._cell = min(cell, len(self._cells) - 1)

    def _name(self, held: Any) -> str:
        if self._kind == _SAVED:
            return saved_name(self.desk, held) or _NEW
        fields = held.split("\t")
        if self._kind == _RECENT:
            return name_to_show(self.desk, fields[0], fields[1])
        return fields[0]

    def press(self, button: str) -> Place | None:
        desk, session = self.desk, self.session
        if button == "back":
            if session.pick:
                desk.on_held_back = to("presets", -1, "", False, guest_of(session))
            put_in_front(desk, None)
            return HOME
        if button == "action:hold" and self._kind == _SAVED and self._names[self._cell] != _NEW:
            return to("saved presets", self._cells[self._cell], to("presets"))
        if button in ("roll", "action", "more"):
            cell = 0 if self._kind == _RECENT else self._cell
            session.grid_place = (self._page, cell)
            if button != "roll":
                button = ""
            return self._choose(button)
        if button == "menu" or button == "right" and desk.few_buttons:
            self._go(self._page + 1, 0)
            self._column = 0
        elif button != "action:hold":
            self._move(button)
        session.grid_place = (self._page, self._cell)
        return None

    def _move(self, button: str) -> None:
        cell, count = self._cell, len(self._cells)
        step = 1 if button in ("down", "right") else -1
        column, start = self._column, cell - cell % COLUMNS
        walks = self.desk.few_buttons or button in ("left", "right")  # through every cell
        if walks:
            target, column = cell + step, 0
        else:
            target = start + step * COLUMNS
        if 0 <= target < count:
            self._cell = min(target + column, count - 1)
        elif step > 0:
            self._go(self._page + 1, column)
        else:
            self._go(self._page - 1, _CELLS, -1)
            if not walks:
                self._cell = min(self._cell, self._cell - self._cell % COLUMNS + column)
        if walks:
            self._column = self._cell % COLUMNS

    def _choose(self, button: str) -> Place | None:
        desk, held = self.desk, self._cells[self._cell]
        if held == _NONE_YET:
            return None
        if self._kind == _TYPED:
            pick = typed_pick(desk, self._heading, held)
        elif self._kind == _SIDE:
            if held[-1] == "\t":
                return to("presets", self._cell, button, True)
            pick = typed_pick(desk, "", held)
        elif self._kind == _RECENT:
            pick = nameless_pick(desk, json.loads(held.rpartition("\t")[2]))
        elif self._kind == _DICE:
            pick = nameless_pick(desk, (PLAIN_DICE, {"die": held}, 1))
        elif self._names[self._cell] != _NEW:
            return to("presets", held, button)
        else:
            save(current_game(desk), held)
            self._pages = _pages(desk, typed_groups(desk.library))
            self._go(self._page, self._pages[self._page][2].index(held))
            desk.session.grid_place = (self._page, self._cell)
            return None
        put_in_front(desk, pick)
        return home_to_press(button)

    def draw(self, canvas: Canvas) -> None:
        desk, labels, names = self.desk, self.desk.labels, self._names
        if "menu" in labels:
            turn = labels["menu"]
        else:
            turn = "Hold " + labels["down"]
        top = canvas.header(self._heading or "Presets", turn + " ▶") + 1
        height = (canvas.height - top - LINE) // ROWS
        if canvas.roomy:
            height = (canvas.height - top - 2 * LINE) // ROWS
        elif len(names) <= 2 * COLUMNS:
            height = height * ROWS // 2
        for start in range(0, len(names), COLUMNS):
            row = range(start, min(start + COLUMNS, len(names)))
            chosen = self._cell if self._cell in row else -1
            if canvas.band(top, height, (names, chosen)):
                for at in row:
                    draw_cell(canvas, top, height - 1, names, at, at == self._cell)
            top += height
        if self._tells_of_side_rolls:
            canvas.line(top + LINE, "Side rolls: two pages on", TEXT)
        detail = name = names[self._cell]
        action = labels.get("action") or "Hold " + labels["up"]
        hint = f"{action}: set up first"
        if self._kind == _SAVED and name == _NEW:
            detail, hint = "", labels["roll"] + " saves this roll here"
        elif self._cells[self._cell] == _NONE_YET:
            detail, hint = "", "Your last rolls come here"
        elif self._kind == _SAVED and "action" in labels:
            hint = action + ": set up; hold: edit"
        is_cut = canvas.small.width(detail) > canvas.width // COLUMNS - 4
        if canvas.roomy:
            if self._kind == _SIDE and not desk.options.secrets:
                detail = _side_roll_in_words(self._cells[self._cell])
            elif self._kind == _TYPED and not desk.options.secrets:
                detail = _in_words(self._cells[self._cell])
                if is_cut and " " not in name:  # or else it has wrapped
                    detail = name + ": " + detail
            canvas.line(canvas.height - 2 * LINE, detail, TEXT)
        elif is_cut:
            hint = detail
        canvas.footer(self.session.note or hint)


def open_screen(
    desk: Desk, slot: int = -1, button: str = "roll", is_side_roll: bool = False, guest: Any = None
) -> Screen | Place:
    """With a `slot`, as from a board's own preset key: roll it, or save there if it is empty.

    If it `is_side_roll`, the slot is a cell of the game's page, which may have yet to be read.
    A `guest` is one that back has just put away, and that holding it brings back.
    """
    if guest:
        bring_back(desk.session, guest)
        return HOME
    if is_side_roll:
        for preset in side_rolls(desk)[slot + 1 : slot + 2]:  # its file may have changed
            put_in_front(desk, typed_pick(desk, "", with_json(desk.library, preset)))
            return home_to_press(button)
        return HOME
    if slot >= 0:
        if saved_name(desk, slot):
            put_in_front(desk, saved_pick(desk, slot))
            return home_to_press(button)
        save(current_game(desk), slot)
        return HOME
    library = desk.library
    groups = typed_groups(library)
    if library.problems and not desk.session.knows_problems:
        desk.session.knows_problems = True
        lines = library.problems.split("\n")
        if desk.options.secrets:  # a cause may quote the line, and so its target
            lines = [line.replace(": ", " has a mistake.\n").split("\n")[0] for line in lines]
        return to("message", "\n".join(lines), to("presets"))
    return Grid(desk, groups)
