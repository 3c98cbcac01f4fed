"""Blinka's displayio, with no background thread, drawing pixels only when asked for them."""

import functools
import importlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any

from .circuit import Circuit
from .native_bitmaptools import quick_readinto, strict_blit, strict_fill_region
from .natives import PRIVATE

if TYPE_CHECKING:
    from PIL import Image

# On a board these are built in, so they never come from the drive.
BLINKA_MODULES = (
    "displayio",
    "busdisplay",
    "fourwire",
    "i2cdisplaybus",
    "paralleldisplaybus",
    "bitmaptools",
    "vectorio",
    "fontio",
    "terminalio",
    "adafruit_bus_device",
    "adafruit_pixelbuf",
)


@functools.cache
def blinka_modules() -> dict[str, ModuleType]:
    """Imports Blinka once. The stand-ins must be in `sys.modules`, and Blinka must not."""
    importlib.import_module("displayio")._stop_background()
    for name in BLINKA_MODULES:
        # terminalio loads its font through a library, which must come from the drive.
        if name != "terminalio":
            importlib.import_module(name)
    importlib.import_module("adafruit_bus_device.i2c_device")
    vars(sys.modules["busdisplay"])["time"] = PRIVATE["time"]
    sys.modules["busdisplay"].BusDisplay._refresh_display = _note_refresh
    sys.modules["busdisplay"].BusDisplay.fill_row = _check_row
    _accept_backlight_frequency(sys.modules["busdisplay"].BusDisplay)
    displayio = vars(sys.modules["displayio"])
    displayio["Bitmap"] = _with_buffer(displayio["Bitmap"])
    tools = vars(sys.modules["bitmaptools"])
    tools.update(
        fill_region=strict_fill_region(tools["fill_region"]),
        blit=strict_blit(tools["blit"]),
        readinto=quick_readinto(tools["readinto"]),
    )
    return {
        name: module for name, module in sys.modules.items() if name.split(".")[0] in BLINKA_MODULES
    }


def _accept_backlight_frequency(display_class: Any) -> None:
    """CircuitPython's display takes this argument, and Blinka's does not."""
    construct = display_class.__init__

    def __init__(*arguments: Any, backlight_pwm_frequency: int = 50000, **options: Any) -> None:
        construct(*arguments, **options)

    display_class.__init__ = __init__


def _with_buffer(bitmap_class: Any) -> type:
    """CircuitPython's bitmap can be read through a memoryview, and Blinka's cannot."""

    class Bitmap(bitmap_class, bytearray):
        def __init__(self, width: int, height: int, value_count: int) -> None:
            bitmap_class.__init__(self, width, height, value_count)
            bytearray.__init__(self, 4 * len(self._data))
            self._data: Any = memoryview(self).cast("I")

    return Bitmap


def _note_refresh(display: Any) -> bool:
    on_refresh: Callable[[], None] = sys.modules["displayio"].on_refresh
    on_refresh()
    return True


def _check_row(display: Any, y: int, buffer: bytearray) -> bytearray:
    """It is left as it is, as pictures come from `render`."""
    if not 0 <= y < display.height or len(buffer) < 2 * display.width:
        raise ValueError("Buffer too small, or no such row")
    return buffer


def built_in_display(circuit: Circuit) -> Any:
    """`board.DISPLAY`: Blinka's display on a bus that leads only to the panel's power switch."""
    blinka = blinka_modules()

    class Bus(blinka["fourwire"].FourWire):  # type: ignore[misc]
        def __init__(self) -> None:
            pass

        def send(self, command: int, data: bytes) -> None:
            circuit.oled.command(command)

    width, height = circuit.wiring.screen
    mono = dict(color_depth=1, grayscale=True, pixels_in_byte_share_row=False)
    options = mono if circuit.wiring.mono else {}
    return blinka["busdisplay"].BusDisplay(Bus(), b"", width=width, height=height, **options)


def render(display: Any) -> "Image.Image":
    """The pixels that the display would send to its panel, the right way up."""
    from PIL import Image  # here, as a browser runs the simulator without Pillow

    core = display._core
    width, height = core.area.width(), core.area.height()
    depth = core.colorspace.depth
    pixels = bytearray(width * height * depth // 8 + 4 & ~3)
    mask = bytearray(width * height // 8 + 4 & ~3)
    if display.root_group is not None:
        display.root_group._prepare_full_refresh()
    core.fill_area(core.area, memoryview(mask).cast("I"), memoryview(pixels).cast("I"))
    if depth == 1:
        levels = _from_pages(pixels, width, height)
        image = Image.frombytes("L", (width, height), levels).convert("RGB")
    else:
        pixels[0::2], pixels[1::2] = pixels[1::2], pixels[0::2]
        image = Image.frombytes("RGB", (width, height), bytes(pixels), "raw", "BGR;16")
    return image.rotate(display.rotation, expand=True)


def _from_pages(pages: bytearray, width: int, height: int) -> bytes:
    """An OLED's memory: each byte is a column of eight pixels, lowest bit on top."""
    return bytes(
        255 * (pages[y // 8 * width + x] >> y % 8 & 1) for y in range(height) for x in range(width)
    )
