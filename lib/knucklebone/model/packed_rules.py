"""A list of rules that stays text until it is used.

A few strings take far less of a board's heap than hundreds of small objects.
"""

from __future__ import annotations

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class PackedRules:
    """Lines of JSON, each a list of entries, which are made afresh whenever it is wanted."""

    def __init__(self, lines: list[bytes]) -> None:
        self._lines = lines

    def __iter__(self) -> Iterator:
        for line in self._lines:
            yield from json.loads(line)
