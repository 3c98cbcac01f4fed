"""Fetches, while the player reads a screen, the code that the next press is likely to need."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# ruff: noqa: F401 (each is imported only so that it loads)

# Bytes that must be free for it. With less, a press would wait for the collector instead.
_LIKELY, _POSSIBLE = 19000, 27000


def fetch_for(route: str) -> Iterator[int]:
    """The most wanted first. Before each piece it yields the room that makes that worth having."""
    if route == "menu":
        yield _LIKELY
        from ..screens import systems
    if route not in ("roll", "presets", "systems"):
        return
    yield _LIKELY
    from ..screens import roll_view

    if route != "systems":
        yield _LIKELY
        from ..draw import dice
    if route == "roll":
        yield _LIKELY
        from ..screens import presets
    yield _LIKELY
    from knucklebone.plan import planner

    if route == "roll":
        yield _POSSIBLE
        from ..screens import chart

        return
    yield _LIKELY
    from ..storage import pack

    if route == "presets":
        yield _POSSIBLE
        from ..play import dice_dials
    yield _POSSIBLE
    from knucklebone.odds import job

    yield _POSSIBLE
    from knucklebone.plan import options

    yield _POSSIBLE
    from knucklebone.roll import chains
