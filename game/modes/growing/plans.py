"""Where a listed word could be built, and how much work it would be."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.words.letters import EMPTY
from game.core.words.lines import Run
from game.modes.growing.rules import SIZE, State


class Plan(NamedTuple):
    word: str
    run: Run

    def gaps(self, plot: str) -> dict[int, str]:
        """The cells that do not yet hold their letter, and the letter that each needs."""
        return {
            cell: letter
            for cell, letter in zip(self.run.cells, self.word, strict=True)
            if plot[cell] != letter
        }

    def letters_at_hand(self, plot: str) -> tuple[int, ...]:
        """The cells of the tiles to build it with: those in place, and a spare one for each gap."""
        gaps = self.gaps(plot)
        cells = [cell for cell in self.run.cells if cell not in gaps]
        for letter in gaps.values():
            spare = (cell for cell in (*gaps, *range(len(plot))) if cell not in cells)
            cells += [cell for cell in spare if plot[cell] == letter][:1]
        return tuple(cells)


@cache
def every_run(length: int, columns: int = SIZE, rows: int = SIZE) -> tuple[Run, ...]:
    lines = [Run(row * columns, 1, columns) for row in range(rows)]
    lines += [Run(column, columns, rows) for column in range(columns)]
    return tuple(line.part(offset, length) for line in lines for offset in range(line.length - length + 1))


def turns_to_build(word: str, letters: str) -> int:
    """One to fill an empty cell, and two where a wrong letter must leave first."""
    turns = 0
    for there, needed in zip(letters, word, strict=True):
        if there != needed:
            turns += 1 if there == EMPTY else 2
    return turns


def plans_through(state: State, cell: int) -> Iterator[Plan]:
    """Words that a letter has begun: at least two letters are in place, and none is in the way."""
    lengths = sorted({len(word) for word in state.listed})
    for run in (run for length in lengths for run in every_run(length, *state.shape)):
        letters = run.read(state.plot)
        if cell in run.cells and state.plot[cell] != EMPTY and len(letters) - letters.count(EMPTY) >= 2:
            for word in state.remaining:
                if len(word) == run.length and turns_to_build(word, letters) == letters.count(EMPTY):
                    yield Plan(word, run)
