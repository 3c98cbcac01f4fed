"""As much of `ulab.numpy` as the firmware uses: views of a buffer, which can be added to."""

from array import array
from operator import add
from typing import Literal, Self

UINT16: Literal["H"] = "H"


class View:
    def __init__(self, numbers: memoryview) -> None:
        self.numbers = numbers

    def __getitem__(self, part: slice) -> "View":
        return View(self.numbers[part])

    def reshape(self, shape: tuple[int, int]) -> "Table":
        rows, columns = shape
        if rows * columns != len(self.numbers):
            raise ValueError("cannot reshape array")
        return Table(self.numbers, columns)


class Table:
    def __init__(self, numbers: memoryview, columns: int) -> None:
        self._numbers, self._columns = numbers, columns

    def transpose(self) -> "Rows":
        return Rows([self._numbers[at :: self._columns] for at in range(self._columns)])


class Rows:
    def __init__(self, rows: list[memoryview]) -> None:
        self._rows = rows

    def __iadd__(self, other: View) -> Self:
        for row in self._rows:
            row[:] = array(UINT16, map(add, row, other.numbers))
        return self


def frombuffer(buffer: bytearray | memoryview, *, dtype: Literal["H"]) -> View:
    return View(memoryview(buffer).cast(dtype))
