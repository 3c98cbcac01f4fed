"""The linker joins, prunes and renames. The program must do just what it did."""

import re
import subprocess
import sys
import textwrap

import pytest

from host_tests.flash.programs import put
from host_tests.vm import run_on_vm
from knucklebone import KnuckleboneError
from knucklebone_tools.flash.link import Layout, link
from knucklebone_tools.flash.mpy_cross import compile_modules

TOY = {
    "dice/__init__.py": """
        from .errors import Slip
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from .api import throw
        __all__ = ("Slip", "throw")
        def __getattr__(name):
            return getattr(__import__("dice.api", None, None, ("*",)), name)
    """,
    "dice/chunks.py": """
        import sys
        def load(name):
            __import__("app." + name)
            return sys.modules["app." + name]
        loader = [load]
    """,
    "dice/errors.py": "class Slip(ValueError):\n    pass",
    "dice/api.py": """
        from .shapes import Thrown
        def throw(sides=6):
            return Thrown(sides)
    """,
    "dice/numbers.py": """
        LOW, MIDDLE, HIGH = range(-2, 1)
        TOP = HIGH + 5
        WORDS = ("a rather long word", TOP, LOW)
        FOLDER = __file__[: __file__.rfind("/")]
        turns = 0
        def turn():
            global turns
            turns += 1
        def only_for_the_menu(number):
            return number * 1001
        def never_called():
            return "forsaken function"
    """,
    "dice/shapes.py": """
        from collections import namedtuple
        from .numbers import LOW, TOP, WORDS
        Pair = namedtuple("Pair", "nearer farther")
        def helper(number):
            return number ** 2
        class Thrown:
            def __init__(self, sides):
                self.promised = sides
        class Base:
            tally = 1
            def doubled(self, amount):
                return amount * 2 * self.tally
            def summed(self, first, second=TOP, by=helper):
                squares = [by(first) for first in WORDS[1:]]
                return self.doubled(first) + second + sum(squares) + LOW ** 2
            @property
            def nearer(self):
                return self._hidden
            @nearer.setter
            def nearer(self, value):
                self._hidden = value
            def unasked(self):
                return "forsaken method"
    """,
    "app/__init__.py": "",
    "app/main.py": """
        import sys
        from dice import Slip, numbers
        from dice.chunks import loader
        from dice.numbers import TOP as MOST
        from dice.shapes import Base, Pair
        CHUNKS = ""
        def helper(len):
            return [len, max(len, 3)]
        class Child(Base):
            def __init__(self):
                self.tally, self.spelt = 3, 8
            def read_one(self):
                return 1
            def shown(self, label, helper=None):
                scale = 2
                def later(extra):
                    nonlocal scale
                    scale += extra
                    return (lambda label: label + scale + extra)(len(label))
                try:
                    raise Slip(label)
                except Slip as error:
                    text = f"{{a}} {label!r:>6} {MOST:{scale}} {type(error).__name__}"
                return text, later(1), self.summed(1, second=numbers.TOP)
        ROUTES = {"Menu": "menu", "Chart": "chart"}
        def route(name):
            chunk, _, function = ROUTES[name].partition(":")
            chunk = chunk if CHUNKS else "screens." + chunk
            loader[0](chunk)
            return getattr(sys.modules["app." + chunk], function or "open_screen")()
        def main():
            child = Child()
            child.nearer = child.added = 4
            print(child.shown("x"), helper(1), child.nearer, child.added, Pair(1, 2).nearer)
            print(getattr(child, "spelt"), getattr(child, "read_" + "ONE".lower())())
            print(child._hidden, numbers.FOLDER[-8:], __name__)
            first, last = 2, 7
            first, last = last, first
            child.added, last = last, child.added
            first = 7 * ((first, last, child.added) == (7, 4, 2))
            pairs = [(first, more) for first in range(first - 5) for more in "ab" if first]
            print("".join([more * first for first, more in pairs + pairs]), first, len(pairs))
            numbers.turn()
            print([route(name) for name in ("Menu", "Chart", "Menu")])
    """,
    "app/rare.py": "def summed():\n    return 'rare'",
    "app/shared.py": "import struct\nsize = struct.calcsize('<H')",
    "app/orphan.py": "print('forsaken module')",
    "app/screens/__init__.py": "",
    "app/screens/menu.py": """
        from dice import numbers
        from ..shared import size
        def open_screen():
            numbers.turn()
            return numbers.turns, numbers.only_for_the_menu(size), numbers.WORDS[0]
    """,
    "app/screens/chart.py": """
        from ..shared import size
        def open_screen():
            from .. import rare
            from dice.numbers import MIDDLE, turns
            from ..rare import summed as again
            return rare.summed(), again(), size, MIDDLE, turns
    """,
}
PLAY = """
import dice
print(dice.throw(sides=4).promised, "app.main" in __import__("sys").modules)
from app.main import main
main()
"""
PRINTED = """4 False
("{a}    'x'  5 Slip", 5, 44) [1, 3] 4 4 1
8 1
4 lib/dice app.main
abab 7 2
[(2, 2002, 'a rather long word'), ('rare', 'rare', 2, -1, 2), (3, 2002, 'a rather long word')]
"""


def sources(changes=None):
    return {path: textwrap.dedent(text).encode() for path, text in (TOY | (changes or {})).items()}


def linked(changes=None, most=40):
    layout = Layout(
        main="app.main",
        main_names=("main",),
        by_name=(),
        routes="app.main:ROUTES",
        opener="app.screens.{}:open_screen",
        home="Menu",
        at_hand=(),
        fetcher="",
        api="dice",
        api_classes=("Thrown",),
        devices="app.devices",
        apart=(),
        most_chunks=most,
        loader="dice.chunks:loader",
        table="app.main:CHUNKS",
    )
    return link(sources(changes), layout)


def as_files(program):
    return {
        ("dice/__init__" if name == "dice" else name.replace(".", "/")) + ".py": text.encode()
        for name, text in program.sources.items()
    }


def printed(files, folder):
    put(folder / "lib", files)
    command = [sys.executable, "-B", "-S", "-c", PLAY]
    return subprocess.check_output(command, cwd=folder / "lib", text=True)


def large(name):
    """A module that is worth a chunk of its own."""
    return f"def {name}():\n    return [{'abs(1), ' * 400}][0] and 'rare'\n"


def test_the_toy_as_it_is_written(tmp_path):
    assert printed(sources(), tmp_path) == PRINTED


@pytest.mark.parametrize("changes", [{}, {"app/rare.py": large("summed")}])
@pytest.mark.parametrize("most", [1, 40])
def test_linked_it_does_the_same(tmp_path, changes, most):
    program = linked(changes, most)
    assert not program.doubts
    assert printed(as_files(program), tmp_path) == PRINTED


def test_compiled_it_does_the_same_on_micropython(tmp_path):
    files = compile_modules(as_files(linked({"app/rare.py": large("summed")})))
    put(tmp_path / "lib", {path: b"M" + content[1:] for path, content in files.items()})
    assert run_on_vm(PLAY, paths=[tmp_path / "lib"]) == PRINTED


@pytest.mark.parametrize(
    "word", "forsaken TOP LOW WORDS doubled summed tally _hidden helper amount Base turns".split()
)
def test_what_nothing_outside_can_ask_for_is_gone(word):
    assert not re.search(rf"\b{word}\b", "".join(linked().sources.values()))


def test_what_a_function_imports_stays_apart_until_files_run_short():
    changes = {"app/rare.py": large("summed")}
    assert ["app.rare"] in linked(changes).members.values()
    assert len(linked(changes, most=3).members) == 3


def test_a_function_goes_to_the_only_chunk_that_uses_it():
    program = linked({"app/shared.py": "size = 2\n" + large("filler") + "filler()"})
    (chunk,) = (name for name, text in program.sources.items() if "1001" in text)
    assert "dice.numbers" not in program.members[chunk]


def test_a_method_goes_there_too_unless_another_class_has_its_name(tmp_path):
    def program_with(rival):
        method = (
            "class Base:\n            def scaled(self, by=7007):\n                return by * 0"
        )
        return linked(
            {
                "app/shared.py": "size = 2\n" + large("filler") + "filler()",
                "dice/shapes.py": TOY["dice/shapes.py"].replace("class Base:", method),
                "app/screens/menu.py": TOY["app/screens/menu.py"]
                .replace("(size)", "(size + Base().scaled())")
                .replace("from dice", "from dice.shapes import Base\n        from dice"),
                "app/main.py": TOY["app/main.py"].replace("def read_one", rival + "def read_one"),
            }
        )

    for rival, stays in (("", False), ("scaled = None\n            ", True)):
        program = program_with(rival)
        (chunk,) = (name for name, text in program.sources.items() if "7007" in text)
        assert ("dice.shapes" in program.members[chunk]) == stays
        assert printed(as_files(program), tmp_path / str(stays)) == PRINTED


def test_a_short_string_does_not_become_a_name():
    (text,) = (text for text in linked().sources.values() if "'ONE'" in text)
    (line,) = (line for line in text.splitlines() if "'ONE'" in line)
    assert line.startswith("_strings = (")


def test_a_module_that_needs_what_a_board_may_lack_never_loads_for_another():
    changes = {"app/rare.py": "import alarm\ndef summed():\n    return alarm.pin"}
    changes["app/shared.py"] = "try:\n    import alarm\nexcept ImportError:\n    pass\nsize = 2"
    assert ["app.rare"] in linked(changes, most=1).members.values()


def test_a_name_that_circuitpython_also_uses_is_kept():
    rare = """
        import pwmio
        class Tone:
            duty_cycle = loudness = 1
        def summed():
            pwmio.PWMOut(1).duty_cycle = Tone.duty_cycle + Tone.loudness
    """
    text = "".join(linked({"app/rare.py": rare}).sources.values())
    assert text.count("duty_cycle") >= 3 and "loudness" not in text


def test_with_a_computed_name_no_attribute_is_renamed(tmp_path):
    rare = "class A:\n    word = 'rare'\ndef summed():\n    return getattr(A, 'WORD'.lower())"
    program = linked({"app/rare.py": rare})
    assert program.doubts == ["app/rare.py:4 computes a name"]
    assert printed(as_files(program), tmp_path) == PRINTED


@pytest.mark.parametrize(
    ("rare", "cause"),
    [
        ("from .shared import *", "does not name what it binds"),
        ("from . import shared\ndef summed():\n    return shared", "used other than as"),
        ("from . import shared\ndef summed():\n    shared.size = 1", "not there to be read"),
        ("from .shared import absent\nsummed = 1", "there is no app.shared.absent"),
        ("from .absent import summed", "no module app.absent"),
        ("from dice.numbers import turns\nsummed = 1", "which a function rebinds"),
        ("def summed():\n    return globals()", "what globals refers to"),
        ("def summed():\n    __import__('app.shared')", "can load only"),
        ("from .rare import summed as again\nsummed = []", "run in a circle"),
    ],
)
def test_what_it_cannot_be_sure_of_stops_it(rare, cause):
    with pytest.raises(KnuckleboneError, match=f"app/rare.py.*{cause}.*--source"):
        linked({"app/rare.py": rare})
