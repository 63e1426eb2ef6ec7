"""A shipped list: bisect for the chunk, then for the page, then for the word."""

from bisect import bisect_left
from pathlib import Path

from lexicon import packing
from lexicon.base import AFTER_Z, Language, Lexicon, by_next_letter, slice_starting_with
from lexicon.packing import Page, holder

OPENING_LENGTH = 3  # solvers ask for such prefixes again and again, so the answers are kept


def _holders(first_words: list[str], prefix: str) -> range:
    return range(holder(first_words, prefix), bisect_left(first_words, prefix + AFTER_Z))


class _Chunk:
    def __init__(self, text: str) -> None:
        self.first_words, self._packed = packing.split_chunk(text)
        self._pages: dict[int, Page] = {}

    def page(self, number: int) -> Page:
        if number not in self._pages:
            self._pages[number] = packing.unpack_page(self.first_words[number], self._packed[number])
            self._packed[number] = ""
        return self._pages[number]


class ChunkedLexicon(Lexicon):
    """Opening reads only the index, and one look-up reads one chunk."""

    def __init__(self, language: Language, folder: Path | None = None) -> None:
        self.language = language
        self._folder = folder or language.folder / "words"
        self._chunks: dict[int, _Chunk] = {}
        self._openings: dict[str, tuple[str, ...]] = {}
        self._first_words = packing.read_index(self._folder)

    def __contains__(self, word: str) -> bool:
        return self._mark(word) is not None

    def familiarity(self, word: str) -> int:
        return max(packing.FAMILIARITY_MARKS.find(self._mark(word) or " "), 0)

    def is_delicate(self, word: str) -> bool:
        return self._mark(word) == packing.DELICATE

    def is_hidden(self, word: str) -> bool:
        return self._mark(word) == packing.HIDDEN

    def starting_with(self, prefix: str) -> list[str]:
        return (
            " ".join(self.branches(prefix)).split() if len(prefix) == OPENING_LENGTH else self._search(prefix)
        )

    def branches(self, prefix: str) -> tuple[str, ...]:
        if (lines := self._openings.get(prefix)) is None:
            lines = by_next_letter(self._search(prefix), prefix)
            if len(prefix) == OPENING_LENGTH:
                self._openings[prefix] = lines
        return lines

    def _search(self, prefix: str) -> list[str]:
        words: list[str] = []
        for chunk in map(self._chunk, _holders(self._first_words, prefix)):
            for number in _holders(chunk.first_words, prefix):
                words += chunk.page(number).words
        return slice_starting_with(words, prefix)

    def _mark(self, word: str) -> str | None:
        chunk = self._chunk(holder(self._first_words, word))
        page = chunk.page(holder(chunk.first_words, word))
        index = bisect_left(words := page.words, word)
        return page.marks[index] if index < len(words) and words[index] == word else None

    def _chunk(self, number: int) -> _Chunk:
        if number not in self._chunks:
            self._chunks[number] = _Chunk(packing.read_chunk(self._folder, number))
        return self._chunks[number]
