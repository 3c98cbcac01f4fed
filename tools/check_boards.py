"""Type-checks each board file, and the devices it uses, against that board's own stubs.

    pip install --no-deps --target STUBS circuitpython-stubs==10.2.1
    python tools/check_boards.py STUBS [boards/BOARD_ID.py ...]

The stubs go in a folder of their own, since they bear the same names as Blinka's modules.
"""

import argparse
import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DRIVERS = (
    "adafruit_displayio_sh1107",
    "adafruit_displayio_ssd1306",
    "adafruit_lis3dh",
    "adafruit_max1704x",
    "adafruit_st7789",
    "neopixel",
)
# On every board, though no board's stub lists them.
ALWAYS_THERE = ("micropython", "supervisor")
# `Hardware` looks for this itself, and leaves sleep alone on a board that has none.
OPTIONAL = ("alarm",)
# What the firmware uses of `ulab.numpy`. Its own stub lacks all but `uint16`.
NUMPY = """
uint16: int
class ndarray:
    def __getitem__(self, part: slice) -> ndarray: ...
    def __iadd__(self, other: ndarray) -> ndarray: ...
    def reshape(self, shape: tuple[int, int]) -> ndarray: ...
    def transpose(self) -> ndarray: ...
def frombuffer(buffer: bytearray | memoryview, *, dtype: int) -> ndarray: ...
"""
CONFIG = """
[mypy]
mypy_path = {modules},{root}/firmware,{root}/lib
cache_dir = {modules}/.cache
no_site_packages = True
ignore_errors = True

[mypy-{checked},knucklebone_app.devices.*]
ignore_errors = False
disallow_untyped_defs = True
"""


def gather_modules(stubs: Path, definition: Path, modules: Path) -> None:
    """Fill `modules` with what this board can import, and nothing more."""
    listed = re.findall(r"Included modules: (.*)", definition.read_text("utf-8"))[0]
    for name in {*listed.split(", "), *ALWAYS_THERE, *OPTIONAL} - sys.stdlib_module_names:
        if (stubs / f"{name}-stubs").is_dir():
            shutil.copytree(stubs / f"{name}-stubs", modules / name)
    shutil.copy(definition, modules / "board" / "__init__.pyi")
    # On a board `import alarm` brings these with it; the stub does not say so.
    with (modules / "alarm" / "__init__.pyi").open("a", encoding="utf-8") as stub:
        stub.write("\nfrom alarm import pin as pin, time as time\n")
    if (modules / "ulab").is_dir():
        (modules / "ulab" / "numpy" / "__init__.pyi").write_text(NUMPY, "utf-8")
    for name in DRIVERS:
        driver = importlib.util.find_spec(name)
        if driver and driver.origin:
            shutil.copy(driver.origin, modules)


def problems_in(board_file: Path, stubs: Path) -> str:
    definition = stubs / "board_definitions" / board_file.stem / "__init__.pyi"
    if not definition.is_file():
        return f"CircuitPython has no board '{board_file.stem}'; name the file by its board_id"
    with tempfile.TemporaryDirectory() as folder:
        modules = Path(folder)
        gather_modules(stubs, definition, modules)
        packages = [each for each in board_file.parents[:2] if (each / "__init__.py").exists()]
        # The whole package, since a board may take its wiring from a twin's file.
        checked = f"{packages[-1].name}.*" if packages else board_file.stem
        config = modules / "mypy.ini"
        config.write_text(CONFIG.format(modules=modules, root=ROOT, checked=checked), "utf-8")
        command = [sys.executable, "-m", "mypy", "--config-file", str(config), str(board_file)]
        result = subprocess.run(command, capture_output=True, text=True)
    return (result.stdout + result.stderr).strip() if result.returncode else ""


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("stubs", type=Path, help="the folder that holds circuitpython-stubs")
    parser.add_argument("files", type=Path, nargs="*", help="board files (default: all)")
    args = parser.parse_args()
    if not (args.stubs / "board_definitions").is_dir():
        parser.error(f"{args.stubs} does not hold circuitpython-stubs; see --help")
    files = [file.resolve() for file in args.files] or sorted(ROOT.glob("boards/**/[!_]*.py"))
    with ThreadPoolExecutor(max_workers=4) as pool:
        reports = list(pool.map(lambda file: problems_in(file, args.stubs), files))
    for file, problems in zip(files, reports):
        print(f"{file.parent.name}/{file.name}: {problems or 'ok'}")
    return 1 if any(reports) else 0


if __name__ == "__main__":
    sys.exit(main())
