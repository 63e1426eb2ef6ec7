"""A word being scored: letters × mult, and each step that changed either."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.activities.run.state import Run
from game.core.parts.sprint import Find
from game.core.rules import language_in
from lexicon import Lexicon

GILDING = 5  # what an upgrade adds to a letter
KEEPER = -1  # the slot of a step that the keeper made


class Change(Enum):
    LETTERS = auto()
    MULT = auto()
    TIMES = auto()  # the mult is multiplied
    TICKETS = auto()
    GROWTH = auto()  # the charm itself gained
    VOID = auto()  # the word scores nothing


class Step(NamedTuple):
    slot: int  # of the charm that acted
    change: Change
    amount: float  # whole, but for a multiplier such as 1.5
    tiles: Sequence[int]  # the letters that set it off, if only some did
    letters: int  # as they then stand
    mult: int


class Memory(NamedTuple):
    """What the arcade knows of a word."""

    lexicon: Lexicon
    is_new: Callable[[str], bool] = lambda word: False  # to the player's journal
    was_missed: Callable[[str], bool] = lambda word: False  # on an earlier deal


def value_of(letter: str, run: Run) -> int:
    return language_in(run).rack_values[letter] + GILDING * run.gilded.count(letter)


@dataclass
class Tally:
    find: Find
    run: Run  # as it stood before the word
    memory: Memory
    values: list[int] = field(default_factory=list)  # of its tiles: the usual ones, unless given
    letters: int = 0
    mult: int = 0
    tickets: int = 0
    charges: list[int] = field(default_factory=list)  # of the charms held
    steps: list[Step] = field(default_factory=list)
    slot: int = KEEPER  # whose turn it is to act
    acting: int = KEEPER  # whose effect and charge that uses: another's, if it is repeating that one

    def __post_init__(self) -> None:
        self.values = self.values or [value_of(letter, self.run) for letter in self.word]
        self.letters, self.mult = sum(self.values), len(self.word)
        self.charges = [held.charge for held in self.run.charms]

    @property
    def word(self) -> str:
        return self.find.word

    @property
    def points(self) -> int:
        return self.letters * self.mult

    @property
    def earlier(self) -> list[str]:
        """The words before it in this round."""
        return [scored.word for scored in self.run.round.words] if self.run.round else []

    @property
    def is_last_move(self) -> bool:
        return self.run.round is not None and self.run.round.moves_left == 1

    def change(self, change: Change, amount: float, tiles: Sequence[int] = ()) -> None:
        match change:
            case Change.LETTERS:
                self.letters = max(self.letters + int(amount), 1)
            case Change.MULT:
                self.mult = max(self.mult + int(amount), 1)
            case Change.TIMES:  # in whole numbers, which never overflow
                self.mult = max(self.mult * round(amount * 100) // 100, 1)
            case Change.TICKETS:
                self.tickets += int(amount)
            case Change.GROWTH:
                self.charges[self.acting] += int(amount)
            case Change.VOID:
                self.mult = 0
        self.steps.append(Step(self.slot, change, amount, tiles, self.letters, self.mult))
