"""The English meanings, from WordNet and corrections/senses. Build the lexicon first."""

import re
import zlib
from pathlib import Path

from lexicon import Lexicon
from lexicon.definitions import LOOSE_FORM, form_item
from tools.words import wordnet
from tools.words.inflections import regular_bases
from tools.words.sources import CORRECTIONS, write_chunks

WORDS_PER_CHUNK = 1000
SENSES_OF_A_COMMON_WORD = 3  # or one for each part of speech, if that is more
SENSES_OF_A_RARE_WORD = 2
SHARE_OF_A_FORM = 0.25  # of its base's uses, roughly, which count every form together
NOUN_LEAD = 3  # a word met alone is taken for a noun, unless it is used this much more as something else
SHORT_BASES = {"be", "do", "go", "ox", "ax", "ad", "up"}
OUR_ITEM = re.compile(r"([nvarw])\. ([ -{}~]+)|([NVAX])>([a-z]+)")
NOTHING_ELSE = "."

Item = tuple[str, str]  # a part of speech and a gloss, or that part in capitals and a base


def our_lines() -> dict[str, list[Item]]:
    """In the format that lexicon/languages/en/corrections/senses/README.md gives."""
    lines: dict[str, list[Item]] = {}
    for path in sorted((CORRECTIONS / "senses").glob("*.txt")):
        for line in path.read_text("ascii").splitlines():
            if line and not line.startswith("#"):
                word, _, rest = line.partition(": ")
                if word in lines:
                    raise SystemExit(f"{path.name}: {word} has a line already")
                lines[word] = [_our_item(text, f"{path.name}: {word}") for text in rest.split(" | ")]
    return lines


def _our_item(text: str, where: str) -> Item:
    if text == NOTHING_ELSE:
        return NOTHING_ELSE, ""
    if not (match := OUR_ITEM.fullmatch(text)):
        raise SystemExit(f"{where}: cannot read {text!r}")
    return match[1] or match[3], match[2] or match[4]


class Builder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._ours = our_lines()
        self._uses = wordnet.uses()
        self._irregular = wordnet.irregular_forms()
        self._wordnet = wordnet.senses(lexicon)
        self.senses = {word: self._senses(word) for word in self._wordnet.keys() | self._ours.keys()}

    def entry(self, word: str) -> list[Item]:
        """Its own senses and the words that it is a form of, the likeliest first."""
        senses = self.senses.get(word, [])
        if word in self._ours:
            written = [item for item in self._ours[word] if item[0] != NOTHING_ELSE]
            for part, base in written:
                if part.isupper() and not self.senses.get(base):
                    raise SystemExit(f"{word} is a form of {base}, which has no sense")
            return written + [each for each in senses if each not in written]
        forms = self._forms(word, senses)
        own_uses = sum(self._uses[word, part] for part in wordnet.FILES)
        ahead = [
            (part, base)
            for part, base in forms
            if self._uses[base, part.lower()] * SHARE_OF_A_FORM > own_uses
        ]
        return ahead + senses + [each for each in forms if each not in ahead]

    def _senses(self, word: str) -> list[Item]:
        """Ours replace WordNet's for their part of speech. Every part has one before any has two."""
        ours = self._ours.get(word, [])
        written, taken = [item for item in ours if item[0].islower()], {part.lower() for part, _ in ours}
        ranked = sorted(
            (order, -self._uses[word, part] - (NOUN_LEAD if part == "n" else 0), part, gloss)
            for part, glosses in self._wordnet.get(word, {}).items()
            for order, gloss in enumerate(glosses)
            if part not in taken and NOTHING_ELSE not in taken
        )
        room = SENSES_OF_A_COMMON_WORD if self._lexicon.is_common(word) else SENSES_OF_A_RARE_WORD
        kept = ranked[: max(room - len(written), sum(each[0] == 0 for each in ranked))]
        return written + [each[2:] for each in sorted(kept, key=lambda each: (each[1], each[2], each[0]))]

    def _forms(self, word: str, own: list[Item]) -> list[Item]:
        lexicon, irregular = self._lexicon, self._irregular.get(word, [])
        # WordNet lists a word as its own base where it only looks like a form, as BUTCHER and GAS do.
        settled = {part for part, base in irregular if base == word}
        candidates = [
            (part, base)
            for part, base in dict.fromkeys([*irregular, *regular_bases(word)])
            if part not in settled
            and self.senses.get(base)
            and (len(base) > 2 or base in SHORT_BASES)
            and not self._is_ruder(base, word)
        ]
        candidates.sort(key=lambda each: -self._uses[each[1], each[0]])
        forms: dict[str, str] = {}
        for part, base in candidates:
            is_that_part = any(each == part for each, _ in self.senses[base])
            # A word with senses of its own is seldom a form of something much rarer, as SPECIES of SPECIE.
            is_far_fetched = (
                own and len(base) > 2 and lexicon.familiarity(base) < lexicon.familiarity(word) - 1
            )
            is_an_agent = part == "a" and own and self._uses[base, part] < 5
            if is_that_part and ((part, base) in irregular or not is_far_fetched) and not is_an_agent:
                forms.setdefault(part.upper(), base)
        if forms or own:
            return sorted(forms.items(), key=self._rank)
        # English makes a verb of any noun, and WordNet does not list them all: BOGGED still leads to BOG.
        return [(LOOSE_FORM, base) for _, base in candidates[:1]]

    def _rank(self, form: Item) -> int:
        """A form leads with the part of speech that its base leads with."""
        return [part for part, _ in self.senses[form[1]]].index(form[0].lower())

    def _is_ruder(self, base: str, word: str) -> bool:
        """SPICED is no reason to bring up a hidden word."""
        return self._lexicon.is_hidden(base) and not self._lexicon.is_hidden(word)


def build(lexicon: Lexicon, output: Path) -> None:
    builder = Builder(lexicon)
    entries = {word: entry for word in lexicon.starting_with("") if (entry := builder.entry(word))}

    def line(word: str, items: list[Item]) -> str:
        fields = (form_item(part, word, text) if part.isupper() else part + text for part, text in items)
        return "\t".join([word, *fields])

    def pack(words: list[str]) -> bytes:
        # A base from another chunk is copied in, so that one look-up reads one chunk.
        bases = {text for word in words for part, text in entries[word] if part.isupper()} - {*words}
        lines = [line(word, entries[word]) for word in words]
        lines += [line(base, builder.senses[base]) for base in sorted(bases)]
        return zlib.compress("\n".join(lines).encode("ascii"), 9)

    write_chunks(output, sorted(entries), WORDS_PER_CHUNK, pack)
