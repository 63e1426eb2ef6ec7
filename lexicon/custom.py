"""Lists that come from the player."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, islice

from lexicon.base import AFTER_Z, CROWD, MAX_LETTERS, Lexicon, first_from, slice_starting_with

WORDS_PER_PAGE = 32
MARKS_AT_ONCE = 8  # in a short list, each may be in another chunk


def _in_order(words: Iterable[str]) -> Iterator[str]:
    """Sorted, without repeats. Only the words of one opening are ever held as separate strings."""
    by_opening: defaultdict[str, bytearray] = defaultdict(bytearray)
    for word in words:
        if len(word) <= MAX_LETTERS:
            by_opening[word[:2]] += f"{word} ".encode()
    for opening in sorted(by_opening):
        yield from sorted(dict.fromkeys(by_opening.pop(opening).decode().split()))


class ListLexicon(Lexicon):
    """Any words, held in memory. A plain list has no marks, so it borrows those of `marked`."""

    def __init__(self, words: Iterable[str], marked: Lexicon) -> None:
        super().__init__(marked.language)
        self._marked = marked
        self._first_words: list[str] = []
        self._pages: list[str] = []  # a string for each word would take five times the memory
        ordered = _in_order(words)
        while page := list(islice(ordered, WORDS_PER_PAGE)):
            self._first_words.append(page[0])
            self._pages.append(" ".join(page))

    @property
    def is_empty(self) -> bool:
        return not self._pages

    def __contains__(self, word: str) -> bool:
        return word in self._words_around(word, word + " ")

    def starting_with(self, prefix: str) -> list[str]:
        return slice_starting_with(self._words_around(prefix, prefix + AFTER_Z), prefix)

    def has_prefix(self, prefix: str) -> bool:
        following = first_from(self._words_around(prefix, prefix + " "), prefix)
        return (following or first_from(self._first_words, prefix)).startswith(prefix)

    def is_crowded(self, prefix: str) -> bool:
        pages = bisect_left(self._first_words, prefix + AFTER_Z) - bisect_left(self._first_words, prefix)
        return pages * WORDS_PER_PAGE > CROWD

    def scan(self, longest: int) -> Iterator[dict[str, int]]:
        for page in self._pages:
            words = [word for word in page.split() if len(word) <= longest]
            for start in range(0, len(words), MARKS_AT_ONCE):
                yield {word: self._marked.familiarity(word) for word in words[start : start + MARKS_AT_ONCE]}

    def familiarity(self, word: str) -> int:
        return self._marked.familiarity(word) if word in self else 0

    def is_delicate(self, word: str) -> bool:
        return self._marked.is_delicate(word)

    def is_hidden(self, word: str) -> bool:
        return self._marked.is_hidden(word)

    def _words_around(self, start: str, end: str) -> list[str]:
        """The words of the pages that hold everything from `start` until just before `end`."""
        first = max(bisect_right(self._first_words, start) - 1, 0)
        return " ".join(self._pages[first : bisect_left(self._first_words, end)]).split()


class AmendedLexicon(Lexicon):
    """Another list, with some words added and some banned. A ban wins."""

    def __init__(self, base: Lexicon, added: Iterable[str], banned: Iterable[str]) -> None:
        super().__init__(base.language)
        self.base = base
        self.banned = set(banned)
        self.added = ListLexicon(added, base)

    def add(self, word: str) -> None:
        """It lifts any ban on the word."""
        self.banned.discard(word)
        self.added = ListLexicon([*self.added.starting_with(""), word], self.base)
        self._revise()

    def ban(self, word: str) -> None:
        self.banned.add(word)
        self._revise()

    def __contains__(self, word: str) -> bool:
        return word not in self.banned and (word in self.base or word in self.added)

    def starting_with(self, prefix: str) -> list[str]:
        words = self.base.starting_with(prefix)
        if added := self.added.starting_with(prefix):
            words = sorted([*words, *{*added}.difference(words)])
        return [*filterfalse(self.banned.__contains__, words)] if self.banned else words

    def has_prefix(self, prefix: str) -> bool:
        return self.base.has_prefix(prefix) or self.added.has_prefix(prefix)

    def is_crowded(self, prefix: str) -> bool:
        return self.base.is_crowded(prefix) or self.added.is_crowded(prefix)

    def scan(self, longest: int) -> Iterator[dict[str, int]]:
        for page in chain(self.base.scan(longest), self.added.scan(longest)):
            yield {word: level for word, level in page.items() if word not in self.banned}

    def familiarity(self, word: str) -> int:
        return 0 if word in self.banned else self.base.familiarity(word)

    def is_delicate(self, word: str) -> bool:
        return self.base.is_delicate(word)

    def is_hidden(self, word: str) -> bool:
        return self.base.is_hidden(word)

    def _revise(self) -> None:
        self.revision += 1
        self.forks.clear()


class PoliteLexicon(AmendedLexicon):
    """It hides the delicate words too, for when the game plays by itself."""

    def __init__(self, base: Lexicon) -> None:
        super().__init__(base, (), ())

    def is_hidden(self, word: str) -> bool:
        return not self.base.is_polite(word)
