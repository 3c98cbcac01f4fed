"""Times the presses of tour.TIMED, starting in each system in turn."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from knucklebone_app.devices.buttons import LONG_MS
from knucklebone_tools.flash import program_files
from knucklebone_tools.sim import Simulator

from .. import tour
from .emulator import Answer, Firmware, Pico, RigFailed

BOARD = "raspberry_pi_pico"
CALL_STACK_BYTES = 1536


class Timed(NamedTuple):
    rows: dict[str, int]  # the slowest press of each
    presses: list[str]  # each in words
    call_stack: int


@contextmanager
def flashed_drive() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for path, content in (program_files(BOARD) | tour.users_files()).items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        yield Path(folder)


def saved_state(system: str, before: str) -> bytes:
    """The memory of a gadget that has played these two, and has its animation off."""
    script = tour.ANIMATION.replace("open-menu", "menu").replace("home", "back:hold")
    with tempfile.TemporaryDirectory() as folder:
        state = Path(folder, "state")
        for name, presses in ((before, script), (system, "")):
            with Simulator(BOARD, system=name, state=state, pixels=False) as simulator:
                simulator.press(presses)
                simulator.save()
        return state.read_bytes()


def timed(firmware: Firmware, drive: Path, system: str, then: str, heap_kb: int | None) -> Timed:
    """Starts in `system`, and goes on to choose `then`. Raises RigFailed at any error."""
    rows: dict[str, int] = {}
    presses: list[str] = []

    def note(key: str, row: str | None, answer: Answer) -> None:
        if found := re.search(r".*(Error|went wrong|Traceback).*", answer.printed):
            raise RigFailed(f"{found[0].strip()}, at press {len(presses)} ({key}) in {system}")
        # A long press counts from when it has lasted long enough.
        frames = [time - LONG_MS * key.endswith(":hold") for time in answer.frames]
        presses.append(f"{key} ({row or 'not counted'}): {frames}")
        if row and frames:
            time = frames[0 if row in tour.TO_FIRST_FRAME else -1]
            rows[row] = max(rows.get(row, 0), answer.middle if row == tour.PRESET else time)
        if row == tour.ROLL and frames:
            rows[tour.WHOLE_ROLL] = max(rows.get(tour.WHOLE_ROLL, 0), frames[-1])

    with Pico(firmware, drive, saved_state(system, then), heap_kb) as pico:
        answer = pico.start
        note("power on", tour.START, answer)
        for key, row in tour.TIMED:
            answer = pico.press(key)
            note(key, row, answer)
    return Timed(rows, presses, answer.call_stack)
