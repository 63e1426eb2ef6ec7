"""The lengths and endings that a player overlooks, told apart from bad luck."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from math import erfc
from typing import NamedTuple

from game.core.jobs import Job
from game.core.words.letters import IN_ENGLISH
from lexicon import Language

LENGTHS = range(3, 8)  # the last takes in every longer word

FEWEST_BOARDS = 20
MOST_BOARDS = 200  # only the latest, so that a blind spot can heal
FEWEST_CASES = 30  # for a share to be shown
FEWEST_EXPECTED = 10  # finds, below which the normal curve is a poor guide
WORTH_SAYING = 0.75  # of the expected finds: a smaller shortfall may be real, but is not a blind spot
FALSE_ALARMS = 0.02  # shared among all the tests


class Board(NamedTuple):
    """Every common word that was on it."""

    found: Collection[str]
    missed: Collection[str]


@dataclass
class Kind:
    """The words of one length or with one ending, and how they fared beside their peers."""

    length: int = 0
    ending: str = ""
    found: int = 0
    there: int = 0
    missed: Counter[str] = field(default_factory=Counter)
    # Of the cases that had peers on their board: how many, their finds, and the finds at the peers' rate.
    compared: int = 0
    compared_found: int = 0
    expected: float = 0
    _variance: float = 0
    _by_board: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    _by_word: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def share(self) -> float | None:
        return self.found / self.there if self.there >= FEWEST_CASES else None

    @property
    def usual_share(self) -> float:
        """Of its peers, weighted to match it board by board and length by length."""
        return self.expected / self.compared

    @property
    def is_tested(self) -> bool:
        return self.compared >= FEWEST_CASES and self.expected >= FEWEST_EXPECTED

    @property
    def shortfall(self) -> float:
        """In standard errors, by the Cochran-Mantel-Haenszel test.

        Finds are not independent: one word leads to its neighbours on a board, and a word that is missed once
        is missed again. So the variance is the largest of the plain one and those clustered in these ways.
        """
        clustered = (sum(each**2 for each in sums.values()) for sums in (self._by_board, self._by_word))
        variance = max(self._variance, *clustered)
        return -sum(self._by_board.values()) / variance**0.5 if variance else 0

    def is_overlooked(self, tests: int) -> bool:
        is_large = self.compared_found <= WORTH_SAYING * self.expected
        # The upper tail of the normal distribution.
        return self.is_tested and is_large and erfc(self.shortfall / 2**0.5) / 2 <= FALSE_ALARMS / tests

    def add(self, board: int, words: list[str], peers: list[str], found: set[str]) -> None:
        hits, peer_hits = len(found.intersection(words)), len(found.intersection(peers))
        self.found += hits
        self.there += len(words)
        self.missed.update(word for word in words if word not in found)
        if words and peers:
            count = len(words) + len(peers)
            rate = (hits + peer_hits) / count
            self.compared += len(words)
            self.compared_found += hits
            self.expected += len(words) * peer_hits / len(peers)
            self._variance += len(words) * len(peers) * rate * (1 - rate) / (count - 1)
            self._by_board[board] += hits - len(words) * rate
            for word in words:
                self._by_word[word] += (word in found) - rate


class Habits(NamedTuple):
    boards: int
    lengths: list[Kind]
    endings: list[Kind]

    @property
    def boards_needed(self) -> int:
        return max(FEWEST_BOARDS - self.boards, 0)

    @property
    def blind_spots(self) -> list[Kind]:
        """The clearest first."""
        kinds = [] if self.boards_needed else [*self.lengths, *self.endings]
        tests = len(kinds) - 1  # the longest words have no peers
        return sorted((kind for kind in kinds if kind.is_overlooked(tests)), key=lambda kind: -kind.shortfall)

    def boards_to_test(self, kind: Kind) -> int | None:
        """About how many more it takes at the rate so far, or None if that rate would never do."""
        if not kind.expected:
            return None
        growth = max(FEWEST_CASES / kind.compared, FEWEST_EXPECTED / kind.expected)
        more = max(round(self.boards * (growth - 1)), self.boards_needed, 1)
        return more if self.boards + more <= MOST_BOARDS else None


def study(boards: Iterable[Board], language: Language = IN_ENGLISH) -> Job[Habits]:
    """An ending's peers are the other words of its length on its board.

    Everyone finds fewer long words than short ones, so a length's peers are the words one letter longer.
    """
    lengths = {length: Kind(length=length) for length in LENGTHS}
    endings = {ending: Kind(ending=ending) for ending in language.endings.studied}
    count = 0
    for count, board in enumerate(boards, start=1):
        found, words = set(board.found), [*board.found, *board.missed]
        by_length: defaultdict[int, list[str]] = defaultdict(list)
        for word in words:
            by_length[len(word)].append(word)
        for alike in by_length.values():
            ends = {word: language.ending_of(word) for word in alike}
            for ending in endings.keys() & ends.values():
                fitting = [word for word in alike if ends[word] == ending]
                endings[ending].add(count, fitting, [word for word in alike if ends[word] != ending], found)
        by_length[LENGTHS[-1]] = [word for word in words if len(word) >= LENGTHS[-1]]
        for length, kind in lengths.items():
            kind.add(count, by_length[length], by_length[length + 1] if length + 1 in lengths else [], found)
        yield
    return Habits(count, [*lengths.values()], [*endings.values()])
