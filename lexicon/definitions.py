"""What words mean, in chunks that load on first use. One look-up reads one chunk.

A chunk is deflated ASCII with a line for each word: the word, and then its items, parted by tabs, the
likeliest first. A sense is a letter for its part of speech followed by its gloss. With a capital letter,
the item says which word this one is a form of: how many letters to drop, as in `packing`, and those to add.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache, lru_cache
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from lexicon.base import damaged
from lexicon.messages import N_, tr
from lexicon.packing import INDEX_NAME, chunk_name

MEANINGS_FOLDER = Path(__file__).with_name("meanings")
PARTS = {"n": N_("noun"), "v": N_("verb"), "a": N_("adjective"), "r": N_("adverb"), "w": N_("word")}
LOOSE_FORM = "X"  # of no particular part of speech

_ZERO = ord("0")


class Sense(NamedTuple):
    part: str  # a key of PARTS
    gloss: str


class Meaning(NamedTuple):
    """The senses of a word, or of the base that it is a form of."""

    senses: tuple[Sense, ...]
    form: str = ""  # such as "plural of goose"
    base: str = ""  # such as "goose"


def form_item(part: str, word: str, base: str) -> str:
    kept = len(commonprefix([word, base]))  # noqa: RUF071 - these are words, not paths
    return part + chr(_ZERO + len(word) - kept) + base[kept:]


def as_lines(meanings: Iterable[Meaning]) -> list[str]:
    """A line for each sense. An inflection's first line names its base."""
    lines = []
    for meaning in meanings:
        for index, (part, gloss) in enumerate(meaning.senses):
            lead = meaning.form if meaning.form and not index else "" if part == "w" else tr(PARTS[part])
            lines.append(f"{lead}: {gloss}" if lead else gloss)
    return lines


class Dictionary:
    def __init__(self, folder: Path = MEANINGS_FOLDER) -> None:
        self._folder = folder
        self._chunk = lru_cache(maxsize=4)(self._load)
        try:
            self._first_words = (folder / INDEX_NAME).read_text("ascii").split()
        except (OSError, ValueError) as error:
            raise damaged(f"meanings/{INDEX_NAME}") from error

    def define(self, word: str) -> list[Meaning]:
        """The likeliest first. Empty if it has no definition."""
        chunk = self._chunk(max(bisect_right(self._first_words, word) - 1, 0))
        meanings: list[Meaning] = []
        for item in chunk[word].split("\t") if word in chunk else ():
            if item[0].isupper():
                meanings.append(_as_a_form(word, item, chunk))
            elif meanings and not meanings[-1].form:
                meanings[-1] = Meaning((*meanings[-1].senses, Sense(item[0], item[1:])))
            else:
                meanings.append(Meaning((Sense(item[0], item[1:]),)))
        return meanings

    def lines(self, word: str) -> list[str]:
        return as_lines(self.define(word))

    def _load(self, number: int) -> dict[str, str]:
        try:
            text = zlib.decompress((self._folder / chunk_name(number)).read_bytes()).decode("ascii")
        except (OSError, ValueError, zlib.error) as error:
            raise damaged(f"meanings/{chunk_name(number)}") from error
        return {word: entry for word, _, entry in (line.partition("\t") for line in text.split("\n"))}


def _as_a_form(word: str, item: str, chunk: dict[str, str]) -> Meaning:
    part, base = item[0], word[: _ZERO - ord(item[1]) or None] + item[2:]
    senses = [Sense(each[0], each[1:]) for each in chunk[base].split("\t") if each[0].islower()]
    fitting = [sense for sense in senses if sense.part == part.lower()]
    return Meaning(tuple(fitting or senses), tr(_name_of_form(word, part), base=base), base)


def _name_of_form(word: str, part: str) -> str:
    if part == "N":
        return N_("plural of {base}")
    if part == "V" and word.endswith("ing"):
        return N_("present participle of {base}")
    if part == "V":
        return N_("past of {base}") if word.endswith("ed") else N_("a form of {base}")
    if part == LOOSE_FORM:
        return N_("formed from {base}")
    return N_("superlative of {base}") if word.endswith("st") else N_("comparative of {base}")


@cache
def dictionary() -> Dictionary:
    return Dictionary()
