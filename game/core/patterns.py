"""The words that fit a pattern such as "c?t", as a crossword solver would look them up."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from game.core.jobs import Job
from game.core.letters import BLANK
from game.core.lines import SHORTEST_WORD, spells
from lexicon import Language, Lexicon
from lexicon.base import COMMON

LONGEST = 10  # a line of Letter Swap
LENGTHS = range(SHORTEST_WORD, 6)  # of the short words, which are all in tables
HEAD = LENGTHS.stop  # longer words are known by this many of their first letters
HALF = HEAD // 2


class WordTable:
    """Words of one length. A set of them has a bit for each, so a pattern takes one `&` a letter."""

    def __init__(self, length: int) -> None:
        self.length = length
        self.having: list[dict[str, int]] = []  # by position, and then by letter or blank
        self._words = ""  # end to end

    def add(self, word: str) -> None:
        self._words += word

    def fill(self, alphabet: str) -> Job[None]:
        for position in range(self.length):
            column = self._words[position :: self.length][::-1]
            having = {BLANK: (1 << len(column)) - 1}
            for letter in alphabet:
                digits = {ord(each): "01"[each == letter] for each in alphabet}
                having[letter] = int("0" + column.translate(digits), 2)
                yield
            self.having.append(having)

    def fitting(self, pattern: str) -> Iterator[str]:
        bits = -1
        for having, letter in zip(self.having, pattern, strict=True):
            bits &= having.get(letter, 0)
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            yield self._words[index * self.length : (index + 1) * self.length]


class PatternIndex:
    """What blanks need, in a small part of the memory that the words themselves would take."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.is_full = False
        self.common: list[WordTable] = []  # of every length
        self._lexicon = lexicon
        self._short: dict[int, WordTable] = {}
        self._familiar: dict[int, WordTable] = {}
        self._heads: dict[str, str] = {}  # by their second half: the first halves, end to end
        self._steps: Iterator[None] = iter(())

    def fill(self) -> Job[None]:
        """Run it before asking. It goes on from wherever an abandoned run stopped."""
        while not self.is_full:
            has_stopped = next(self._steps, True)
            if has_stopped and not self.is_full:  # it has yet to begin, or met a damaged chunk
                self._steps = self._read()
            yield

    def fitting(self, pattern: str) -> list[str]:
        """Short words, but never one whose familiarity is 0. A rival's dice depend on their order."""
        words = sorted(self._familiar[len(pattern)].fitting(pattern), reverse=True)
        place = self._lexicon.language.alphabet.index
        return sorted(words, key=lambda word: (place(word[0]), place(word[1])))

    def short_words(self, letters: str) -> list[str]:
        """Those that the first few of the letters spell."""
        tables = (table for table in self._short.values() if table.length <= len(letters))
        return [word for table in tables for word in table.fitting(letters[: table.length])]

    def heads(self, letters: str) -> set[str]:
        """The readings of the first HEAD letters that begin a word."""
        first, second, alphabet = letters[:HALF], letters[HALF:HEAD], self._lexicon.language.alphabet
        heads, known = set(), max(first.split(BLANK), key=len)
        for ending in map("".join, product(*(alphabet if each == BLANK else each for each in second))):
            halves = self._heads.get(ending, "")
            at = halves.find(known)
            while 0 <= at < len(halves):
                start = at - at % HALF
                if spells(first, half := halves[start : start + HALF]):
                    heads.add(half + ending)
                at = halves.find(known, start + HALF)
        return heads

    def _read(self) -> Job[None]:
        self.common = [WordTable(length) for length in range(SHORTEST_WORD, LONGEST + 1)]
        self._short = {length: WordTable(length) for length in LENGTHS}
        self._familiar = {length: WordTable(length) for length in LENGTHS}
        self._heads, head = defaultdict(str), ""
        for page in self._lexicon.scan(LONGEST):
            for word, familiarity in page.items():
                if len(word) < SHORTEST_WORD:
                    continue
                if familiarity >= COMMON:
                    self.common[len(word) - SHORTEST_WORD].add(word)
                if len(word) < HEAD:
                    self._short[len(word)].add(word)
                    if familiarity:
                        self._familiar[len(word)].add(word)
                elif word[:HEAD] != head:
                    head = word[:HEAD]
                    self._heads[head[HALF:]] += head[:HALF]
            yield
        for table in (*self._short.values(), *self._familiar.values(), *self.common):
            yield from table.fill(self._lexicon.language.alphabet)
        self.is_full = True


def index_for(lexicon: Lexicon) -> PatternIndex:
    return _indexes_in(lexicon.language)(lexicon.original, lexicon.original.revision)


@lru_cache(maxsize=1)  # so that a language's indexes go when another is played
def _indexes_in(language: Language) -> Callable[[Lexicon, int], PatternIndex]:
    """There is room for two: the shipped list's, and the player's or the dailies'."""
    return lru_cache(maxsize=2)(lambda lexicon, revision: PatternIndex(lexicon))
