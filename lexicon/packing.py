"""The bytes of the shipped list.

A chunk is deflated UTF-8 with one page of words on each line. A line gives the page's first word, a
space, and then every word of the page as: how many letters to drop from the word before (as one
character, counted from "0"), the letters to add, and an optional mark. "cat 0*0s*2ve" is cat, cats
(both familiar) and cave. Counting dropped letters makes every "-s" and "-ing" alike, which deflates well.
Pages let a reader unpack a few dozen words instead of the whole chunk.
"""

import re
import struct
import zlib
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from lexicon.caches import STRING_BYTES
from lexicon.errors import damaged

FAMILIARITY_MARKS = " $%&'()*"  # from 0, which is written as nothing, to 7
HIDDEN = "!"
DELICATE = "#"
WORDS_PER_PAGE = 40
INDEX_NAME = "index.txt"
PACK_NAME = "chunks.pack"  # an executable has this in place of a file for each chunk

_ZERO = ord("0")
_DROP = re.compile(r"([0-`])")
_KEEP = {chr(_ZERO + dropped): slice(-dropped or None) for dropped in range(ord("a") - _ZERO)}
_MARKS = bytes(range(ord("!"), ord("*") + 1))
_MARK_OR_NONE = re.compile(r"[0-`][^!-`]*([!-*]?)")


class Chunk(NamedTuple):
    first_words: list[str]
    pages: list[str]  # still packed

    def size(self) -> int:
        """In bytes."""
        return sum(map(len, self.first_words + self.pages)) + 2 * STRING_BYTES * len(self.pages)


def chunk_name(number: int) -> str:
    return f"{number:03}.bin"


def read_index(folder: Path) -> list[str]:
    """The first word of each chunk."""
    try:
        return (folder / INDEX_NAME).read_text("utf-8").split()
    except (OSError, ValueError) as error:
        raise damaged(f"{folder.name}/{INDEX_NAME}") from error


def read_chunk(folder: Path, number: int) -> str:
    try:
        return zlib.decompress(_deflated_chunk(folder, number)).decode()
    except (OSError, ValueError, struct.error, zlib.error) as error:
        raise damaged(f"{folder.name}/{chunk_name(number)}") from error


def join_chunks(chunks: Sequence[bytes]) -> bytes:
    """A pack: where each chunk starts and the last one ends, in four bytes each, and then the chunks."""
    bounds = accumulate(map(len, chunks), initial=4 * (len(chunks) + 1))
    return struct.pack(f"<{len(chunks) + 1}I", *bounds) + b"".join(chunks)


def _deflated_chunk(folder: Path, number: int) -> bytes:
    if not (folder / PACK_NAME).exists():
        return (folder / chunk_name(number)).read_bytes()
    with (folder / PACK_NAME).open("rb") as pack:
        pack.seek(4 * number)
        start, end = struct.unpack("<2I", pack.read(8))
        pack.seek(start)
        return pack.read(end - start)


def holder(first_words: Sequence[str], word: str) -> int:
    """Which of the parts that begin with `first_words` would hold `word`."""
    return max(bisect_right(first_words, word) - 1, 0)


def pack_chunk(words: Sequence[str], marks: Mapping[str, str]) -> bytes:
    starts = range(0, len(words), WORDS_PER_PAGE)
    lines = [_pack_page(words[start : start + WORDS_PER_PAGE], marks) for start in starts]
    return zlib.compress("\n".join(lines).encode(), level=9)


def _pack_page(words: Sequence[str], marks: Mapping[str, str]) -> str:
    line = words[0] + " "
    for before, word in zip([words[0], *words], words, strict=False):
        kept = len(commonprefix([before, word]))  # noqa: RUF071 - these are words, not paths
        line += chr(_ZERO + len(before) - kept) + word[kept:] + marks.get(word, "")
    return line


def split_chunk(text: str) -> Chunk:
    fields = text.split()
    return Chunk(fields[::2], fields[1::2])


def unpack_words(word: str, page: str) -> list[str]:
    """`word` is the page's first."""
    parts = iter(_DROP.split(page.encode().translate(None, _MARKS).decode())[1:])
    return [word := word[_KEEP[dropped]] + added for dropped, added in zip(parts, parts, strict=True)]


def unpack_marks(page: str) -> str:
    """One character for each word."""
    return "".join([mark or " " for mark in _MARK_OR_NONE.findall(page)])
