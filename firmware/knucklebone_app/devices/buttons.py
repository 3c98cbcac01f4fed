"""Turns presses and releases into what the player means: taps, long presses and repeats."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hardware import Hardware

# The buttons that have a long press, and what it means. A tap on one counts when it ends.
_LONG = {"back": "back:hold", "action": "action:hold"}
_LONG_OF_THREE = {"roll": "back", "down": "right", "up": "more"}
LONG_MS = 500
QUICK_MS = 180  # on three buttons, up or down repeats if it is held this soon after a tap
_FIRST_REPEAT_MS, _SLOWEST_MS, _FASTEST_MS = 400, 160, 30


class Buttons:
    _event: tuple[str, bool, int] | None = None
    _repeating = _tapped = ""
    _due = _interval = _tapped_at = 0

    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._long = _LONG_OF_THREE if hardware.few_buttons else _LONG
        self._down: dict[str, tuple[int, str, str]] = {}  # since when; its tap; its long press

    def swallow(self) -> bool:
        """Whether a button went down. Nothing more comes of that press."""
        self._down.clear()
        self._repeating = ""
        event = self._hardware.next_event()
        while event and not event[1]:
            event = self._hardware.next_event()
        return bool(event)

    def poll(self, now: int, back_at_once: bool) -> str:
        """What the player asked for, or ''. A back that counts at once is held for "home"."""
        # Events come first and carry their own time, so a slow pass cannot lengthen a tap.
        while event := self._event or self._hardware.next_event():
            self._event = event  # until nothing more can fail
            button, pressed, time = event
            if pressed:
                meant = self._press(button, time, back_at_once)
            else:
                meant = self._release(button, time)
            self._event = None
            if meant:
                return meant
        for button in self._down:
            if ticks_diff(now, self._down[button][0]) >= LONG_MS:
                return self._release(button, now)
        if self._repeating and ticks_diff(now, self._due) >= 0:
            self._due = ticks_add(now, self._interval)
            self._interval = max(_FASTEST_MS, self._interval * 7 // 8)
            return self._repeating
        return ""

    def _press(self, button: str, time: int, back_at_once: bool) -> str:
        if button == "back" and back_at_once:
            self._down[button] = time, "", "home"
            return button
        repeats = button == "up" or button == "down"
        waits = button in self._long
        if self._hardware.few_buttons and repeats and button == self._tapped:
            waits = not 0 <= ticks_diff(time, self._tapped_at) < QUICK_MS
        if waits:
            self._down[button] = time, button, self._long[button]
            return ""
        self._due, self._interval = ticks_add(time, _FIRST_REPEAT_MS), _SLOWEST_MS
        self._repeating = button if repeats else ""
        return button

    def _release(self, button: str, time: int) -> str:
        self._tapped, self._tapped_at = button, time
        if button == self._repeating:
            self._repeating = ""
        elif button in self._down:
            since, tap, long_press = self._down.pop(button)
            if ticks_diff(time, since) >= LONG_MS:
                return long_press
            return tap
        return ""
