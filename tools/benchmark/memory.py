"""The figures for memory, from each board's own program."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import knucklebone
from knucklebone_tools.flash import program_files
from knucklebone_tools.flash.link.names import IN_FIRMWARE
from knucklebone_tools.flash.link.pinned import native_names
from knucklebone_tools.flash.mpy_cross import MICROPYTHON_HEADER, compile_modules
from knucklebone_tools.flash.program import linked_program
from knucklebone_tools.flash.strip import strip_source
from knucklebone_tools.kits import PICO2_IN_LCD, PICO_IN_LCD, board_and_kit
from knucklebone_tools.sim.wiring import WIRINGS, Wiring

from . import tour, vm

KB = 1024
SHORT_RUN = 1000, 7  # presses and systems
# The boards' own heaps. The stand-ins count against them, as the margin.
_SAMD51_KB, _RP2040_KB, _RP2350_KB = 150, 164, 400
HEAPS_KB = {
    "adafruit_feather_esp32s3_reverse_tft": 2000,
    "adafruit_feather_rp2040": _RP2040_KB,
    "adafruit_feather_rp2350": _RP2350_KB,
    "adafruit_macropad_rp2040": _RP2040_KB,
    "pimoroni_picosystem": _RP2040_KB,
    "pybadge": _SAMD51_KB,
    "pygamer": _SAMD51_KB,
    "raspberry_pi_pico": _RP2040_KB,
    "raspberry_pi_pico2": _RP2350_KB,
    PICO_IN_LCD: _RP2040_KB,
    PICO2_IN_LCD: _RP2350_KB,
}
PRESSES_PER_RESTART = 2000  # at the least
ROLL_SCREEN_CODE_KB = 68
ROOMY_KB = 4096  # so much that the heap is never cleared
ROLL_TARGET = 512  # bytes
PRESSES = 20000
SYSTEMS = len(knucklebone.system_ids()) + len(tour.users_files())  # plain dice for presets.txt
ON_VM = Path(__file__).parent / "on_vm"
_SLEEP_MEMORY = 8192  # bytes
_HOME = "roll"
_MOST_RESTARTS = 100
_BEHIND_ROLL = "screens.roll screens.roll_view draw.canvas play.odds_summary".split()
_REAL = "builtins array binascii collections errno gc io json math micropython random re struct sys"


class Mark(NamedTuple):
    name: str
    in_use: int
    drawn: int  # a checksum


class Played(NamedTuple):
    marks: list[Mark]
    screens: set[str]
    systems: set[str]  # that were saved as the one in play
    restarts: int
    presses: int

    @property
    def restarts_too_often(self) -> bool:
        return self.restarts * PRESSES_PER_RESTART > self.presses


@contextmanager
def flashed_drive(board: str, source: bool = False) -> Iterator[Path]:
    """A drive as flash writes it, but for the letter by which MicroPython knows its own files."""
    stand_ins = {"stand_ins.py": _with_free_names(_script("stand_ins"))}
    files = program_files(board, source) | tour.users_files() | compile_modules(stand_ins)
    files["presets.txt"] += b"A mistake, for its message\n"
    files["code.py"] = _script("power_on") + _script("watch") + files["code.py"]
    files["chunks.py"] = _script("power_on") + _script("chunks")
    # The interpreter keeps the path in its heap, so its length must be the same everywhere.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        for path, content in files.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            header = MICROPYTHON_HEADER if path.endswith(".mpy") else b""
            Path(folder, path).write_bytes(header + content[len(header) :])
        yield Path(folder)


def play(drive: Path, board: str, script: str, heap_kb: int, nvm: bytes = b"") -> Played:
    """`NAME=` in the script makes a mark. Raises VmFailed if an error reached the player."""
    lines = list(_lines(script, WIRINGS[board]))
    printed = _run(drive, board, "code.py", lines, heap_kb, nvm)
    if found := re.search(r"^(Something went wrong|That is too large).*", printed, re.M):
        before = re.findall(r"^(?:opened|mark) (\S+)", printed[: found.start()], re.M)[-3:]
        raise vm.VmFailed(f"{found[0]} After {' '.join(before)}")
    marks = re.findall(r"^mark (\S+) (\d+) (\d+)", printed, re.M)
    return Played(
        [Mark(name, int(in_use), int(drawn)) for name, in_use, drawn in marks],
        set(re.findall(r"^opened (.+)", printed, re.M)),
        set(re.findall(r"^saved .*?system=([\w-]+)", printed, re.M)),
        len(re.findall(r"^restart ", printed, re.M)),
        len([line for line in lines if line[-1] in "._!"]),
    )


def everything(board: str, presses: int = PRESSES, systems: int = SYSTEMS) -> str:
    """Every system and screen, the house rules and presets, and then presses at random."""
    script = tour.LEAVE_WELCOME + tour.SOUND_AND_SHAKE
    for place in range(1, systems + 1):
        script += tour.system(place) + tour.EVERY_SCREEN + "wait:130 up system= "
        script += tour.NEXT_PRESET + "preset= " + tour.LEAVE_PRESET
        script += (tour.RARER_SCREENS + tour.FIGHT) * (place % 6 == 1)
    return script + tour.at_random(presses, list(WIRINGS[board].buttons)) + " home end="


def growth(drive: Path, board: str, rounds: int = 8) -> list[int]:
    """The heap in use after each of several like rounds, where it is never cleared."""
    one = tour.system(2) + tour.EVERY_SCREEN + tour.RARER_SCREENS + tour.NEXT_PRESET * 3
    one += tour.LEAVE_PRESET + tour.system(1) + "roll " * 60 + "wait:130 up home round= "
    played = play(drive, board, tour.LEAVE_WELCOME + one * rounds, ROOMY_KB)
    return [mark.in_use for mark in played.marks]


def allocated_by_rolls(drive: Path) -> dict[str, int]:
    """In bytes, through the public API."""
    printed = vm.run_script(ON_VM / "rolls.py", heap="1M", search=[drive / "lib"])
    return {line.split(" ", 1)[1]: int(line.split()[0]) for line in printed.splitlines()}


def by_chunk(drive: Path, board: str, chunks: list[str]) -> list[tuple[str, int, int]]:
    """Each chunk, loaded after those before it: the heap that it adds, and the names."""
    printed = _run(drive, board, "chunks.py", ["knucklebone_app.names", *chunks], ROOMY_KB)
    found = re.findall(r"^kept (\S+) (\d+)\n.*n_qstr=(\d+)", printed, re.M)
    names = [0] + [int(count) for _, _, count in found]
    return [
        (name, int(kept), names[at + 1] - names[at]) for at, (name, kept, _) in enumerate(found)
    ]


def roll_screen_code(drive: Path, board: str) -> int:
    """The bytes of all that loads for a built-in game's roll screen and its odds."""
    program = linked_program(board)
    wanted = {f"knucklebone_app.{module}" for module in _BEHIND_ROLL} | {"knucklebone.pack"}
    chunks = {name for name, modules in program.members.items() if wanted & set(modules)}
    chunks.add(f"knucklebone_boards.{board_and_kit(board)[0]}")
    chunks.update(*[program.needs[name] for name in chunks])
    weighed = by_chunk(drive, board, [name for name in program.members if name in chunks])
    return sum(kept for name, kept, _ in weighed if name in chunks)


def _script(name: str) -> bytes:
    return strip_source((ON_VM / f"{name}.py").read_text()).encode()


def _with_free_names(source: bytes) -> bytes:
    """As the program's own private names are, so that the stand-ins weigh as little as they can."""
    private = re.compile(rb"(?<![\w\"'^])_[A-Za-z]\w+")
    names = dict(zip(sorted(set(private.findall(source))), IN_FIRMWARE))
    return private.sub(lambda found: names[found[0]].encode(), source)


def _run(
    drive: Path, board: str, file: str, lines: Iterable[str], heap_kb: int, nvm: bytes = b""
) -> str:
    wiring = WIRINGS[board]
    (drive / ".script").write_text("".join(line + "\n" for line in lines))
    (drive / ".nvm").write_bytes(nvm.ljust(wiring.chip.nvm_size, b"\xff"))
    (drive / ".sleep").write_bytes(bytes(_SLEEP_MEMORY))
    for folder in [drive, *filter(Path.is_dir, drive.rglob("*"))]:  # for the stand-in `listdir`
        names = sorted(entry.name for entry in folder.glob("[!.]*"))
        (folder / ".names").write_text("".join(name + "\n" for name in names))
    printed, place = "", 0
    for _ in range(_MOST_RESTARTS):
        arguments = [board_and_kit(board)[0], *wiring.screen, place, _HOME, _natives(drive)]
        latest = vm.run_script(Path(file), *arguments, heap=f"{heap_kb}k", folder=drive)
        printed += latest
        restart = re.search(r"^restart (\d+) (.*)", latest, re.M)
        if not restart:
            return printed
        place = int(restart[1])
        if restart[2].endswith(("^", "~")):  # it was on its way home
            place -= len(restart[2]) + 1
    raise vm.VmFailed(f"{_MOST_RESTARTS} restarts")


def _lines(script: str, wiring: Wiring) -> Iterator[str]:
    """The script as on_vm/stand_ins.py reads it."""
    pins = {button: str(place) for place, button in enumerate(wiring.shifted)} | {**wiring.switches}
    if wiring.stick:
        across, along = wiring.stick
        pins |= dict(left=across + "-", right=across + "+", up=along + "-", down=along + "+")
    if wiring.knob:
        pins |= dict(up=wiring.knob[1] + "+", down=wiring.knob[1] + "-")
    instead = {"open-menu": "menu"} if "menu" in pins else tour.ON_THREE_BUTTONS
    for word in script.split():
        for key in instead.get(word.rstrip("!"), word).split():
            name, _, how = key.rstrip("!").partition(":")
            if name == "home":
                yield pins["back"] + "^" if "back" in pins else pins["roll"] + "~"
            elif name == "wait" or name.endswith("="):
                yield how + "w" if how else name
            else:
                yield pins[name] + ("_" if how else "!" if key.endswith("!") else ".")


def _natives(drive: Path) -> str:
    """Those that the drive's modules name. A compiled module spells its names out too."""
    modules = b" ".join(file.read_bytes() for file in drive.glob("lib/**/*.*py"))
    words = {word.decode() for word in re.findall(rb"[a-z][a-z_2]+", modules)}
    names = native_names().keys() & words - set(_REAL.split())
    return " ".join(sorted(names | {"adafruit_bus_device.i2c_device"}))
