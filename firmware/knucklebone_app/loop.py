"""The main loop: one press or one slice of work a pass, then whatever changed is drawn."""

from __future__ import annotations

import gc

import supervisor
from adafruit_ticks import ticks_diff, ticks_ms

from . import routes
from .screens.screen import BUSY, IDLE, REDRAW
from .session.place import HOME, Place, to
from .session.session import AIM, GUEST
from .storage.library import Unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .devices.buttons import Buttons
    from .memory import Memory
    from .play.desk import Desk

TOO_LARGE = "That is too large for this board's memory."
_MOST_ERRORS = 3


class Gadget:
    busy = True
    is_drawing = False
    screen: Any = None  # None on the way to the session's place
    canvas: Any = None  # None until something is drawn
    _changed: int | None = None  # since when the screen has wanted drawing
    _error: Exception | None = None  # of the last pass
    _errors = 0  # since a screen was last drawn
    _warming: Iterator[str] | None = None

    def __init__(self, desk: Desk, bitmap: Any, buttons: Buttons, memory: Memory) -> None:
        self.desk, self.session, self.bitmap = desk, desk.session, bitmap
        self._buttons, self.memory = buttons, memory

    def step(self) -> None:
        was_busy, self.busy = self.busy, True
        try:
            with self.memory:
                self.memory.prepare(self)
                if self._error:
                    answer: int | Place = self._place_for(self._error)
                elif not self.screen:
                    answer = self._open()
                elif self.desk.power.blank:
                    answer = IDLE
                    if self._buttons.swallow():
                        self._wake()
                        answer = BUSY
                elif self.screen.listening and self._has_press(ticks_ms()):
                    answer = self._press() or REDRAW
                else:
                    answer = self.screen.work(ticks_ms())
                self._follow(answer, ticks_ms())
                if not (self._draw(answer) or self.desk.options.play(ticks_ms()) or answer):
                    self.busy = was_busy and self._use_lull()
        except Exception as error:
            self._error = error

    def _follow(self, answer: int | Place, now: int) -> None:
        if isinstance(answer, Place):
            self._go(answer)
        elif answer == REDRAW:
            route, arguments, _, _ = self.session.place
            self.session.commit(Place(route, arguments, "", self.screen.bookmark()))
            self.desk.tape.faces.clear()
            self.desk.tape.used = 0
            if self._changed is None:
                self._changed = now
        elif answer == IDLE:
            power, canvas = self.desk.power, self.canvas
            if power.idle(now) or canvas and not power.dimmed and canvas.scroll(power.quiet(now)):
                self._changed = now

    def _open(self) -> int | Place:
        route, arguments, _, bookmark = self.session.place
        if route == HOME.route and self.session.pick and self.session.nudges.get(GUEST, AIM):
            route = "attack"
        if not self.memory.has_room_for(route):
            self.memory.clear(self)
        if not (self.canvas or self.memory.works_first or route in routes.UNSEEN):
            self._make_canvas()
            routes.load_view(route)
        if not (self.memory.loaded or self.memory.shortages):
            self._warming = routes.warm_up(self.desk, self.memory.loaded)
        opened = routes.opener(route)(self.desk, *arguments)
        self.memory.loaded.update(routes.code_of(route))
        if isinstance(opened, Place):
            return opened
        if bookmark:
            opened.resume(bookmark)
        self.session.commit(self.session.place)
        self.screen, self._changed = opened, ticks_ms()
        return BUSY

    def _has_press(self, now: int) -> bool:
        session = self.session
        if session.button:
            return True
        session.button = self._buttons.poll(now, self.screen.back_at_once)
        if session.place.route == HOME.route and self.desk.options.shaken(now):
            session.button = session.button or "roll"
        if session.button:
            session.has_restarted, self.memory.shortages = False, 0
            self.desk.room_for_odds = self.memory.room_for_odds
        return bool(session.button)

    def _press(self) -> Place | None:
        session, button = self.session, self.session.button
        self._wake()
        session.note = ""
        if self.canvas:
            self.canvas.scroll(0)
        route = session.place.route
        if button == "home":
            return self.desk.on_held_back or (None if route == HOME.route else HOME)
        self.desk.on_held_back = None
        if self.desk.hardware.has_preset_keys and button.startswith("preset"):
            return to("presets", int(button[len("preset") :]) - 1)
        if button == "back:hold" and route not in (HOME.route, "page"):
            return HOME
        return self.screen.press(button)

    def _go(self, place: Place) -> None:
        """The screen opens in the next pass, with this one's memory free and few calls under it."""
        self.session.commit(place)
        self.desk.tape.faces.clear()
        self.desk.tape.used = self.memory.shortages = 0
        self.screen = self._error = None
        if self.canvas:
            self.canvas.clear()

    def _wake(self) -> None:
        was_blank = self.desk.power.blank
        self.desk.power.wake(ticks_ms())
        if was_blank:
            self.desk.options.light_presets()

    def _use_lull(self) -> bool:
        """Load code or collect garbage, so that no press waits for it. True if there is more."""
        for route in self._warming or ():
            if self.memory.has_room_ahead(route):
                return True
            break
        self._warming = None
        gc.collect()
        return False

    def _draw(self, answer: int | Place) -> bool:
        """Returns whether it did."""
        screen, since = self.screen, self._changed
        if not screen or since is None or self.session.button and screen.listening:
            return False
        can_wait = self.memory.works_first or ticks_diff(ticks_ms(), since) < screen.patience
        if answer and can_wait:
            return False
        self.is_drawing = answer != BUSY
        if not self.canvas:
            self._make_canvas()
        screen.draw(self.canvas)
        self.canvas.finish()
        self._changed = None
        self.is_drawing = self.memory.works_first = False
        if screen.listening:
            self._errors = 0
        return True

    def _make_canvas(self) -> None:
        from .draw.canvas import Canvas

        self.canvas = Canvas(self.desk.hardware, self.bitmap)

    def put_away(self) -> None:
        """Let go of all that is made from the session."""
        if self.canvas:
            self.canvas.clear()
        self.screen = self.canvas = self.desk.live = self.desk.guest = self._warming = None
        self.desk.tape.used = 0

    def give_up(self) -> None:
        """For want of memory. A user's text that is being read costs only itself, as do odds."""
        print(TOO_LARGE)
        library = self.desk.library
        if library.in_hand and library.in_hand not in library.too_large:
            library.too_large.append(library.in_hand)
        elif self.memory.works_first and self.desk.room_for_odds:
            self.desk.room_for_odds = 0
        else:
            self._error = MemoryError(TOO_LARGE)

    def _place_for(self, error: Exception) -> Place:
        session, desk = self.session, self.desk
        self.screen = desk.live = desk.guest = None
        self.is_drawing = False
        session.roll_back()
        if isinstance(error, Unread):
            return to("notice", session.place, *error.args)
        self._errors += 1
        if self._errors > _MOST_ERRORS:
            session.commit(HOME)
            supervisor.reload()  # not even the message can be shown
        self._wake()  # or what failed in a lull would fail again at once
        from .screens.message import place_for

        return place_for(desk, error)
