"""True spellings, for the words that tiles cannot show as they are written: élève, Straße.

A chunk is deflated UTF-8 with a page on each line: its first word folded, a space, and then each spelling
as the number of letters to drop from the one before, and the letters to add. They are in the order of
their folded words. A language whose tiles spell everything has no such folder.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from os.path import commonprefix

from lexicon.conventions import Conventions
from lexicon.packing import WORDS_PER_PAGE, holder, read_chunk, read_index, split_chunk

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
        self._chunk = cache(lambda number: split_chunk(read_chunk(folder, number)))
        self._page = lru_cache(maxsize=256)(self._unpack)

    def of(self, word: str) -> str:
        if not self._first_words:
            return word
        first_words, pages = self._chunk(holder(self._first_words, word))
        return self._page(pages[holder(first_words, word)]).get(word, word)

    def _unpack(self, page: str) -> dict[str, str]:
        spelling, spellings = "", {}
        for dropped, added in _ENTRY.findall(page):
            spelling = spelling[: -int(dropped) or None] + added
            spellings[self._fold(spelling)] = spelling
        return spellings
