"""The words that a rack spells."""

from collections.abc import Iterator

from game.core.jobs import Job, first
from lexicon import Lexicon
from lexicon.base import rests_in

SHORTEST_WORD = 3


def words_by_opening(rack: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """In order, a few at a time, so that a search can pause or stop early."""
    for letter in sorted({*rack}):
        yield from _going_on(letter, rack.replace(letter, "", 1), lexicon)


def _going_on(prefix: str, spare: str, lexicon: Lexicon) -> Iterator[list[str]]:
    fork = lexicon.forks[prefix]
    yield [prefix] if "" in fork and len(prefix) >= SHORTEST_WORD else []
    for letter in sorted(fork.keys() & {*spare}):
        stem, left = prefix + letter, spare.replace(letter, "", 1)
        if branch := fork[letter]:
            # Stripping is quick, and rules out nearly all before any letters are counted.
            likely = [rest for rest in rests_in(branch) if not rest.strip(left)]
            words = [
                stem + rest for rest in likely if all(rest.count(each) <= left.count(each) for each in rest)
            ]
            yield [word for word in words if len(word) >= SHORTEST_WORD]
        else:
            yield from _going_on(stem, left, lexicon)


def find_words(rack: str, lexicon: Lexicon) -> Job[list[str]]:
    """Every word that the rack spells, in order."""
    found: list[str] = []
    for words in words_by_opening(rack, lexicon):
        found += words
        yield
    return found


def read_to_a_common_word(rack: str, lexicon: Lexicon) -> Job[None]:
    """Unpacks, in steps, all that the rules of a redraw will look at."""
    for words in words_by_opening(rack, lexicon):
        if (yield from first(lexicon.is_common, words)):
            return
        yield


def each_word(rack: str, lexicon: Lexicon) -> Iterator[str]:
    return (word for words in words_by_opening(rack, lexicon) for word in words)
