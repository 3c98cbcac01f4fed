"""What an evening is sure to need, for a board with room to fetch it before it is asked for."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..storage.library import Library

# ruff: noqa: F401 (each is imported only so that it loads)


def fetch(library: Library) -> Iterator[bool]:
    """A piece a slice, the most wanted first."""
    yield True
    from knucklebone.plan import planner

    yield True
    from ..draw import dice

    yield True
    from ..play import record

    yield True
    from ..screens import menu

    yield True
    from ..screens import presets

    yield True
    from ..play import dice_dials

    yield True
    from knucklebone.odds import job

    yield True
    from ..screens import chart

    yield True
    from ..screens import systems

    yield True
    from ..screens import reading

    yield True
    from knucklebone.roll import chains
