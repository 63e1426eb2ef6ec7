"""The meanings of a language's common words, and of any other that its corrections define."""

import re
import zlib
from functools import cache
from pathlib import Path

from lexicon.definitions import PARTS, form_item
from tools.languages.source import Item, Source
from tools.languages.words import Words
from tools.words.sources import write_chunks

WORDS_PER_CHUNK = 1000
MOST_SENSES = MOST_BASES = 2


class Meanings:
    def __init__(self, source: Source, words: Words) -> None:
        self._source, self._words, self._fold = source, words, source.language.fold
        self._ours = source.our_senses()
        self._senses = cache(self._senses_of)

    def write(self, folder: Path) -> None:
        wanted = sorted({*self._words.common, *(self._ours.keys() & self._words.spellings.keys())})
        entries = {word: entry for word in wanted if (entry := self._entry(word))}

        def pack(words: list[str]) -> bytes:
            # A base from another chunk is copied in, so that one look-up reads one chunk.
            lines = {word: entries[word] for word in words}
            for base in sorted(text for word in words for part, text in entries[word] if part.isupper()):
                lines.setdefault(self._fold(base), self._senses(base))
            return zlib.compress("\n".join(_line(*each) for each in lines.items()).encode(), 9)

        write_chunks(folder / "meanings", [*entries], WORDS_PER_CHUNK, pack)

    def _entry(self, word: str) -> list[Item]:
        """Its senses and the words that it is a form of. A line of ours is the whole entry."""
        if word in self._ours:
            for part, base in self._ours[word]:
                if part.isupper() and not self._senses(base):
                    raise SystemExit(f"senses: {word} is a form of {base}, which has no sense")
            return self._ours[word]
        spellings = self._words.spellings[word]
        forms = [
            (part, base)
            for spelling in spellings
            for part, base in self._source.bases.get(spelling, ())
            if (root := self._fold(base)) != word and root not in self._words.impolite and self._senses(base)
        ]
        forms, senses = [*dict.fromkeys(forms)][:MOST_BASES], self._senses(spellings[0])
        is_chiefly_a_form = not self._source.senses.get(spellings[0])
        return forms + senses if is_chiefly_a_form else senses + forms

    def _senses_of(self, spelling: str) -> list[Item]:
        """Of all that fold alike. Each spelling and part of speech has one before any has two."""
        word = self._fold(spelling)
        if word in self._ours:
            return [item for item in self._ours[word] if item[0].islower()]
        first: dict[tuple[str, str], Item] = {}
        further: list[Item] = []
        for each in self._words.spellings.get(word, [spelling]):
            for part, gloss in self._source.senses.get(each, ()):
                if part not in PARTS:
                    raise SystemExit(f"{each}: {part!r} is no part of speech")
                sense = (part, " ".join(gloss.split()))
                if not self._is_crude(gloss) and first.setdefault((each, part), sense) != sense:
                    further.append(sense)
        return [*dict.fromkeys([*first.values(), *further])][:MOST_SENSES]

    def _is_crude(self, gloss: str) -> bool:
        return not self._words.impolite.isdisjoint(re.findall(r"\w+", self._fold(gloss)))


def _line(word: str, items: list[Item]) -> str:
    fields = (form_item(part, word, text) if part.isupper() else part + text for part, text in items)
    return "\t".join([word, *fields])
