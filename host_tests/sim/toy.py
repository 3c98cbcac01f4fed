"""A drive with a tiny program in place of the app, to test the simulator by itself."""

import importlib.util
import re
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CANVAS = """
class Face:
    height = 8
    def width(self, text):
        return 6 * len(text)

class Canvas:
    width, height = 128, 64
    def text(self, face, text, x, y, colour):
        return x + face.width(text)
    def fill(self, x, y, width, height, colour):
        pass
    overlay = clear = blank = None
"""
MAIN = """
import board
from adafruit_ticks import ticks_diff, ticks_ms
from knucklebone.errors import KnuckleboneError
from .draw.canvas import Canvas, Face

class Gadget:
    busy = False
    on_roll_screen = True

    def __init__(self, root):
        self.root, self.taps, self.passes = root, [], 0
        name = "knucklebone_boards." + board.board_id
        self.hardware = __import__(name, None, None, ["build"]).build()
        self.hardware.display.auto_refresh = False
        self.last_press = ticks_ms()
        self.dark = False
        self.show("ready \\u2680")

    def show(self, text):
        Canvas().fill(0, 0, 128, 64, 0)
        Canvas().text(Face(), text, 0, 0, 1)
        self.hardware.display.refresh()

    def step(self):
        self.passes += 1
        event = self.hardware.next_event()
        if event and event[1]:
            self.last_press, self.dark = event[2], False
            self.hardware.set_brightness(100)
        elif event:
            held = ticks_diff(event[2], self.last_press) >= 500
            self.taps.append(event[0] + (":hold" if held else ""))
            self.show(" ".join(self.taps))
        elif ticks_diff(ticks_ms(), self.last_press) > 7 * 3600000:
            self.hardware.doze(deep=True)
        elif self.dark:
            self.hardware.doze()
        elif ticks_diff(ticks_ms(), self.last_press) > 60000:
            self.dark = True
            self.hardware.set_brightness(0)

    def save_now(self):
        self.hardware.nvm[0:1] = bytes([len(self.taps)])

    def start_in(self, system):
        if system == "nonsense":
            raise KnuckleboneError("no system nonsense")
        self.show(system)

def start(root="", source=None):
    return Gadget(root)

def main():
    gadget = start()
    try:
        while True:
            gadget.step()
    finally:
        gadget.save_now()
"""
STRIP = ("right", "left", "back", "menu", "action", "action:hold", "back:hold")


def make_drive(folder, board="pybadge"):
    app = folder / "lib" / "knucklebone_app"
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "firmware/knucklebone_app/devices", app / "devices", ignore=skip)
    (app / "draw").mkdir()
    (app / "draw/__init__.py").touch()
    (app / "draw/canvas.py").write_text(CANVAS)
    (app / "main.py").write_text(MAIN)
    (app / "buttons.py").write_text(f"STRIP = {STRIP}")
    (folder / "lib/knucklebone").mkdir()
    (folder / "lib/knucklebone/errors.py").write_text("class KnuckleboneError(ValueError): pass")
    (folder / "lib/knucklebone_boards").mkdir()
    twins = re.findall(r"from \.(\w+)", (ROOT / f"boards/{board}.py").read_text())
    for name in (board, *twins):
        shutil.copy(ROOT / f"boards/{name}.py", folder / "lib/knucklebone_boards")
    for library in ("adafruit_ticks", "adafruit_displayio_sh1107", "adafruit_displayio_ssd1306"):
        shutil.copy(importlib.util.find_spec(library).origin, folder / "lib")
    (folder / "code.py").write_text("from knucklebone_app.main import main\nmain()\n")
    return folder
