"""A language's words: the list with its marks, the true spellings, and the frozen list."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from math import log10
from pathlib import Path
from unicodedata import normalize

from wordfreq import get_frequency_dict

from lexicon import packing
from lexicon.base import COMMON
from lexicon.spellings import pack_spellings
from tools.languages.source import Source
from tools.words.build_lexicon import WORDS_PER_CHUNK
from tools.words.familiarity import STEPS_ABOVE_COMMON
from tools.words.sources import write_chunks

LENGTHS = range(3, 17)
# On the Zipf scale, where 3 is once in a million words.
COMMON_FROM = 2.7
INFLECTION_COMMON_FROM, EVERYDAY_BASE = 2.0, 3.5
STEPS_BELOW_COMMON = (1.0, 2.0)
SHORT_WORD_DOUBT = {3: 0.6, 4: 0.3}  # names and abbreviations lend them their counts
ENGLISH_LEAD = 0.7  # a word used this much more in English owes most of its count to English text


def estimated_zipf(code: str) -> Callable[[str], float]:
    own, english = get_frequency_dict(code, "large"), get_frequency_dict("en", "large")

    def zipf(spelling: str) -> float:
        use, in_english = (9 + log10(each.get(spelling.casefold(), 1e-9)) for each in (own, english))
        return use - (1 if in_english > use + ENGLISH_LEAD else 0) - SHORT_WORD_DOUBT.get(len(spelling), 0)

    return zipf


class Words:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.zipf = cache(source.zipf or estimated_zipf(source.language.code))
        self.spellings = self._spellings()
        self.hidden = source.correction("hidden")
        self.impolite = self.hidden | source.correction("delicate")
        self.familiarity = self._familiarities()
        self.common = [word for word, level in self.familiarity.items() if level >= COMMON]

    def write(self, folder: Path) -> None:
        marks = {word: packing.FAMILIARITY_MARKS[level].strip() for word, level in self.familiarity.items()}
        marks |= dict.fromkeys(self.impolite, packing.DELICATE) | dict.fromkeys(self.hidden, packing.HIDDEN)
        _write_list(folder / "words", [*self.spellings], marks)
        true = {word: each[0] for word, each in self.spellings.items() if each[0] != word}
        write_chunks(folder / "spellings", [*true], WORDS_PER_CHUNK, lambda some: pack_spellings(some, true))

    def freeze(self, folder: Path) -> None:
        """Only the common words, all with one mark, which is a small part of the whole list's size."""
        _write_list(folder / "frozen", self.common, dict.fromkeys(self.common, packing.FAMILIARITY_MARKS[-1]))

    def _spellings(self) -> dict[str, list[str]]:
        """Each folded word in order, and its true spellings, with the one to show first."""
        source, language = self._source, self._source.language
        removed, preferred = source.correction("removals"), set(source.listed("spellings"))
        alike: defaultdict[str, set[str]] = defaultdict(set)
        for spelling in (*source.spellings(), *source.listed("additions"), *preferred):
            word = language.fold(spelling)
            if len(word) in LENGTHS and language.can_spell(word) and word not in removed:
                alike[word].add(normalize("NFC", spelling))

        def rank(spelling: str) -> tuple[bool, float, bool, str]:
            return spelling not in preferred, -self.zipf(spelling), not spelling.islower(), spelling

        return {word: sorted(alike[word], key=rank) for word in sorted(alike)}

    def _familiarities(self) -> dict[str, int]:
        source = self._source
        targets = {word for length in LENGTHS for word in source.language.targets(length)}
        familiar, unfamiliar = source.correction("familiar") | targets, source.correction("unfamiliar")

        def is_common(spelling: str) -> bool:
            use, bases = self.zipf(spelling), source.bases.get(spelling, ())
            return use >= COMMON_FROM or (
                use >= INFLECTION_COMMON_FROM and any(self.zipf(base) >= EVERYDAY_BASE for _, base in bases)
            )

        def level(word: str, spellings: list[str]) -> int:
            if word in self.impolite:
                return 0
            use = max(map(self.zipf, spellings))
            if word in familiar or (word not in unfamiliar and any(map(is_common, spellings))):
                return COMMON + bisect_right(STEPS_ABOVE_COMMON, use)
            return bisect_right(STEPS_BELOW_COMMON, use)

        return {word: level(word, spellings) for word, spellings in self.spellings.items()}


def _write_list(output: Path, words: list[str], marks: Mapping[str, str]) -> None:
    write_chunks(output, words, WORDS_PER_CHUNK, lambda chunk: packing.pack_chunk(chunk, marks))
