"""What words mean, from WordNet, in chunks that load on first use.

A chunk is deflated ASCII with a line for each word: the word, and then its senses, parted by tabs. A
sense is a letter for its part of speech followed by its gloss. With a capital letter, the rest is
instead the word that this one is an irregular form of.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lexicon.base import damaged
from lexicon.chunked import shipped
from lexicon.messages import N_, tr
from lexicon.packing import INDEX_NAME, chunk_name

MEANINGS_FOLDER = Path(__file__).with_name("meanings")
PARTS = {"n": N_("noun"), "v": N_("verb"), "a": N_("adjective"), "r": N_("adverb"), "w": N_("word")}

# Regular inflections: the part of speech, the ending, and what the base has in its place.
_ENDINGS = [
    *(("n", *each) for each in (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"))),
    *(("v", *each) for each in (("s", ""), ("es", ""), ("ies", "y"), ("ed", "e"), ("ed", ""), ("ied", "y"))),
    *(("v", *each) for each in (("ing", "e"), ("ing", ""))),
    *(("a", ending, stem) for ending in ("er", "est") for stem in ("e", "")),
    *(("a", ending, "y") for ending in ("ier", "iest")),
]


class Sense(NamedTuple):
    part: str
    gloss: str


class Meaning(NamedTuple):
    """The senses of a word, or of the base that it is a form of."""

    senses: tuple[Sense, ...]
    form: str = ""  # such as "plural of goose"


class Dictionary:
    def __init__(self, folder: Path = MEANINGS_FOLDER) -> None:
        self._folder = folder
        self._chunk = lru_cache(maxsize=8)(self._load)
        try:
            self._first_words = (folder / INDEX_NAME).read_text("ascii").split()
        except (OSError, ValueError) as error:
            raise damaged(f"meanings/{INDEX_NAME}") from error

    def define(self, word: str) -> list[Meaning]:
        """Empty if it has no definition."""
        meanings = [Meaning(senses)] if (senses := self._senses(word)) else []
        for part, base in dict.fromkeys(self._bases(word)):
            # SPICED is no reason to bring up a hidden word.
            if shipped().is_hidden(base) and not shipped().is_hidden(word):
                continue
            if senses := tuple(sense for sense in self._senses(base) if sense.part == PARTS[part]):
                meanings.append(Meaning(senses, tr(_name_of_form(word, part), base=base)))
        if not meanings:
            return list(islice(self._loose_readings(word), 1))
        # WAS and GEESE are first of all forms of other words, whatever else they may be.
        return sorted(meanings, key=lambda meaning: not (meaning.form and self._leads_with_a_form(word)))

    def _loose_readings(self, word: str) -> Iterator[Meaning]:
        """English makes a verb of any noun, and WordNet does not list them all: BOGGED still leads to BOG."""
        for _, ending, stem in _ENDINGS:
            root = word.removesuffix(ending)
            for base in (
                (root + stem, root[:-1] if root[-2:] == root[-1:] * 2 else "") if root != word else ()
            ):
                if len(base) > 2 and not shipped().is_hidden(base) and (senses := self._senses(base)):
                    yield Meaning(senses, tr("formed from {base}", base=base))

    def _leads_with_a_form(self, word: str) -> bool:
        return self._entry(word)[:1].isupper()

    def _senses(self, word: str) -> tuple[Sense, ...]:
        return tuple(
            Sense(PARTS[each[0]], each[1:]) for each in self._entry(word).split("\t") if each[:1].islower()
        )

    def _bases(self, word: str) -> Iterator[tuple[str, str]]:
        irregular = [
            (each[0].lower(), each[1:]) for each in self._entry(word).split("\t") if each[:1].isupper()
        ]
        yield from irregular
        explained = {part for part, _ in irregular}
        for part, ending, stem in _ENDINGS:
            base = word.removesuffix(ending) + stem
            is_possible = (
                word.endswith(ending) and len(base) > 1 and not (ending == "s" and word.endswith("ss"))
            )
            if (
                is_possible
                and part not in explained
                and any(each.part == PARTS[part] for each in self._senses(base))
            ):
                explained.add(part)
                yield part, base

    def _entry(self, word: str) -> str:
        return self._chunk(max(bisect_right(self._first_words, word) - 1, 0)).get(word, "")

    def _load(self, number: int) -> dict[str, str]:
        try:
            text = zlib.decompress((self._folder / chunk_name(number)).read_bytes()).decode("ascii")
        except (OSError, ValueError, zlib.error) as error:
            raise damaged(f"meanings/{chunk_name(number)}") from error
        return {word: entry for word, _, entry in (line.partition("\t") for line in text.split("\n"))}


def _name_of_form(word: str, part: str) -> str:
    if part == "n":
        return N_("plural of {base}")
    if part == "v":
        return (
            N_("present participle of {base}")
            if word.endswith("ing")
            else N_("past of {base}")
            if word.endswith("ed")
            else N_("a form of {base}")
        )
    return N_("superlative of {base}") if word.endswith("st") else N_("comparative of {base}")


@cache
def dictionary() -> Dictionary:
    return Dictionary()
