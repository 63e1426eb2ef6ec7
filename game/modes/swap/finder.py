"""The words that stand in a line of tiles."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import lru_cache

from game.core.jobs import Job, finish, sift
from game.core.words.letters import BLANK, EMPTY
from game.core.words.lines import SHORTEST_WORD, Found
from game.core.words.patterns import HEAD, index_for
from lexicon import Lexicon

ANSWERS_KEPT = 512


class Vocabulary(Enum):
    COMMON = auto()  # for previews and the bot
    UNHIDDEN = auto()  # for what the game finds by itself
    ALL = auto()  # for what the player claims


class Finder:
    """Any letters may stand before and after a word, and a blank is any letter.

    A search tries thousands of lines that differ in one letter, so answers are remembered.
    """

    def __init__(self, lexicon: Lexicon, counts: Callable[[str], bool]) -> None:
        self.language = lexicon.language
        self._lexicon = lexicon
        self._counts = counts
        self._beginning: OrderedDict[str, tuple[str, ...]] = OrderedDict()
        self.in_line = lru_cache(maxsize=ANSWERS_KEPT)(lambda line: finish(self.search(line)))

    def search(self, line: str) -> Job[tuple[Found, ...]]:
        """`in_line` in steps, which a blank or a cold lexicon needs. After it, `in_line` is quick."""
        found: list[Found] = []
        for start in range(len(line) - SHORTEST_WORD + 1):
            letters = line[start:].partition(EMPTY)[0]
            if (words := self._beginning.get(letters)) is None:
                words = self._beginning[letters] = yield from self._words_beginning(letters)
                if len(self._beginning) > 2 * ANSWERS_KEPT:
                    self._beginning.popitem(last=False)
                yield
            found += [(start, word) for word in words]
        return tuple(found)

    def _words_beginning(self, letters: str) -> Job[tuple[str, ...]]:
        """The words that the first three or more of the letters spell, as the alphabet orders them."""
        index = index_for(self._lexicon)
        if not index.is_full:
            return tuple(filter(self._counts, self._extend("", letters)))
        words = yield from sift(self._counts, index.short_words(letters))
        for head in (yield from index.heads(letters)) if len(letters) >= HEAD else ():
            yield
            words += filter(self._counts, self._extend(head, letters[HEAD:]))
        place = self.language.alphabet.index
        return tuple(sorted(words, key=lambda word: [*map(place, word)]))

    def _extend(self, prefix: str, rest: str) -> Iterator[str]:
        if len(prefix) >= SHORTEST_WORD and prefix in self._lexicon:
            yield prefix
        for letter in self.language.alphabet if rest.startswith(BLANK) else rest[:1]:
            if len(prefix + letter) < SHORTEST_WORD or self._lexicon.has_prefix(prefix + letter):
                yield from self._extend(prefix + letter, rest[1:])


def finder_for(lexicon: Lexicon, vocabulary: Vocabulary) -> Finder:
    return _finder(lexicon, lexicon.revision, vocabulary)


@lru_cache(maxsize=len(Vocabulary))
def _finder(lexicon: Lexicon, revision: int, vocabulary: Vocabulary) -> Finder:
    if vocabulary is Vocabulary.COMMON:
        return Finder(lexicon, lexicon.is_common)
    return Finder(lexicon, lambda word: vocabulary is Vocabulary.ALL or not lexicon.is_hidden(word))


def warm_up(lexicon: Lexicon) -> Job[None]:
    """A blank reaches into the whole lexicon at once. With the index filled, that is quick."""
    return index_for(lexicon).fill()
