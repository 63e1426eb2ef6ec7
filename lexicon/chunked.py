"""A shipped list: bisect for the chunk, then for the page, then for the word."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from sys import getsizeof
from typing import TypeAlias

from lexicon import packing
from lexicon.base import AFTER_Z, CROWD, Language, Lexicon, first_from, slice_starting_with
from lexicon.caches import CHUNKS, PAGES, Cache
from lexicon.packing import Chunk, holder

SHORT = 5  # letters

Place: TypeAlias = tuple[int, int]  # a chunk, and a page in it

_FAMILIARITY = {mark: level for level, mark in enumerate(packing.FAMILIARITY_MARKS)}


def _holders(first_words: list[str], prefix: str) -> range:
    return range(holder(first_words, prefix), bisect_left(first_words, prefix + AFTER_Z))


class ChunkedLexicon(Lexicon):
    """Opening reads only the index, and one look-up reads one chunk."""

    def __init__(self, language: Language, folder: Path | None = None) -> None:
        super().__init__(language)
        self._folder = folder or language.folder / "words"
        self._first_words = packing.read_index(self._folder)
        self._chunks: Cache[int, Chunk] = Cache(CHUNKS, self._read_chunk, Chunk.size)
        # A page is kept as one line. As separate strings its words would take seven times the memory.
        self._lines: Cache[Place, str] = Cache(PAGES, self._unpack_line, getsizeof)
        self._marks: Cache[Place, str] = Cache(PAGES, self._unpack_marks, getsizeof)
        # A blank tile asks about short words from all over the list at once, so a scan leaves their marks
        # behind: " cat:* cats:*" for each chunk.
        self._short_marks: dict[int, str] = {}

    def __contains__(self, word: str) -> bool:
        return bool(self._mark(word))

    def familiarity(self, word: str) -> int:
        return _FAMILIARITY.get(self._mark(word), 0)

    def is_delicate(self, word: str) -> bool:
        return self._mark(word) == packing.DELICATE

    def is_hidden(self, word: str) -> bool:
        return self._mark(word) == packing.HIDDEN

    def starting_with(self, prefix: str) -> list[str]:
        words: list[str] = []
        for number in _holders(self._first_words, prefix):
            first_words, packed = self._chunks[number]
            pages = _holders(first_words, prefix)
            for page in pages:
                if pages[0] < page < pages[-1]:  # no other prefix needs it, so it is not kept
                    words += packing.unpack_words(first_words[page], packed[page])
                else:
                    words += self._lines[number, page].split()
        return slice_starting_with(words, prefix)

    def has_prefix(self, prefix: str) -> bool:
        number = holder(self._first_words, prefix)
        first_words = self._chunks[number].first_words
        following = (
            first_from(self._lines[number, holder(first_words, prefix)].split(), prefix)
            or first_from(first_words, prefix)
            or first_from(self._first_words, prefix)
        )
        return following.startswith(prefix)

    def is_crowded(self, prefix: str) -> bool:
        numbers = _holders(self._first_words, prefix)
        if len(numbers) > 2:
            return True
        pages = 0
        for number in numbers:
            pages += len(_holders(self._chunks[number].first_words, prefix))
        return pages * packing.WORDS_PER_PAGE > CROWD

    def scan(self, longest: int) -> Iterator[dict[str, int]]:
        for number in range(len(self._first_words)):
            short = ""
            for first_word, page in zip(*self._read_chunk(number), strict=True):
                pairs = zip(packing.unpack_words(first_word, page), packing.unpack_marks(page), strict=True)
                marked = [pair for pair in pairs if len(pair[0]) <= longest]
                short += "".join([f" {word}:{mark}" for word, mark in marked if len(word) <= SHORT])
                yield {word: _FAMILIARITY.get(mark, 0) for word, mark in marked}
            if longest >= SHORT:
                self._short_marks[number] = short

    def _mark(self, word: str) -> str:
        """Empty if it is no word."""
        number = holder(self._first_words, word)
        if len(word) <= SHORT and number in self._short_marks:
            return self._short_marks[number].partition(f" {word}:")[2][:1]
        place = number, holder(self._chunks[number].first_words, word)
        index = bisect_left(words := self._lines[place].split(), word)
        return self._marks[place][index] if index < len(words) and words[index] == word else ""

    def _read_chunk(self, number: int) -> Chunk:
        return packing.split_chunk(packing.read_chunk(self._folder, number))

    def _unpack_line(self, place: Place) -> str:
        first_words, pages = self._chunks[place[0]]
        return " ".join(packing.unpack_words(first_words[place[1]], pages[place[1]]))

    def _unpack_marks(self, place: Place) -> str:
        return packing.unpack_marks(self._chunks[place[0]].pages[place[1]])
