"""The shipped list: bisect for the chunk, then for the page, then for the word."""

import zlib
from bisect import bisect_left, bisect_right
from functools import cache
from pathlib import Path

from lexicon import packing
from lexicon.base import AFTER_Z, Lexicon, by_next_letter, damaged, slice_starting_with
from lexicon.packing import Page

DATA_FOLDER = Path(__file__).with_name("data")
OPENING_LENGTH = 3  # solvers ask for such prefixes again and again, so the answers are kept


def _holder(first_words: list[str], word: str) -> int:
    """Which of the parts that begin with `first_words` would hold `word`."""
    return max(bisect_right(first_words, word) - 1, 0)


def _holders(first_words: list[str], prefix: str) -> range:
    return range(_holder(first_words, prefix), bisect_left(first_words, prefix + AFTER_Z))


class _Chunk:
    def __init__(self, data: bytes) -> None:
        self.first_words, self._packed = packing.split_chunk(data)
        self._pages: dict[int, Page] = {}

    def page(self, number: int) -> Page:
        if number not in self._pages:
            self._pages[number] = packing.unpack_page(self.first_words[number], self._packed[number])
            self._packed[number] = ""
        return self._pages[number]


class ChunkedLexicon(Lexicon):
    """Opening reads only the index, and one look-up reads one chunk."""

    def __init__(self, folder: Path = DATA_FOLDER) -> None:
        self._folder = folder
        self._chunks: dict[int, _Chunk] = {}
        self._openings: dict[str, tuple[str, ...]] = {}
        try:
            self._first_words = (folder / packing.INDEX_NAME).read_text("ascii").split()
        except (OSError, ValueError) as error:
            raise damaged(packing.INDEX_NAME) from error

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
        chunk = self._chunk(_holder(self._first_words, word))
        page = chunk.page(_holder(chunk.first_words, word))
        index = bisect_left(words := page.words, word)
        return page.marks[index] if index < len(words) and words[index] == word else None

    def _chunk(self, number: int) -> _Chunk:
        if number not in self._chunks:
            name = packing.chunk_name(number)
            try:
                self._chunks[number] = _Chunk((self._folder / name).read_bytes())
            except (OSError, ValueError, zlib.error) as error:
                raise damaged(name) from error
        return self._chunks[number]


@cache
def shipped() -> ChunkedLexicon:
    """Lexicade's own list, shared so that each chunk loads once."""
    return ChunkedLexicon()


@cache
def frozen() -> ChunkedLexicon:
    """The common words as they were first released. Dailies are chosen by it, so it is never rebuilt."""
    return ChunkedLexicon(DATA_FOLDER.with_name("frozen"))
