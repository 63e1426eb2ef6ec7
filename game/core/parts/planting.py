"""Hiding chosen words in a deal. It works on a copy, so a board number still deals what it always did."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from game.core.jobs import Job
from game.core.rules import Played, State
from lexicon import Lexicon

WORDS_PLANTED = 3


class Planted(NamedTuple):
    state: Any
    words: tuple[str, ...]


class Planter(ABC, Generic[State]):
    has_paths = True  # a word starts at one place, and not at any tile with its letter

    @abstractmethod
    def fits(self, word: str) -> bool:
        """Whether it can be planted at all, if only by itself."""

    @abstractmethod
    def plant(self, opening: State, words: Sequence[str], lexicon: Lexicon, dice: Random) -> Job[Planted]:
        """Up to WORDS_PLANTED of the words, the earlier the better. Give at least one, and all must fit."""

    @abstractmethod
    def cells_of(self, state: State, word: str) -> tuple[int, ...]:
        """Where a planted word lies."""

    @abstractmethod
    def attempt_on(self, cells: tuple[int, ...]) -> object:
        """The attempt that plays those cells."""

    def state_after(self, played: Played) -> Any:
        """With every planted word still there."""
        return played.after


def spare_letters(dealt: str, planted: str, vowels: str, dice: Random) -> list[str]:
    """What is left of a deal once each planted letter has taken the place of the one most like it.

    A vowel displaces a vowel, so the mix of letters stays that of the deal.
    """
    spare, strangers = dice.sample(dealt, len(dealt)), []
    for letter in planted:
        if letter in spare:
            spare.remove(letter)
        else:
            strangers.append(letter)
    for letter in strangers:
        alike = [each for each in spare if (each in vowels) == (letter in vowels)]
        spare.remove((alike or spare)[0])
    return spare
