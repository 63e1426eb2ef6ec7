"""The words that fit a pattern such as "c?t", as a crossword solver would look them up."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product

from game.core.jobs import Job
from game.core.words.letters import BLANK
from game.core.words.lines import SHORTEST_WORD, spells
from game.core.words.word_table import WordTable
from lexicon import AmendedLexicon, Language, Lexicon
from lexicon.base import COMMON

LONGEST = 10  # a whole line of the largest board
LENGTHS = range(SHORTEST_WORD, 6)  # of the short words, which are all in tables
HEAD = LENGTHS.stop  # longer words are known by this many of their first letters
HALF = HEAD // 2


class PatternIndex:
    """What blanks need, in a small part of the memory that the words themselves would take."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.is_full = False
        self.common: list[WordTable] = []  # of every length, the shortest first
        self._lexicon = lexicon
        self._short: list[WordTable] = []
        self._familiar: list[WordTable] = []
        self._heads: list[dict[str, str]] = []  # by their second half: the first halves, end to end
        self._steps: Iterator[None] = iter(())

    def fill(self) -> Job[None]:
        """Run it before asking. It goes on from wherever an abandoned run stopped."""
        while not self.is_full:
            has_stopped = next(self._steps, True)
            if has_stopped and not self.is_full:  # it has yet to begin, or met a damaged chunk
                self._steps = self._build()
            yield

    def fitting(self, pattern: str) -> list[str]:
        """Short words, but never one whose familiarity is 0. A rival's dice depend on their order."""
        words = sorted(self._familiar[len(pattern) - SHORTEST_WORD].fitting(pattern), reverse=True)
        place = self._lexicon.language.alphabet.index
        return sorted(words, key=lambda word: (place(word[0]), place(word[1])))

    def short_words(self, letters: str) -> list[str]:
        """Those that the first few of the letters spell."""
        tables = (table for table in self._short if table.length <= len(letters))
        return [word for table in tables for word in table.fitting(letters[: table.length])]

    def heads(self, letters: str) -> Job[set[str]]:
        """The readings of the first HEAD letters that begin a word, even a banned one."""
        first, second, alphabet = letters[:HALF], letters[HALF:HEAD], self._lexicon.language.alphabet
        heads, known = set(), max(first.split(BLANK), key=len)
        for ending in map("".join, product(*(alphabet if each == BLANK else each for each in second))):
            halves = "".join([part.get(ending, "") for part in self._heads])
            at = halves.find(known)
            while 0 <= at < len(halves):
                start = at - at % HALF
                if spells(first, half := halves[start : start + HALF]):
                    heads.add(half + ending)
                at = halves.find(known, start + HALF)
            if BLANK in letters:
                yield
        return heads

    def _build(self) -> Job[None]:
        if isinstance(self._lexicon, AmendedLexicon):
            yield from self._amend(self._lexicon)
        else:
            yield from self._read(self._lexicon.scan(LONGEST))
        self.is_full = True

    def _read(self, pages: Iterable[dict[str, int]]) -> Job[None]:
        self.common = [WordTable(length) for length in range(SHORTEST_WORD, LONGEST + 1)]
        self._short, self._familiar = [*map(WordTable, LENGTHS)], [*map(WordTable, LENGTHS)]
        heads, head = defaultdict[str, str](str), ""
        for page in pages:
            for word, familiarity in page.items():
                if (size := len(word) - SHORTEST_WORD) < 0:
                    continue
                if familiarity >= COMMON:
                    self.common[size].add(word)
                if len(word) < HEAD:
                    self._short[size].add(word)
                    if familiarity:
                        self._familiar[size].add(word)
                elif word[:HEAD] != head:
                    head = word[:HEAD]
                    heads[head[HALF:]] += head[:HALF]
            yield
        self._heads = [heads]
        for table in (*self._short, *self._familiar, *self.common):
            yield from table.fill(self._lexicon.language.alphabet)

    def _amend(self, lexicon: AmendedLexicon) -> Job[None]:
        """It reads only the added words, and shares the rest with the index of the list beneath."""
        base, banned = index_for(lexicon.base), [*lexicon.banned]
        yield from base.fill()
        if not lexicon.added.is_empty:
            yield from self._read(lexicon.added.scan(LONGEST))
        self._heads += base._heads
        self._short = yield from _without(banned, base._short + self._short)
        self._familiar = yield from _without(banned, base._familiar)
        self.common = yield from _without(banned, base.common)


def _without(banned: list[str], tables: list[WordTable]) -> Job[list[WordTable]]:
    allowed = []
    for table in tables:
        allowed.append((yield from table.without(banned)))
    return allowed


def index_for(lexicon: Lexicon) -> PatternIndex:
    return _indexes_in(lexicon.language)(lexicon, lexicon.revision)


@lru_cache(maxsize=1)  # so that a language's indexes go when another is played
def _indexes_in(language: Language) -> Callable[[Lexicon, int], PatternIndex]:
    """There is room for the shipped list's, the dailies', the player's own list's and their amendments'."""
    return lru_cache(maxsize=4)(lambda lexicon, revision: PatternIndex(lexicon))
