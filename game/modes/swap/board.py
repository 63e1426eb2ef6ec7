"""Letter Swap's tiles, and the record of a game."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from game.core.words.letters import BLANK
from game.core.words.lines import Run
from game.frozen import frozen
from lexicon import Language
from lexicon.language import ENGLISH

SIZE = 10
BLANKS = 2
CELLS = range(SIZE * SIZE)

Pair: TypeAlias = tuple[int, int]  # two tiles to swap, or the same one twice to mark it


@frozen
class Word:
    run: Run
    text: str
    points: int


@frozen
class Turn:
    first: int
    second: int
    words: tuple[Word, ...]

    @property
    def pair(self) -> Pair:
        return (self.first, self.second)


@frozen
class State:
    letters: str
    is_all_red: bool
    player_judges: bool
    turn_limit: int | None = None
    turns: int = 0
    red: tuple[int, ...] = ()
    score: int = 0
    used: tuple[Word, ...] = ()  # in All Red, where a word serves once
    last: Turn | None = None  # words can be claimed for it until the next
    stopped: bool = False
    player_claims: bool = False  # and the lexicon checks
    misses: int = 0  # claims that were not words
    language: str = ENGLISH

    @property
    def finds_words(self) -> bool:
        """Whether the game finds a move's words, rather than the player."""
        return not (self.player_judges or self.player_claims)

    @property
    def invites_claims(self) -> bool:
        """The last move scores only what the player now claims."""
        return self.last is not None and not (self.finds_words or self.is_all_red or self.stopped)

    @property
    def is_played_out(self) -> bool:
        return len(self.red) == len(CELLS) or self.turns == self.turn_limit

    @property
    def free(self) -> list[int]:
        red = set(self.red)
        return [cell for cell in CELLS if cell not in red]


def swapped(letters: str, pair: Pair) -> str:
    first, second = sorted(pair)
    if first == second:
        return letters
    return (
        letters[:first]
        + letters[second]
        + letters[first + 1 : second]
        + letters[first]
        + letters[second + 1 :]
    )


@cache
def values_in(language: Language) -> Mapping[str, int]:
    return {**language.swap_values, BLANK: 0}


def worth(letters: str, language: Language) -> int:
    return sum(map(values_in(language).__getitem__, letters))
