"""The short words that fit a pattern such as "c?t", as a crossword solver would look them up."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from game.core.jobs import Job
from game.core.letters import BLANK
from game.core.lines import SHORTEST_WORD
from lexicon import Language, Lexicon

LENGTHS = range(SHORTEST_WORD, 6)


class PatternIndex:
    """Each set of words is an integer with a bit for each word, so a pattern takes one `&` a letter."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._unread = [*map("".join, product(lexicon.language.alphabet, repeat=2))]
        self._words: dict[int, list[str]] = {length: [] for length in LENGTHS}
        self._having: dict[tuple[int, int, str], int] = defaultdict(int)  # by length, position and letter

    def fill(self) -> Job[None]:
        """Run it before asking. It goes on from wherever an abandoned run stopped."""
        while self._unread:
            for word in self._lexicon.starting_with(self._unread.pop()):
                if len(word) in LENGTHS and self._lexicon.familiarity(word):
                    self._add(word)
            yield

    def fitting(self, pattern: str) -> Iterator[str]:
        """Never a word whose familiarity is 0."""
        words = self._words[len(pattern)]
        bits = (1 << len(words)) - 1
        for position, letter in enumerate(pattern):
            if letter != BLANK:
                bits &= self._having[len(pattern), position, letter]
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            yield words[index]

    def _add(self, word: str) -> None:
        words = self._words[len(word)]
        for position, letter in enumerate(word):
            self._having[len(word), position, letter] |= 1 << len(words)
        words.append(word)


def index_for(lexicon: Lexicon) -> PatternIndex:
    return _indexes_in(lexicon.language)(lexicon, lexicon.revision)


@lru_cache(maxsize=1)  # so that a language's indexes go when another is played
def _indexes_in(language: Language) -> Callable[[Lexicon, int], PatternIndex]:
    """There is room for two: the shipped list's, and the player's."""
    return lru_cache(maxsize=2)(lambda lexicon, revision: PatternIndex(lexicon))
