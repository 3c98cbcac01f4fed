"""Fetches, while the player reads a screen, the code that the next press is likely to need."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# ruff: noqa: F401 (each is imported only so that it loads)


def fetch_for(route: str) -> Iterator[bool]:
    """A piece a slice, the most wanted first."""
    if route == "menu":
        from ..screens import systems

        yield True
    if route not in ("roll", "presets", "systems"):
        return
    from ..screens import roll_view

    yield True
    from knucklebone.plan import planner

    yield True
    if route != "systems":
        from ..draw import dice

        yield True
        from ..play import record

        yield True
    if route == "roll":
        from ..screens import presets

        yield True
        from ..screens import menu

        yield True
        from ..screens import chart

        return
    from ..storage import pack

    yield True
    if route == "presets":
        from ..play import dice_dials

        yield True
    from knucklebone.odds import job

    yield True
    from knucklebone.plan import options

    yield True
    from knucklebone.roll import chains
