"""Puts a drive and a saved state in the emulated Pico's flash, and presses its buttons."""

import json
import os
import re
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple, Self

from PIL import Image

HERE = Path(__file__).parent
NPM_FOLDER = HERE.parents[2] / ".ci/tools/pico"
PINS = dict(action=8, menu=9, back=10, right=11, left=12, down=13, up=14, roll=15)
TAP_MS, HOLD_MS = 80, 900
_FLASH_START, _NVM_AT, _DRIVE_AT, _DRIVE_SIZE = 0x10000000, 0xFF000, 0x100000, 0x100000
_BALLAST = """import gc
gc.collect()
ballast = bytearray(gc.mem_free() - {free})
"""


class RigFailed(Exception):
    pass


class Firmware(NamedTuple):
    uf2: Path  # CircuitPython for the Raspberry Pi Pico
    bootrom: Path  # the RP2040's, as a binary or as any text that lists its words in hexadecimal


class Answer(NamedTuple):
    frames: list[int]  # milliseconds from the press to the end of each refresh that changed a pixel
    middle: int  # to the last that changed the rows in which a verdict stands
    busy: int  # and until the processor rested
    call_stack: int  # the most bytes of it in use since power-on
    printed: str
    pixels: str

    def image(self) -> Image.Image:
        pages = Image.frombytes("1", (8, 1024), bytes.fromhex(self.pixels), "raw", "1;R")
        pages = pages.transpose(Image.Transpose.TRANSPOSE)
        screen = Image.new("1", (128, 64))
        for page in range(8):
            screen.paste(pages, (-128 * page, 8 * page))
        return screen


class Pico:
    """A context manager: entering it boots the board, and `start` is what happened then."""

    def __init__(
        self,
        firmware: Firmware,
        drive: Path,
        nvm: bytes = b"",
        heap_kb: int | None = None,
        plain: bool = False,
    ) -> None:
        """`heap_kb` leaves only that much free for code.py. `plain` does without thumb.js."""
        self._bootrom = _bootrom(firmware.bootrom)
        self._flash = _firmware(firmware.uf2) + nvm.ljust(_DRIVE_AT - _NVM_AT, b"\xff")
        self._flash += _fat_image(drive, heap_kb)
        self._plain = plain

    def __enter__(self) -> Self:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "bootrom").write_bytes(self._bootrom)
            Path(folder, "flash").write_bytes(self._flash)
            self._node = subprocess.Popen(
                ["node", str(HERE / "rig.js"), "bootrom", "flash", *["plain"] * self._plain],
                cwd=folder,
                env=_with_rp2040js(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            self.start = self._answer()
        return self

    def __exit__(self, *_: object) -> None:
        self._node.kill()
        self._node.communicate()

    def press(self, key: str) -> Answer:
        """A button's name, `NAME:hold` or `wait:SECONDS`."""
        name, _, how = key.partition(":")
        if name == "wait" and re.fullmatch(r"\d+(\.\d+)?", how):
            order = {"ms": float(how) * 1000}
        elif name in PINS and how in ("", "hold"):
            order = {"pin": PINS[name], "ms": HOLD_MS if how else TAP_MS}
        else:
            raise RigFailed(f"'{key}' is none of {', '.join(PINS)}, NAME:hold and wait:SECONDS")
        print(json.dumps(order), file=self._node.stdin, flush=True)
        return self._answer()

    def _answer(self) -> Answer:
        line = self._node.stdout.readline() if self._node.stdout else ""
        if not line:
            raise RigFailed("the emulator stopped; its message is above")
        answer = Answer(**json.loads(line))
        # Without the terminal's codes, and the title that CircuitPython keeps setting.
        printed = re.sub(r"\x1b\].*?\x1b\\|\x1b\[\d*\w|\r", "", answer.printed)
        return answer._replace(printed=printed)


def _bootrom(file: Path) -> bytes:
    content = file.read_bytes()
    words = [int(word, 16) for word in re.findall(rb"0x[0-9a-fA-F]{8}\b", content)]
    rom = struct.pack(f"<{len(words)}I", *words) if words else content
    if rom[16:18] != b"Mu" or len(rom) > 16384:
        raise RigFailed(f"{file} is not the RP2040's boot ROM")
    return rom


def _firmware(uf2: Path) -> bytes:
    flash, content = bytearray(b"\xff" * _NVM_AT), uf2.read_bytes()
    if not content.startswith(b"UF2\n") or len(content) % 512:
        raise RigFailed(f"{uf2} is not a UF2 file")
    for address, size, data in struct.iter_unpack("<12xII12x480s", content):
        if not 0 <= address - _FLASH_START <= _NVM_AT - size:
            raise RigFailed(f"{uf2} is not CircuitPython for the Raspberry Pi Pico")
        flash[address - _FLASH_START : address - _FLASH_START + size] = data[:size]
    return bytes(flash)


def _fat_image(drive: Path, heap_kb: int | None) -> bytes:
    _need("mformat", "mtools")
    with tempfile.TemporaryDirectory() as folder:
        image, copy = Path(folder, "image"), Path(shutil.copytree(drive, Path(folder, "drive")))
        if heap_kb:
            code = copy / "code.py"
            code.write_text(_BALLAST.format(free=heap_kb * 1024) + code.read_text())
        image.write_bytes(bytes(_DRIVE_SIZE))
        # As CircuitPython formats it: clusters of one sector.
        shape = f"-T {_DRIVE_SIZE // 512} -c 1 -h 1 -s 32 -v CIRCUITPY".split()
        subprocess.run(["mformat", "-i", image, *shape, "::"], check=True)
        subprocess.run(["mcopy", "-i", image, "-s", *sorted(copy.iterdir()), "::"], check=True)
        return image.read_bytes()


def _with_rp2040js() -> dict[str, str]:
    """An environment in which node finds it: where NODE_PATH says, else fetched once by npm."""
    _need("node", "Node.js 18 or later")
    places = [*os.environ.get("NODE_PATH", "").split(os.pathsep), f"{NPM_FOLDER}/node_modules"]
    found = [Path(place).resolve() for place in places if Path(place, "rp2040js").is_dir()]
    if not found:
        NPM_FOLDER.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / "package.json", NPM_FOLDER)
        install = [_need("npm", "npm"), "install", "--silent", "--ignore-scripts"]
        subprocess.run(install, cwd=NPM_FOLDER, check=True)
    return {**os.environ, "NODE_PATH": str(found[0] if found else places[-1])}


def _need(program: str, package: str) -> str:
    if found := shutil.which(program):
        return found
    raise RigFailed(f"the emulated Pico needs {program}; install {package}")
