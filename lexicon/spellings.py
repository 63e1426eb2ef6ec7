"""True spellings, for the words that tiles cannot show as they are written: élève, Straße.

A chunk is deflated UTF-8 with a page on each line: its first word folded, a space, and then each spelling
as the number of letters to drop from the one before, and the letters to add. They are in the order of
their folded words. A language whose tiles spell everything has no such folder.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from os.path import commonprefix

from lexicon.caches import GLOSSES, PAGES, Cache
from lexicon.conventions import Conventions
from lexicon.packing import WORDS_PER_PAGE, Chunk, holder, read_chunk, read_index, split_chunk

_ENTRY = re.compile(r"(\d+)(\D*)")


def pack_spellings(words: Sequence[str], spellings: Mapping[str, str]) -> bytes:
    lines = []
    for start in range(0, len(words), WORDS_PER_PAGE):
        line, before = words[start] + " ", ""
        for word in words[start : start + WORDS_PER_PAGE]:
            kept = len(commonprefix([before, spellings[word]]))  # noqa: RUF071 - these are words, not paths
            line += f"{len(before) - kept}{spellings[word][kept:]}"
            before = spellings[word]
        lines.append(line)
    return zlib.compress("\n".join(lines).encode(), level=9)


class Spellings:
    def __init__(self, language: Conventions) -> None:
        self._fold = language.fold
        folder = language.folder / "spellings"
        self._first_words = read_index(folder) if folder.exists() else []
        self._chunks: Cache[int, Chunk] = Cache(
            GLOSSES, lambda number: split_chunk(read_chunk(folder, number)), Chunk.size
        )
        self._pages: Cache[str, str] = Cache(PAGES, self._unpack, lambda line: 2 * len(line))

    def of(self, word: str) -> str:
        if not self._first_words:
            return word
        first_words, pages = self._chunks[holder(self._first_words, word)]
        line = self._pages[pages[holder(first_words, word)]]
        return line.partition(f"\n{word}\t")[2].partition("\n")[0] or word

    def _unpack(self, page: str) -> str:
        """A line for each word, with its spelling after a tab."""
        spelling, lines = "", ""
        for dropped, added in _ENTRY.findall(page):
            spelling = spelling[: -int(dropped) or None] + added
            lines += f"\n{self._fold(spelling)}\t{spelling}"
        return lines
