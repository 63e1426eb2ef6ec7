"""Picking out a word by its letters: by pointing at its ends, or by typing it."""

from dataclasses import dataclass, field
from typing import Self

from game.core.words.letters import BLANK
from game.core.words.lines import SHORTEST_WORD, Run, lines_through, run_spanning, spells
from game.modes.swap.board import SIZE, Pair, State, swapped
from game.modes.swap.rules import Attempt, Claim, Play
from game.modes.swap.scoring import is_new


@dataclass
class Claiming:
    """It never sees the lexicon, so it can give no word away."""

    letters: str  # with the move made
    pair: Pair
    is_pending: bool  # in All Red, the move waits for its word
    picked: list[int] = field(default_factory=list)
    typed: str = ""
    blanks: dict[int, str] = field(default_factory=dict)  # the letters that they have been given
    is_naming: bool = False  # a blank is waiting for its letter
    is_astray: bool = False  # what was typed is not there, so the Enter that follows does not mean Done

    @classmethod
    def for_pending(cls, state: State, pair: Pair) -> Self:
        return cls(swapped(state.letters, pair), pair, is_pending=True)

    @classmethod
    def for_last_move(cls, state: State) -> Self:
        assert state.last is not None
        return cls(state.letters, state.last.pair, is_pending=False)

    @property
    def lines(self) -> list[Run]:
        """The rows and columns in which the move can have made a word."""
        return [line for cell in self.pair for line in lines_through(SIZE, cell)]

    @property
    def run(self) -> Run | None:
        """Picking the first and the last letter is enough: those between come too."""
        return run_spanning(SIZE, self.picked) if self.picked else None

    @property
    def word(self) -> str:
        cells = self.run.cells if self.run else ()
        return "".join(self.blanks.get(cell, self.letters[cell]) for cell in cells)

    @property
    def has_a_word(self) -> bool:
        return len(self.word) >= SHORTEST_WORD

    def reaches(self, cell: int) -> bool:
        return any(cell in line.cells for line in self.lines)

    def clear(self) -> None:
        self.picked, self.typed, self.blanks = [], "", {}
        self.is_naming = self.is_astray = False

    def span(self, cells: list[int]) -> None:
        """If they are out of line, the last of them begins another word."""
        self.clear()
        self.picked = cells if run_spanning(SIZE, cells) else cells[-1:]

    def spell(self, text: str, state: State) -> bool:
        """Pick the likeliest tiles that read so. False if there are none."""
        before = swapped(self.letters, self.pair)
        counted = state.last.words if state.last and not self.is_pending else ()
        spent = {word.run for word in (*counted, *state.used) if word.text == text}

        def unlikeliness(run: Run) -> tuple[bool, bool, int]:
            is_stale = run in spent or not is_new(before, self.pair, run, text)
            return set(self.pair).isdisjoint(run.cells), is_stale, run.read(self.letters).count(BLANK)

        runs = [
            run
            for line in self.lines
            for start in range(SIZE - len(text) + 1)
            if spells((run := line.part(start, len(text))).read(self.letters), text)
            and any(cell in line.cells[start:] for cell in self.pair)
        ]
        if runs:
            cells = min(runs, key=unlikeliness).cells
            self.span([*cells])
            self.typed, self.blanks = text, dict(zip(cells, text, strict=True))
        return bool(runs)

    def take_back(self, state: State) -> None:
        if len(self.typed) > 1:
            self.spell(self.typed[:-1], state)
        elif len(self.picked) > 1:
            self.span(self.picked[:-1])
        else:
            self.clear()

    def name_blank(self, letter: str) -> None:
        assert self.run is not None
        self.blanks[self.run.cells[self.word.index(BLANK)]] = letter

    def attempt(self, run: Run) -> Attempt:
        return Play(self.pair, run, self.word) if self.is_pending else Claim(run, self.word)
