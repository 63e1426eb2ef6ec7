"""The words that a rack spells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from game.core.jobs import Job
from lexicon import Lexicon

SHORTEST_WORD = 3


def words_by_opening(rack: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """In order, a few at a time, so that a search can pause or stop early."""
    # A regular expression sifts a whole line of words much faster than a loop could.
    too_many = "|".join(
        f"(?:[^ {letter}]*{letter}){{{count + 1}}}" for letter, count in Counter(rack).items()
    )
    spelt_in = re.compile(f" (?=([{rack}]+) )(?!{too_many})").findall
    for opening in sorted(set(permutations(rack, SHORTEST_WORD))):
        if lines := lexicon.branches("".join(opening)):
            yield spelt_in(f" {' '.join(lines)} ")


def find_words(rack: str, lexicon: Lexicon) -> Job[list[str]]:
    """Every word that the rack spells, in order."""
    found: list[str] = []
    for words in words_by_opening(rack, lexicon):
        found += words
        yield
    return found


def each_word(rack: str, lexicon: Lexicon) -> Iterator[str]:
    return (word for words in words_by_opening(rack, lexicon) for word in words)
