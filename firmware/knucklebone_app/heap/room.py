"""Makes room for whatever is about to run.

What was loaded at the start stays. When room is needed, these go in turn: the chunks whose objects
nothing holds, the least recently used first; half-done work and the canvas; and a game behind a
preset. The roll screen's chunk, and the games with it, go only for a screen that could not work
otherwise.
"""

from __future__ import annotations

import gc
import sys

from knucklebone.chunks import PACKAGE, import_chunk, loader

from ..routes import HOME, ROUTES
from . import cache
from .holdings import chunks_held, copy_of, shed_power_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

free: Any = getattr(gc, "mem_free", None)  # a computer does not count
IS_SMALL = free and free() < 250000
MOST_TRIES = 3  # after a shortage
_ALL = 1000000  # more bytes than there are, so that all that can go, goes
_PIECES, _PIECE = 2, 600  # so many blocks of so many bytes must be free
_FOR_A_SLICE = 7000  # bytes
_FOR_PIECES = 6000  # bytes of code to let go if they are not
# Bytes to have free: for code to work in, for a screen to open, and to compile.
_TO_WORK, _TO_OPEN, _TO_COMPILE = 11000, 16000, 24000
_FOR_WORK_OF = {"read file": 56000, "read lines": 36000, "page": 30000}  # routes that need no game
_TIGHT = 76000  # bytes free at power-on, under which care counts for more than speed

_gadget: Any = None
_is_tight = False
_spare = 0  # bytes free after the last collection, where the heap is neither tight nor large
_ahead: Any = None  # the route to fetch code for, and then the fetching
_screen = ""  # its chunk
_tries = 0  # since the last press
_home: list[str] = []  # the roll screen's chunk, while it is loaded
_recent: list[str] = []  # the least recently used first


def _whereabouts(route: str) -> list[str]:
    """A route's chunk and its function there. `flash` has put both in the table."""
    place = ROUTES[route]
    return place.split(":") if cache.CHUNKS else ["screens." + place, "open_screen"]


_HOME = _whereabouts(HOME.route)[0]


def start(gadget: Any) -> None:
    global _gadget, _is_tight, _spare
    _gadget = gadget
    cache.keep_for_good()
    if cache.CHUNKS and IS_SMALL:
        # A board never frees a name. Taken in one by one, they would cut the heap to pieces.
        gc.collect()
        import_chunk("names")
        shed_power_on(gadget)
        cache.keep_only([])
        _is_tight = free() < _TIGHT
        _spare = 0 if _is_tight else free()
    loader[0] = _load


def opener(route: str) -> Any:
    """A route's `open_screen`, with room for it to work in."""
    global _screen
    if not _spare and _screen != _HOME and _screen in _recent:
        at = _recent.index(_screen)  # what the last screen used is the first to go
        _recent[:] = _recent[at:] + _recent[:at]
    if route not in _FOR_WORK_OF:
        _load_home()
    _screen, function = _whereabouts(route)
    _load(_screen, _TO_OPEN)
    return getattr(sys.modules[PACKAGE + _screen], function)


def _load_home() -> None:
    if not _home:
        if IS_SMALL and _recent:
            release_all()  # it will stay, so it had better lie in one piece
        before = list(sys.modules)
        _load(_HOME)
        _home.extend([_HOME] + [name[len(PACKAGE) :] for name in sys.modules if name not in before])


def screen_is_showing(route: str) -> None:
    """Making much room takes a while, so it waits until the player can see that all is well."""
    global _ahead
    _ahead = None if route in _FOR_WORK_OF else route
    if route in _FOR_WORK_OF and not has_room(_FOR_WORK_OF[route]):
        release_all()


def before_work() -> None:
    """What lasts then settles in the crumbs between the code, and leaves the gaps whole."""
    if _is_tight:
        gc.collect()
        if free() < _FOR_A_SLICE:
            _let_code_go(_TO_WORK, 1)


def before_press(is_busy: bool) -> None:
    """A press is the one thing that cannot be tried again. In a lull, it has its room already."""
    global _tries
    _tries = 0
    if is_busy:
        has_room(_TO_WORK)


def use_lull() -> bool:
    """Fetch code or collect garbage now, so that no press waits for it. True if there is more."""
    global _ahead
    if type(_ahead) is str:
        route, _ahead = _ahead, None
        if cache.CHUNKS and not _is_tight:
            from .everyday import fetch_for

            _ahead = fetch_for(route)
    for needed in _ahead if _ahead and _screen in _recent else ():
        in_use = len(_recent) - _recent.index(_screen)  # since the screen opened
        if _let_code_go(needed, in_use):
            return True
        break
    _ahead = None
    collect()
    return False


def collect() -> None:
    global _spare
    if IS_SMALL:
        gc.collect()
        has_room(_TO_WORK)
        _spare = _spare and free()


def has_room(needed: int, running: int = 1) -> bool:
    """Whether that many bytes are free, once code has been let go for them. The last chunks to
    be asked for are `running`, or loading."""
    if _let_code_go(needed, running):
        return True
    if _shortfall(_TO_WORK) <= 0:
        return False
    _gadget.put_down()
    if not _let_code_go(_TO_WORK, running) and _gadget.session.pick:
        _gadget.session.live = None  # it reopens from its settings
    return _let_code_go(needed, running)


def _let_code_go(needed: int, running: int) -> bool:
    if not IS_SMALL or _shortfall(needed) <= 0:
        return True
    gc.collect()
    while (short := _shortfall(needed)) > 0:
        if not _forget(short, running, chunks_held(_gadget)):
            return _shortfall(needed) <= 0
    return True


def _forget(size: int, running: int, held: list[str]) -> bool:
    """The least recently used chunks, to so many bytes. Returns whether there were enough."""
    global _spare
    for name in _recent[: len(_recent) - running]:
        if size > 0 and name not in held and name not in _home:
            _recent.remove(name)
            size -= cache.size_of(name)
    cache.keep_only(_home + held + _recent)
    _spare = _spare and free()
    return size <= 0


def _shortfall(needed: int) -> int:
    """In bytes. What is free may be in crumbs, so a few large pieces are taken and given back."""
    short = needed - free()
    if short <= 0:
        pieces: list[list] = []
        try:
            while len(pieces) < _PIECES:
                pieces.append([None] * (_PIECE // 4))
        except MemoryError:
            short = _FOR_PIECES
        for piece in pieces:
            piece.clear()  # which frees it at once
    return short


def count_shortage() -> int:
    """How many there have been since the last press."""
    global _tries
    _tries += 1
    if _tries > 1:
        _gadget.session.forget_spare_texts()
    return _tries


def give_up(error: MemoryError, what: str) -> None:
    """For code that can do without `what`. It may only once the loop has tried all else."""
    if _tries < MOST_TRIES:
        raise error
    print("No memory for", what)


def insist(step: Any, *arguments: Any) -> Any:
    """Call a part of a press that changes nothing if it fails, and so can be tried again."""
    try:
        return step(*arguments)
    except MemoryError:
        release_spare()
    return step(*arguments)


def release_spare() -> None:
    """All that can go without the player's seeing it."""
    cache.forget_failed_imports()
    has_room(_ALL, 0)


def release_all() -> None:
    _gadget.session.put_away()
    _gadget.canvas = None
    _home.clear()
    _recent.clear()
    cache.forget_failed_imports()
    cache.keep_only(chunks_held(_gadget))
    _gadget.session.swap_for_copies(copy_of)
    collect()


def _load(name: str, needed: int = 0) -> Any:
    """Called from deep in the program, so while there is room it nests as little as it can."""
    global _spare
    if name in _recent:
        _recent.remove(name)
    _recent.append(name)
    if name not in cache.loaded:
        needed = max(needed, _TO_WORK if cache.CHUNKS else _TO_COMPILE)
        for each in cache.missing(name):
            needed += cache.size_of(each)
    if 0 < _spare < needed:  # to be sure would take a collection, as long as the load itself
        _forget(needed - _spare, 1, chunks_held(_gadget))
    elif needed and IS_SMALL and not _spare and free() < needed:
        has_room(needed)
    if name not in cache.loaded:
        for each in cache.missing(name):
            try:
                cache.take_in(each)
            except MemoryError:  # what was free was in too many pieces
                cache.forget_failed_imports()
                _forget(_ALL, 1, chunks_held(_gadget))
                cache.take_in(each)
        _spare = _spare and free()  # an import ends with a collection
        if _is_tight and _shortfall(0) > 0:
            has_room(0)
    return cache.loaded[name]
