"""The main loop: one press or one slice of work a pass, then whatever changed is drawn."""

from __future__ import annotations

import supervisor
from adafruit_ticks import ticks_diff, ticks_ms

from knucklebone.errors import KnuckleboneError

from .devices.buttons import Buttons
from .draw.surface import Surface
from .heap import room
from .play.session import Session
from .routes import BUSY, HOME, IDLE, REDRAW, Destination, to
from .storage.library import PRESET_FILE, SYSTEM, Unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from knucklebone.roll.sources import RandomSource

    from .devices.hardware import Hardware

_MOST_ERRORS = 3
_NOTHING, _A_PRESS, _WORK = 0, 1, 2  # what a screen is in the middle of


class Gadget:
    busy = True
    canvas: Any = None  # made when it is wanted
    screen: Any = None  # None on the way to `_destination`
    _destination = HOME
    _changed: int | None = None  # since when the screen has wanted drawing
    _errors = 0  # since a screen was last drawn
    _was_short = False  # of memory, since the last press
    _doing = _NOTHING
    _drawn = False  # since the screen opened

    def __init__(self, hardware: Hardware, root: str, source: RandomSource) -> None:
        self.surface = Surface(hardware)
        self.session = session = Session(hardware, root, source, ticks_ms())
        self._buttons = Buttons(hardware)
        room.start(self)
        if session.is_new:
            self._destination = to("page", "welcome")

    @property
    def on_roll_screen(self) -> bool:
        return bool(self.screen) and self._destination.route == HOME.route

    @property
    def rolls(self) -> int:
        return self.session.history.count

    def spoken(self) -> str:
        """The last roll in a sentence, for a screen reader."""
        from .play.history import DETAIL, TITLE, VERDICT
        from .play.secrecy import history_entry

        fields = history_entry(self.session, self.rolls)
        return ". ".join([fields[at] for at in (TITLE, VERDICT, DETAIL) if fields[at]])

    def start_in(self, system: str) -> None:
        """Open a system at once. A mistake in it is raised, not shown."""
        self._go(to("roll", system))
        while not (self.screen and self.screen.listening):
            now = ticks_ms()
            self._obey(self.screen.work(now) if self.screen else self._arrive(), now)

    def save_now(self) -> None:
        """A save takes one block, of a few KB. If the heap has none, the bitmap serves."""
        state = self.session.state
        try:
            state.save()
        except MemoryError:
            self.canvas, self._changed = None, ticks_ms()  # so that all is drawn again
            room.release_spare()
            state.store.scratch = memoryview(self.surface.bitmap)
            try:
                state.save()
            finally:
                state.store.scratch = b""

    def step(self) -> None:
        try:
            now = ticks_ms()
            sounding = self.session.options.play(now)
            if self.busy:
                room.before_work()
            if not self.screen:
                answer = self._arrive()
            elif self.session.power.blank:
                answer = self._wake_at_a_press(now)
            elif button := self._next_button(now):
                answer = self._press(button) or REDRAW
            else:
                answer = self.screen.work(now)
            working = self._obey(answer, now)
            if not working:
                self._rest(now)
            working = self._draw(working) or working
            self.busy = working or sounding or self.busy and room.use_lull()
        except MemoryError as error:
            self.busy = True
            try:
                self._try_again()
            except MemoryError:
                self.screen = None
                room.release_all()
                self._report(error)
        except Exception as error:
            self._report(error)

    def _next_button(self, now: int) -> str:
        session, screen = self.session, self.screen
        button = self._buttons.poll(now) if screen.listening else ""
        if screen.listening and self.on_roll_screen and session.options.shaken(now):
            button = button or "roll"
        if button:
            session.wake(now)
            session.note = ""
            self._scroll(0)
            self._was_short = False
            room.before_press(self.busy)
        self._doing = _A_PRESS if button else _WORK
        return button

    def _wake_at_a_press(self, now: int) -> int:
        if not self._buttons.swallow():
            return IDLE
        self.session.wake(now)
        return BUSY

    def _obey(self, answer: int | Destination, now: int) -> bool:
        """Returns whether there was anything to do."""
        self._doing = _NOTHING
        if isinstance(answer, Destination):
            self._go(answer)
        elif answer == REDRAW and self._changed is None:
            self._changed = now
        return bool(answer)

    def _press(self, button: str) -> Destination | None:
        if button.startswith("preset"):
            return to("presets", int(button[len("preset") :]) - 1)
        if button == "back:hold" and self._destination.route not in (HOME.route, "page"):
            return HOME
        return self.screen.press(button)

    def _rest(self, now: int) -> None:
        power = self.session.power
        try:
            changed = power.idle(now)
        except MemoryError:
            changed = True
            self.save_now()
        if changed or not power.dimmed and self._scroll(power.quiet(now)):
            self._changed = now

    def _scroll(self, idle_ms: int) -> bool:
        return bool(self.canvas and self.canvas.scroll(idle_ms))

    def _start_afresh(self) -> None:
        self.surface.remove_labels()
        if self.canvas:
            self.canvas.clear()
        self.session.rewind_work()

    def put_down(self) -> None:
        """Let go of half-done work, and of the canvas too while a screen's work needs the room."""
        self.session.rewind_work()
        if self._doing == _WORK:
            self.canvas = None

    def _go(self, destination: Destination) -> None:
        """The screen opens in the next pass, with this one's memory free and few calls under it."""
        self.screen, self._destination, self._drawn = None, destination, False
        self._start_afresh()

    def _arrive(self) -> int | Destination:
        route, arguments = self._destination
        try:
            opened = room.opener(route)(self.session, *arguments)
        except Unread as unread:
            route = "read file" if unread.args[0] in (SYSTEM, PRESET_FILE) else "read lines"
            opened = to(route, self._destination, *unread.args)
        if isinstance(opened, Destination):
            return opened
        self.screen, self._changed = opened, ticks_ms()
        return BUSY

    def _draw(self, working: bool) -> bool:
        """Returns whether it did."""
        screen, since = self.screen, self._changed
        if not screen or since is None:
            return False
        # Work in hand can hold the room that drawing needs, so after a shortage it goes first.
        waited = 0 if self._was_short else ticks_diff(ticks_ms(), since)
        if working and waited < screen.patience:
            return False
        if not self.canvas:
            from .draw.canvas import Canvas

            self.canvas = Canvas(self.surface)
        self._changed = None
        screen.draw(self.canvas)
        self.canvas.finish()
        if not self._drawn:
            self._drawn = True
            room.screen_is_showing(self._destination.route)
        self._errors = 0 if screen.listening else self._errors
        return True

    def _try_again(self) -> None:
        """The heap was in more pieces than it seemed. All but a press can be tried again: without
        the code that is not in use, and then, if the screen can do with that, without the games."""
        doing, self._doing, self._was_short = self._doing, _NOTHING, True
        tries = room.count_shortage()
        # A screen that stopped listening has noted the press, and finishes it as work.
        if doing == _A_PRESS and self.screen.listening or tries > room.MOST_TRIES:
            raise MemoryError
        # To open the roll screen again could roll again.
        if not self.on_roll_screen and (doing == _WORK or not self._drawn):
            self._go(self._destination)
            if tries > 1 and not self._needs_last_roll():
                return room.release_all()
        self._start_afresh()
        self._changed = ticks_ms()
        room.release_spare()

    def _needs_last_roll(self) -> bool:
        route, arguments = self._destination
        return route == "pick dice" or route == HOME.route and arguments[:1] == (None,)

    def _report(self, error: Exception) -> None:
        text, self._doing = str(error), _NOTHING
        if not isinstance(error, KnuckleboneError):
            text = f"Something went wrong: {type(error).__name__} {text}"
            print(text)
        self.session.recover(self._destination.route == HOME.route, error)
        self.session.wake(ticks_ms())  # or what failed in a lull would fail again at once
        self.busy = True
        self._go(to("message", text))
        self._errors += 1
        if self._errors > _MOST_ERRORS:
            supervisor.reload()  # not even the message can be shown
