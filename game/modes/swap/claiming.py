"""Picking out a word by its letters."""

from dataclasses import dataclass, field

from game.core.lines import Run, run_spanning
from game.modes.swap.board import SIZE, Pair
from game.modes.swap.rules import Attempt, Claim, Play


@dataclass
class Claiming:
    pending: Pair | None = None  # in All Red, the move that is waiting for this word
    picked: list[int] = field(default_factory=list)

    @property
    def run(self) -> Run | None:
        """Picking the first and the last letter is enough: those between come too."""
        return run_spanning(SIZE, self.picked) if self.picked else None

    def pick(self, cell: int) -> None:
        """A tile out of line with the others begins another word."""
        self.picked = [*self.picked, cell] if run_spanning(SIZE, [*self.picked, cell]) else [cell]

    def attempt(self, run: Run) -> Attempt:
        return Play(self.pending, run) if self.pending else Claim(run)
