"""Where a listed word could be built, and how much work it would be."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.letters import EMPTY
from game.core.lines import Run, every_line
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


@cache
def every_run(length: int) -> tuple[Run, ...]:
    return tuple(
        line.part(offset, length) for line in every_line(SIZE) for offset in range(SIZE - length + 1)
    )


def turns_to_build(word: str, letters: str) -> int:
    """One to fill an empty cell, and two where a wrong letter must leave first."""
    turns = 0
    for there, needed in zip(letters, word, strict=True):
        if there != needed:
            turns += 1 if there == EMPTY else 2
    return turns


def plans_through(state: State, cell: int) -> Iterator[Plan]:
    """Words that a letter has begun: at least two letters are in place, and none is in the way."""
    for run in every_run(len(state.listed[0])):
        letters = run.read(state.plot)
        if cell in run.cells and state.plot[cell] != EMPTY and len(letters) - letters.count(EMPTY) >= 2:
            for word in state.remaining:
                if turns_to_build(word, letters) == letters.count(EMPTY):
                    yield Plan(word, run)
