"""Words along the rows and columns of a square board."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from game.core.words.letters import BLANK
from game.frozen import frozen

SHORTEST_WORD = 3

Found: TypeAlias = tuple[int, str]  # where in its line a word starts, and the word


@frozen
class Run:
    """Cells in a row, left to right or top to bottom."""

    start: int
    step: int  # 1 across, or the board's size down
    length: int

    @property
    def cells(self) -> range:
        return range(self.start, self.start + self.step * self.length, self.step)

    def read(self, board: str) -> str:
        return board[self.start : self.start + self.step * self.length : self.step]

    def part(self, offset: int, length: int) -> "Run":
        return Run(self.start + offset * self.step, self.step, length)


@cache
def lines_through(size: int, cell: int) -> tuple[Run, Run]:
    """Its row and its column."""
    return Run(cell - cell % size, 1, size), Run(cell % size, size, size)


@cache
def every_line(size: int) -> tuple[Run, ...]:
    return tuple(lines_through(size, index * (size + 1))[down] for down in (0, 1) for index in range(size))


def run_spanning(size: int, cells: Sequence[int]) -> Run | None:
    """The shortest run that takes in all of the cells, if they lie in one line."""
    first, last = min(cells), max(cells)
    for line in lines_through(size, first):
        if all(cell in line.cells for cell in cells):
            return Run(first, line.step, (last - first) // line.step + 1)
    return None


def spells(letters: str, word: str) -> bool:
    return len(letters) == len(word) and all(
        each in (letter, BLANK) for each, letter in zip(letters, word, strict=True)
    )
