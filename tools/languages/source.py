"""What a language is built from: its module in this package, and its correction lists."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

from lexicon import Language

Item = tuple[str, str]  # a part of speech and a gloss, or that part in capitals and a base
Entries = Mapping[str, Sequence[Item]]

WITH_INFLECTIONS = "+"
_OUR_ITEM = re.compile(r"([nvarw])\. ([^\t]+)|([NVAX])>(\w+)")


class Module(Protocol):
    """All in true spellings. It may also have `zipf(spelling)`, to replace the estimate of a word's use."""

    def spellings(self) -> Iterable[str]:
        """Every word and inflection, without names or abbreviations."""

    def bases(self) -> Entries:
        """What each inflection is a form of, as in `{"portes": [("N", "porte"), ("V", "porter")]}`."""

    def senses(self) -> Entries:
        """The likeliest first, as in `{"porte": [("n", "ouverture pour entrer")]}`."""


class Source:
    def __init__(self, language: Language, module: Module) -> None:
        self.language = language
        self._module = module
        self.zipf: Callable[[str], float] | None = getattr(self._module, "zipf", None)

    def spellings(self) -> Iterable[str]:
        return self._module.spellings()

    @cached_property
    def bases(self) -> Entries:
        return self._module.bases()

    @cached_property
    def senses(self) -> Entries:
        return self._module.senses()

    def listed(self, name: str) -> list[str]:
        """A correction list as it is written, with any number of words on a line."""
        return [word for line in self._lines(f"{name}.txt") for word in line.partition("#")[0].split()]

    def correction(self, name: str) -> set[str]:
        """Folded. A word that ends with a plus sign brings its inflections."""
        words = set()
        for entry in map(self.language.fold, self.listed(name)):
            words.add(word := entry.removesuffix(WITH_INFLECTIONS))
            if word != entry:
                words |= self._inflections[word]
        return words

    def our_senses(self) -> dict[str, list[Item]]:
        """By folded word, from lines such as `portes: N>porte | V>porter` and `porte: n. ouverture`."""
        entries: dict[str, list[Item]] = {}
        for line in (*self._lines("senses.txt"), *self._lines("senses/*.txt")):
            if line.strip() and not line.startswith("#"):
                spelling, _, rest = line.strip().partition(": ")
                matches = [_OUR_ITEM.fullmatch(text) for text in rest.split(" | ") if text != "."]
                if not all(matches):
                    raise SystemExit(f"senses: cannot read {line!r}")
                items = [(each[1] or each[3], each[2] or each[4]) for each in matches if each]
                entries.setdefault(self.language.fold(spelling), []).extend(items)
        return entries

    @cached_property
    def _inflections(self) -> defaultdict[str, set[str]]:
        inflections = defaultdict(set)
        for spelling, bases in self.bases.items():
            for _, base in bases:
                inflections[self.language.fold(base)].add(self.language.fold(spelling))
        return inflections

    def _lines(self, pattern: str) -> list[str]:
        paths = sorted((self.language.folder / "corrections").glob(pattern))
        return [line for path in paths for line in path.read_text("utf-8").splitlines()]
