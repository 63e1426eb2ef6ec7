"""The words that a rack spells."""

import re
from collections import Counter
from collections.abc import Iterator

from game.core.jobs import Job
from lexicon import Lexicon
from lexicon.base import words_in

SHORTEST_WORD = 3


def words_by_opening(rack: str, lexicon: Lexicon) -> Iterator[list[str]]:
    """In order, a few at a time, so that a search can pause or stop early."""
    # A regular expression sifts a whole line of words much faster than a loop could.
    too_many = "|".join(
        f"(?:[^ {letter}]*{letter}){{{count + 1}}}" for letter, count in Counter(rack).items()
    )
    spelt_in = re.compile(f" (?=([{rack}]{{{SHORTEST_WORD},}}) )(?!{too_many})").findall
    yield []  # compiling that is a step in itself

    def go_on(prefix: str, spare: str) -> Iterator[list[str]]:
        fork = lexicon.forks[prefix]
        yield [prefix] if "" in fork and len(prefix) >= SHORTEST_WORD else []
        for letter in sorted(fork.keys() & {*spare}):
            if branch := fork[letter]:
                yield spelt_in(words_in(prefix + letter, branch))
            else:
                yield from go_on(prefix + letter, spare.replace(letter, "", 1))

    for letter in sorted({*rack}):
        yield from go_on(letter, rack.replace(letter, "", 1))


def find_words(rack: str, lexicon: Lexicon) -> Job[list[str]]:
    """Every word that the rack spells, in order."""
    found: list[str] = []
    for words in words_by_opening(rack, lexicon):
        found += words
        yield
    return found


def each_word(rack: str, lexicon: Lexicon) -> Iterator[str]:
    return (word for words in words_by_opening(rack, lexicon) for word in words)
