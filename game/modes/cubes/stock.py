"""The words that a board holds, and how far a player has got through them."""

from collections import Counter
from enum import IntEnum
from itertools import islice

from game.core.jobs import Job
from game.frozen import frozen
from game.modes.cubes.board import paths_spelling
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon

LONG = 8  # words of this length and longer are counted together
PATHS_AT_A_TIME = 200


class Cleared(IntEnum):
    NOT_YET = 0
    COMMON_WORDS = 1
    EVERY_WORD = 2


def is_rare(word: str, lexicon: Lexicon) -> bool:
    """A rude word is not common either, but it earns no praise."""
    return lexicon.is_polite(word) and not lexicon.is_common(word)


def by_length(words: frozenset[str]) -> Counter[int]:
    return Counter(min(len(word), LONG) for word in words)


def unfound(words: frozenset[str], state: State) -> frozenset[str]:
    return words - {word.text for word in state.found}


@frozen
class Stock:
    """It leaves out rude words, so that nobody needs one to clear a board."""

    words: frozenset[str]
    common: frozenset[str]
    cubes: dict[str, set[int]]  # those that each common word can pass through; empty if there is a clock

    def cleared(self, state: State) -> Cleared:
        if self.words and not unfound(self.words, state):
            return Cleared.EVERY_WORD
        return Cleared.COMMON_WORDS if self.common and not unfound(self.common, state) else Cleared.NOT_YET

    def spent_cubes(self, state: State) -> set[int]:
        """Those that no common word left can use. With none left, the hunt for rare ones needs them all."""
        needed = {cube for word in unfound(self.common, state) for cube in self.cubes.get(word, ())}
        return set(range(len(state.faces))) - needed if needed else set()


def take_stock(rules: CubeRules, state: State, lexicon: Lexicon) -> Job[Stock]:
    words, common = set(), set()
    cubes: dict[str, set[int]] = {}
    for word in sorted((yield from rules.words(state, lexicon))):
        if lexicon.is_polite(word):
            words.add(word)
        if lexicon.is_common(word):
            common.add(word)
        yield
    for word in common if state.seconds is None else ():
        cubes[word] = yield from _cubes_for(word, state.faces, rules.variant.reuse)
    return Stock(frozenset(words), frozenset(common), cubes)


def _cubes_for(word: str, faces: str, reuse: bool) -> Job[set[int]]:
    """A board of few letters has millions of chains, so it stops once every likely cube has been seen."""
    paths, likely = paths_spelling(faces, word, reuse), sum(face in word for face in faces)
    cubes: set[int] = set()
    while len(cubes) < likely and (some := [*islice(paths, PATHS_AT_A_TIME)]):
        cubes.update(*some)
        yield
    return cubes
