"""What the gadget's objects hold on to."""

from __future__ import annotations

from knucklebone.chunks import PACKAGE

# A system holds its objects. Loaded from here, it keeps no chunk of other code with it.
from knucklebone.model import packed_rules  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLAIN = (int, str, bool, list, tuple, bytes, dict, type(None))  # no chunk made these


def chunks_held(gadget: Any) -> list[str]:
    """Forgetting one of these would free nothing, and its next load would make a second copy.

    Only attributes are followed. So a list must not be alone in holding a chunk's object, and no
    object may keep a function of a chunk other than its class's.
    """
    names, objects = [], [gadget]
    for holder in objects:
        for value in holder.values() if type(holder) is dict else holder.__dict__.values():
            kind = type(value)
            if kind is dict and holder is gadget.session.hardware:  # its devices
                objects.append(value)
            elif kind not in _PLAIN and hasattr(value, "__dict__") and value not in objects:
                name = getattr(kind, "__module__", "")
                if name.startswith("knucklebone"):
                    objects.append(value)
                    names.append(name[len(PACKAGE) :])
    return names


def shed_power_on(gadget: Any) -> None:
    """These are each made once, so the code that made them can go."""
    session, store = gadget.session, gadget.session.state.store
    del type(store).load
    for each in (gadget, gadget.surface, session, session.hardware, session.state, store):
        del type(each).__init__


def copy_of(thing: Any) -> Any:
    """Made just after a collection, a copy settles low in the heap, out of the code's way."""
    kind = type(thing)
    if kind is str or kind is bytes:
        return thing[:-1] + thing[-1:]
    if kind is dict:
        return {copy_of(key): copy_of(thing[key]) for key in thing}
    return kind([copy_of(each) for each in thing]) if kind is list or kind is tuple else thing
