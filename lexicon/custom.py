"""Lists that come from the player."""

from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from lexicon.base import AFTER_Z, MAX_LETTERS, Lexicon, first_from, slice_starting_with
from lexicon.chunked import OPENING_LENGTH

WORDS_PER_PAGE = 32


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
        self.language = marked.language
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
        self.language = base.language
        self.base = base
        self.banned = set(banned)
        self._bans_in_order = sorted(self.banned)
        self._added = ListLexicon(added, base)
        self._openings: dict[str, tuple[str, ...]] = {}

    def add(self, word: str) -> None:
        """It lifts any ban on the word."""
        if word in self.banned:
            self.banned.remove(word)
            self._bans_in_order.remove(word)
        self._added = ListLexicon([*self._added.starting_with(""), word], self.base)
        self._revise(word)

    def ban(self, word: str) -> None:
        if word not in self.banned:
            self.banned.add(word)
            insort(self._bans_in_order, word)
        self._revise(word)

    def __contains__(self, word: str) -> bool:
        return word not in self.banned and (word in self.base or word in self._added)

    def starting_with(self, prefix: str) -> list[str]:
        words = self.base.starting_with(prefix)
        if added := self._added.starting_with(prefix):
            words = sorted({*words, *added})
        return [word for word in words if word not in self.banned] if self._has_bans(prefix) else words

    def branches(self, prefix: str) -> tuple[str, ...]:
        if (lines := self._openings.get(prefix)) is None:
            is_amended = self._has_bans(prefix) or self._added.starting_with(prefix)
            lines = super().branches(prefix) if is_amended else self.base.branches(prefix)
            if len(prefix) == OPENING_LENGTH:
                self._openings[prefix] = lines
        return lines

    def familiarity(self, word: str) -> int:
        return 0 if word in self.banned else self.base.familiarity(word)

    def is_delicate(self, word: str) -> bool:
        return self.base.is_delicate(word)

    def is_hidden(self, word: str) -> bool:
        return self.base.is_hidden(word)

    def _has_bans(self, prefix: str) -> bool:
        ban = first_from(self._bans_in_order, prefix)
        return bool(ban) and ban.startswith(prefix)

    def _revise(self, word: str) -> None:
        self.revision += 1
        self._openings.pop(word[:OPENING_LENGTH], None)


class PoliteLexicon(AmendedLexicon):
    """It hides the delicate words too, for when the game plays by itself."""

    def __init__(self, base: Lexicon) -> None:
        super().__init__(base, (), ())

    def is_hidden(self, word: str) -> bool:
        return not self.base.is_polite(word)

    def branches(self, prefix: str) -> tuple[str, ...]:
        return self.base.branches(prefix)
