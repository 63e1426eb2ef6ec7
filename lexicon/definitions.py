"""What words mean, in chunks that load on first use. One look-up reads one chunk.

A chunk is deflated UTF-8 with a line for each word: the word, and then its items, parted by tabs, the
likeliest first. A sense is a letter for its part of speech followed by its gloss. With a capital letter,
the item says which word this one is a form of: how many letters to drop, as in `packing`, and those to add.
That gives the base in its true spelling.
"""

from collections.abc import Iterable
from functools import cache
from os.path import commonprefix
from sys import getsizeof
from typing import NamedTuple

from lexicon.caches import GLOSSES, Cache
from lexicon.conventions import ENGLISH, LANGUAGES_FOLDER, Conventions
from lexicon.messages import N_, tr
from lexicon.packing import holder, read_chunk, read_index

PARTS = {"n": N_("noun"), "v": N_("verb"), "a": N_("adjective"), "r": N_("adverb"), "w": N_("word")}
FORMS = {
    "form": N_("a form of {base}"),
    "plural": N_("plural of {base}"),
    "present participle": N_("present participle of {base}"),
    "past": N_("past of {base}"),
    "comparative": N_("comparative of {base}"),
    "superlative": N_("superlative of {base}"),
}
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
            lines.append(tr("{lead}: {gloss}", lead=lead, gloss=gloss) if lead else gloss)
    return lines


class Dictionary:
    def __init__(self, language: Conventions) -> None:
        self._language = language
        self._folder = language.folder / "meanings"
        self._chunks: Cache[int, str] = Cache(GLOSSES, self._load, getsizeof)
        self._first_words = read_index(self._folder)

    def define(self, word: str) -> list[Meaning]:
        """The likeliest first. Empty if it has no definition."""
        chunk = self._chunks[holder(self._first_words, word)]
        meanings: list[Meaning] = []
        for item in _items_of(word, chunk):
            if item[0].isupper():
                meanings.append(self._as_a_form(word, item, chunk))
            elif meanings and not meanings[-1].form:
                meanings[-1] = Meaning((*meanings[-1].senses, Sense(item[0], item[1:])))
            else:
                meanings.append(Meaning((Sense(item[0], item[1:]),)))
        return meanings

    def lines(self, word: str) -> list[str]:
        return as_lines(self.define(word))

    def _load(self, number: int) -> str:
        return f"\n{read_chunk(self._folder, number)}\n"

    def _as_a_form(self, word: str, item: str, chunk: str) -> Meaning:
        part, base = item[0], word[: _ZERO - ord(item[1]) or None] + item[2:]
        items = _items_of(self._language.fold(base), chunk)
        senses = [Sense(each[0], each[1:]) for each in items if each[0].islower()]
        fitting = [sense for sense in senses if sense.part == part.lower()]
        return Meaning(tuple(fitting or senses), tr(self._name_of_form(word, part), base=base), base)

    def _name_of_form(self, word: str, part: str) -> str:
        if part == LOOSE_FORM:
            return N_("formed from {base}")
        names = self._language.forms.get(part, {})
        return FORMS[next((name for ending, name in names.items() if word.endswith(ending)), "form")]


def _items_of(word: str, chunk: str) -> list[str]:
    start = chunk.find(f"\n{word}\t") + 1 if word.isalpha() else 0
    return chunk[start : chunk.index("\n", start)].split("\t")[1:] if start else []


@cache
def dictionary() -> Dictionary:
    """The English one."""
    return Dictionary(Conventions.read(LANGUAGES_FOLDER / ENGLISH))
