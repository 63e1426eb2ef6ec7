"""A rival at the plot. It weighs a few words and places, keeps to its choice, and wastes some turns."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import TypeVar

from game.core.jobs import Job
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.core.words.letters import EMPTY
from game.core.words.lines import Run, lines_through
from game.modes.growing.bot import step_towards
from game.modes.growing.plans import Plan, every_run, turns_to_build
from game.modes.growing.rules import SIZE, Attempt, Carry, Skip, State, missing_letters
from lexicon import Lexicon

T = TypeVar("T")

PATIENCE = 300  # turns. The classic game has no end, so a rival stops here
WASTE = 0.6  # turns wasted for each useful one, by a rival with no attention at all
MOST_WORDS, MOST_LETTERS = 6, 12  # that anyone weighs at once
PLANNING_EFFORT = 2.5


class GrowingRival(RivalPlayer[State]):
    """The list is there to be read, so its vocabulary does not matter."""

    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random) -> None:
        super().__init__(rival, lexicon, dice)
        self._plan: Plan | None = None
        self._turns = 0
        self._drift = 0.0  # it builds up to a wasted turn, so that no game is all good luck or all bad

    def next_move(self, state: State) -> Job[RivalMove | None]:
        yield
        self._turns += 1
        if self._turns > PATIENCE:
            return None
        if self._drift >= 1:
            self._drift -= 1
            return self.taking(self._false_start(state))
        self._drift += WASTE * (1 - self.rival.attention) * self.dice.uniform(0.5, 1.5)
        plan, effort = self._plan, 1.0
        if not plan or plan.word not in state.remaining or missing_letters(plan.word, state.plot):
            plan, effort = self._choose(state), PLANNING_EFFORT
        self._plan = plan
        return self.taking(step_towards(plan, state.plot), effort)

    def _choose(self, state: State) -> Plan:
        """The list marks the words that can be spelt, so those come first."""
        plot = state.plot
        missing = {word: missing_letters(word, plot) for word in state.remaining}
        fewest = min(missing.values())
        words = self._notice([word for word in missing if missing[word] == fewest], MOST_WORDS)
        plans = [self._plan] if self._plan and missing.get(self._plan.word) == fewest else []
        plans += [Plan(word, run) for word in words for run in self.places(word, plot)]
        return min(plans, key=lambda plan: turns_to_build(plan.word, plan.run.read(plot)))

    def places(self, word: str, plot: str) -> list[Run]:
        """Through some of the word's letters where they stand, and one place at random."""
        runs = [self.dice.choice(every_run(len(word)))]
        for cell in self._notice([cell for cell, letter in enumerate(plot) if letter in word], MOST_LETTERS):
            for line in lines_through(SIZE, cell):
                offset = line.cells.index(cell) - word.index(plot[cell])
                if 0 <= offset <= SIZE - len(word):
                    runs.append(line.part(offset, len(word)))
        return runs

    def _notice(self, things: Sequence[T], most: int) -> list[T]:
        return self.dice.sample(things, min(len(things), ceil(most * self.rival.attention)))

    def _false_start(self, state: State) -> Attempt:
        """A letter goes where it is of no use."""
        busy = self._plan.run.cells if self._plan else ()
        letters = [cell for cell, letter in enumerate(state.plot) if letter != EMPTY and cell not in busy]
        room = [cell for cell, letter in enumerate(state.plot) if letter == EMPTY and cell not in busy]
        return Carry(self.dice.choice(letters), self.dice.choice(room)) if letters and room else Skip()
