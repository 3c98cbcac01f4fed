"""The one rule for memory, and the only code that knows that it is short.

1. Code loads when it is first needed, and stays.
2. To clear is to drop all but the core and the session. The gadget then opens the same screen
   again. It clears before loading a screen whose need is not free, and after a MemoryError.
3. If clearing did not help, the gadget saves, restarts and resumes.
4. If that does not help either, the thing is too large, and the gadget says so.
"""

from __future__ import annotations

import gc
import sys

import supervisor

from . import routes
from .session.evening import payload_of, read_back
from .storage.state import NOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .loop import Gadget

# A device's object lasts for good, so dropping its driver would free nothing.
_DROPPED = ("knucklebone_app.", "adafruit_bitmap_font", "adafruit_display_text")
_DRIVERS = "knucklebone_app.devices"
MOST_CLEARS = 5  # for one press: to draw its result, then to work out and draw each of two odds
_MOST_SLOTS = 128  # in the table of modules
_BLOCK, _FILLED_ANYWAY, _NEVER_FILLED = 272, 100000, 150000  # bytes
_TO_WARM_UP_KB = 30
_TO_KEEP_A_READER_KB = 64  # once it is done, it is only in the way of the roll screen
_PLENTY = 1000000  # bytes, on a computer
# Bytes for working out odds: what a chart leaves of a cleared heap after long play, within bounds.
_BESIDE_ODDS, _LEAST_FOR_ODDS, _MOST_FOR_ODDS = 92000, 14000, 60000


def _free() -> int:
    return gc.mem_free() if hasattr(gc, "mem_free") else _PLENTY


def _has_free(kb: int) -> bool:
    if _free() < kb * 1024:
        gc.collect()
        return _free() >= kb * 1024
    return True


class Memory:
    shortages = 0  # since the last press, or the last change of screen
    works_first = False  # the screen finishes its work before the code that draws it is loaded
    _must_recover = _has_cleared = False

    def __init__(self) -> None:
        """Whatever is loaded now is the core."""
        self._core = list(sys.modules)
        self.loaded: set[str] = set()  # as `routes.code_of` names it, since the last clear

    def __enter__(self) -> None:
        """Each pass of the loop runs inside this. A call round it would cost scarce stack."""

    def __exit__(self, kind: object, error: object, _: object) -> bool:
        if kind is MemoryError:
            # The next pass recovers, once the calls that failed have let go of what they held.
            self._must_recover = True
            self.shortages += 1
        return kind is MemoryError

    def prepare(self, gadget: Gadget) -> None:
        """Before each pass. It recovers from a shortage in the last one."""
        if not self._must_recover:
            if self.works_first:
                gc.collect()  # or what the work keeps would be strewn among its garbage
            return
        self.clear(gadget)
        session = gadget.session
        if session.state.unsaved == NOW and self.shortages <= MOST_CLEARS:
            session.state.save()
        # Whichever ran short, the work or the drawing, now has the heap first.
        self.works_first = not gadget.is_drawing
        if self.shortages > MOST_CLEARS:
            # A restart is of use only if the save would hold the screen and the press.
            may_restart = session.state.store.can_save and not session.has_restarted
            if may_restart and len(payload_of(session)) > 1:
                session.has_restarted = True
                supervisor.reload()
            self.shortages = 0
            gadget.give_up()
        self._must_recover = gadget.is_drawing = False

    def save_at_the_end(self, gadget: Gadget) -> None:
        """The record takes one large block, for which the bitmap makes way."""
        self._let_go(gadget)
        payload = payload_of(gadget.session)
        gadget.bitmap = gadget.desk.hardware.display.root_group = None
        gadget.session.state.store.save(payload)

    def has_room_for(self, route: str) -> bool:
        """For its work, and for its code that is not loaded. Counting the heap takes a board
        5 ms, so a screen that has all its code is just tried."""
        kb = routes.WORK_KB.get(route, routes.USUAL_WORK_KB)
        for code in routes.code_of(route):
            if code not in self.loaded:
                kb += routes.CODE_KB.get(code, routes.SHARED_KB)
        if self.loaded.intersection(routes.READING).difference([route]):
            kb += _TO_KEEP_A_READER_KB
        return kb == routes.USUAL_WORK_KB or _has_free(kb)

    def has_room_ahead(self, route: str) -> bool:
        """Code that loads before it is needed must leave room to spare."""
        if route in self.loaded:
            return _has_free(routes.USUAL_WORK_KB)
        if route == "roll":
            return _has_free(_TO_WARM_UP_KB + routes.CODE_KB[route])
        if route == "chart" and self._has_cleared:
            return False  # it is the least used, and its room may spare the next clear
        return _has_free(_TO_WARM_UP_KB)

    def clear(self, gadget: Gadget) -> None:
        self._let_go(gadget)
        self._has_cleared = True
        # What lasts was made wherever there was a gap. Made anew, it leaves the heap in one piece.
        if self.shortages <= MOST_CLEARS:  # or this may be what runs short, again and again
            read_back(gadget.session)
            gadget.desk.library.renew()

    def _let_go(self, gadget: Gadget) -> None:
        gadget.put_away()
        self.loaded.clear()
        self.drop_code()
        gadget.session.roll_back()

    def drop_code(self) -> None:
        modules: Any = sys.modules
        for name in list(modules):
            if name not in self._core and not name.startswith(_DRIVERS):
                if [start for start in _DROPPED if name.startswith(start)]:
                    # A stale word on the C stack may keep a module, so it must hold nothing.
                    modules.pop(name).__dict__.clear()
                    package, _, module = name.rpartition(".")
                    if package in modules and hasattr(sys.modules[package], module):
                        delattr(sys.modules[package], module)
        # An import that fails leaves its half-made module in a free slot of the table, where it
        # keeps all that it imported. A number is its own hash, so these overwrite every such slot.
        for slot in range(_MOST_SLOTS):
            modules[slot] = None
            del modules[slot]
        gc.collect()

    def settle(self) -> None:
        """Once, in a cleared heap. Which odds are too large then depends on the board alone."""
        free = self.free_at_start = _free()
        self.room_for_odds = max(_LEAST_FOR_ODDS, min(free - _BESIDE_ODDS, _MOST_FOR_ODDS))
        # A board collects over and over before it adds its last piece of memory to the heap, and
        # gives that piece back when it is empty. So reach it now, and leave one block there.
        if _FILLED_ANYWAY < free < _NEVER_FILLED:
            with self:
                self._foothold = [bytes(_BLOCK) for _ in range(free * 3 // 4 // _BLOCK)][-1]
            gc.collect()
