"""A powered board with nothing running on it yet."""

import importlib
import io
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from knucklebone_tools.kits import board_and_kit

from .circuit import Circuit
from .clock import TICKS_AT_START, Clock
from .display import blinka_modules, built_in_display, render
from .importer import Importer
from .memory import Memory
from .native_pins import PinUser
from .natives import native_modules
from .wiring import SAMD51, wiring_of

if TYPE_CHECKING:
    from PIL import Image


class Bench:
    """Inside its `with`, `import board` and the like give this board's stand-ins."""

    def __init__(
        self,
        board: str = "pybadge",
        *,
        settings: Mapping[str, object] | None = None,
        state: str | Path | None = None,
        drive: Path | None = None,
        ticks: int = TICKS_AT_START,
    ) -> None:
        """`board` may be the id of a build with a kit."""
        self.build_id = board
        self.board, self.kit = board_and_kit(board)
        self.wiring = wiring_of(board, settings or {})
        self.clock = Clock(ticks)
        self.nvm = Memory(self.wiring.chip, None if state is None else Path(state))
        self.circuit = Circuit(self.wiring, self.clock, self.nvm, settings or {})
        self.refreshes = 0
        self.console = io.StringIO()
        self._importer = Importer(drive, self.kit, self._print)
        self._displays: list[Any] = []
        self._backlight = 1.0
        self._lcd_is_open = False  # since an earlier run of the program
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            self._undo = undo
            self._power_on()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def restart(self) -> None:
        """End the program and start again, with the power on: a dark display stays dark."""
        if self.display is not None:
            self._backlight = self.display.brightness
            self._lcd_is_open = True
        self._undo.close()
        self._displays.clear()
        self.circuit.reset_pins()
        self.__enter__()

    def _set_until_exit(self, owner: object, name: str, value: object) -> None:
        self._undo.callback(setattr, owner, name, getattr(owner, name, None))
        setattr(owner, name, value)

    def _power_on(self) -> None:
        self._set_until_exit(Circuit, "powered", self.circuit)
        natives = native_modules(self.board, self.circuit)
        self._importer.install(natives)
        self._undo.callback(self._importer.uninstall)
        blinka = blinka_modules()
        sys.modules.update(blinka)
        if self.wiring.chip == SAMD51:
            sys.modules["i2cdisplaybus"] = None  # type: ignore[assignment]
        self._set_until_exit(blinka["displayio"], "displays", self._displays)
        self._set_until_exit(blinka["displayio"], "display_buses", self._buses_left_open())
        self._set_until_exit(blinka["displayio"], "on_refresh", self._on_refresh)
        self.circuit.lcd.on_pixels = self._on_refresh
        if self.wiring.display_pins:
            vars(sys.modules["board"])["DISPLAY"] = built_in_display(self.circuit)
            self.display.brightness = self._backlight

    def _buses_left_open(self) -> list[PinUser]:
        """A display outlives its program, and keeps its pins until `release_displays`."""
        if not (self.wiring.lcd and self._lcd_is_open):
            return []
        return [PinUser(*(self.circuit.pins[name] for name in self.wiring.lcd))]

    def _print(self, *values: object, **options: Any) -> None:
        print(*values, **{"file": self.console, **options})

    def _on_refresh(self) -> None:
        self.refreshes += 1

    def build(self) -> Any:
        """The `Hardware` that this board's file makes."""
        return importlib.import_module(f"knucklebone_boards.{self.board}").build()

    def hold(self, button: str) -> None:
        """Push a button down and leave it. On a knob, turn one detent."""
        self.circuit.set_button(button, True)

    def release(self, button: str) -> None:
        self.circuit.set_button(button, False)

    def set_acceleration(self, x: int, y: int, z: int) -> None:
        """In thousandths of g."""
        self.circuit.accelerometer.milli_g = (x, y, z)

    def set_battery(self, percent: int) -> None:
        self.circuit.set_battery(percent)

    def remove_sensor(self) -> None:
        """Take the accelerometer or the battery gauge off the bus."""
        chips = self.circuit.i2c_chips
        for address in [address for address in chips if chips[address] is not self.circuit.oled]:
            del chips[address]

    @property
    def erases(self) -> int:
        return self.nvm.erases

    @property
    def leds(self) -> list[int]:
        """Each LED's colour as sent to it, that is, after the board file's dimming."""
        return self.circuit.leds

    @property
    def tone(self) -> int:
        """The hertz that can be heard, or 0."""
        return self.circuit.tone

    @property
    def display(self) -> Any:
        return self._displays[0] if self._displays else None

    @property
    def brightness(self) -> int:
        """In percent; 0 when the screen is dark."""
        if self.display is None or not self.circuit.oled.on:
            return 0
        if self.wiring.lcd:
            duty = getattr(self.circuit.owner(self.wiring.lcd.backlight), "duty_cycle", 0)
            return round(duty * 100 / 0xFFFF) * self.circuit.lcd.on
        # An OLED that is on still shows at its lowest contrast.
        return max(round(self.display.brightness * 100), 1 if self.wiring.mono else 0)

    def image(self) -> "Image.Image":
        """The screen at its own size; black while it is dark."""
        from PIL import Image  # here, as a browser runs the simulator without Pillow

        if not self.circuit.paints:
            raise RuntimeError("a simulator with pixels=False has no image")
        return render(self.display) if self.brightness else Image.new("RGB", self.wiring.screen)
