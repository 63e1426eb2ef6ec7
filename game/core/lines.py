"""Words along the rows and columns of a square board."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import isqrt
from typing import TypeAlias

from game.core.letters import BLANK, EMPTY

SHORTEST_WORD = 3

Found: TypeAlias = tuple[int, str]  # where in its line a word starts, and the word


@dataclass(frozen=True)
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


class WordFinder:
    """Any letters may stand before and after a word, and a blank is any letter.

    A search tries thousands of lines that differ in one letter, so answers are remembered.
    """

    def __init__(
        self,
        starting_with: Callable[[str], Sequence[str]],
        counts: Callable[[str], bool] = bool,
        alphabet: str = "",
    ) -> None:
        self._branch = starting_with
        self._counts = counts
        self._alphabet = alphabet  # what a blank can be
        self._beginning = lru_cache(maxsize=4096)(self._words_beginning)
        self.in_line = lru_cache(maxsize=8192)(self._in_line)

    def on_board(self, board: str) -> Iterator[tuple[Run, str]]:
        for line in every_line(isqrt(len(board))):
            for offset, word in self.in_line(line.read(board)):
                yield line.part(offset, len(word)), word

    def _in_line(self, line: str) -> tuple[Found, ...]:
        starts = range(len(line) - SHORTEST_WORD + 1)
        return tuple(
            (start, word) for start in starts for word in self._beginning(line[start:].partition(EMPTY)[0])
        )

    def _words_beginning(self, letters: str) -> tuple[str, ...]:
        """The words that the first three or more of the letters spell."""
        if len(letters) < SHORTEST_WORD:
            return ()
        openings = [""]
        for letter in letters[:SHORTEST_WORD]:
            openings = [opening + each for opening in openings for each in self._readings(letter)]
        rest = letters[SHORTEST_WORD:]
        words = (
            word
            for opening in openings
            if (branch := self._branch(opening))
            for word in self._extend(branch, opening, rest)
        )
        return tuple(filter(self._counts, words))

    def _readings(self, letter: str) -> str:
        return self._alphabet if letter == BLANK else letter

    def _extend(self, branch: Sequence[str], prefix: str, rest: str) -> Iterator[str]:
        index = bisect_left(branch, prefix)
        if index < len(branch) and branch[index].startswith(prefix):
            if branch[index] == prefix:
                yield prefix
            for letter in self._readings(rest[0]) if rest else "":
                yield from self._extend(branch, prefix + letter, rest[1:])
