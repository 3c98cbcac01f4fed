"""Adds the last pool to the stored keys, where many sums are alike to the steps."""

from __future__ import annotations

from array import array

from .key_sorts import fed_by, sort_of, sorter
from .sums import ROW_STEPS, SLICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .job import OddsJob
    from .pool import Pool
    from .sums import Weights

_MOST_SORTS = 2048  # a byte each
_MOST_OUTCOMES, _MOST_RESULTS = 13, 100
_ROOM_AN_ENTRY = 64  # bytes of the job's, so that the tables take a small share


def _table(radix: int, cuts: list[int], period: int, scale: int) -> array[int]:
    """What each number of one digit adds to a sort."""
    table, start = array("H", bytes(2 * radix)), 0
    for run, stop in enumerate(cuts + [radix]):
        for number in range(start, stop):
            table[number] = (run * period + number % period) * scale
        start = stop
    return table


class Alike:
    """The steps run once for each sort of sum, and sums with one result become one key."""

    def __init__(self, job: OddsJob, pool: Pool) -> None:
        self._job, fed = job, fed_by([pool])
        self._settled, sorts = sorter(job, fed, 1)
        self._changing, self._sorts = sorter(job, set(job.places) - fed, sorts)
        self._entries = sum([radix for _, radix, _, _, _ in self._changing])  # in the tables
        self._most_results = self._sorts
        if job.value < 0:
            self._most_results = min(self._sorts, _MOST_OUTCOMES)
        self._results: list = [None]
        self._keys, self._weights = [0], [0]  # for each result

    def fits(self) -> bool:
        _, room = self._job.budget
        is_few = self._sorts <= _MOST_SORTS and self._most_results <= _MOST_RESULTS
        return is_few and self._entries * _ROOM_AN_ENTRY <= room

    def steps(self, size: int, pairs: int) -> int:
        """Beyond one for each pair of keys, where their sums come to so many different keys."""
        runs = min(size, self._sorts) + self._most_results
        return pairs * len(self._changing) + runs * self._job.reading + self._entries // 8

    def add(self, stored: list[tuple], rows: Iterable[tuple], merged: Weights) -> Iterator[None]:
        tables = [(place, radix, _table(radix, *how)) for place, radix, *how in self._changing]
        known = bytearray(self._sorts)  # each sort's place among the results, or 0
        weights, effort, is_sorted = self._weights, 0, False
        for key, weight in rows:
            if effort > SLICE:
                effort = 0
                yield None
            if not weight:
                effort += key
                continue
            if not is_sorted:
                self._sort_settled(stored, key)
                is_sorted = True
            for other, ways, sort in stored:
                other += key
                for place, radix, table in tables:
                    sort += table[other // place % radix]
                at = known[sort]
                if not at:
                    at = known[sort] = self._learn(other)
                    effort += self._job.reading
                weights[at] += ways * weight
            effort += len(stored) * (1 + len(tables)) + ROW_STEPS
        for key, weight in zip(self._keys, weights):
            merged[key] = merged.get(key, 0) + weight

    def _sort_settled(self, stored: list[tuple], any_key: int) -> None:
        """By the digits that the pool leaves alone. Only a whole sum has its digits in range."""
        for at, (key, ways) in enumerate(stored):
            stored[at] = key, ways, sort_of(self._settled, key + any_key)

    def _learn(self, key: int) -> int:
        job, results = self._job, self._results
        found = job.registers_at(key)
        result = job.outcome >= 0 and found[job.outcome], job.value >= 0 and found[job.value]
        if result not in results:
            results.append(result)
            self._keys.append(key)
            self._weights.append(0)
        return results.index(result)
