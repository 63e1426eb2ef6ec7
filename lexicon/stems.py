"""Which words give each other away, by a language's stems.toml. It errs towards yes."""

import re
from functools import cache, lru_cache

from lexicon.conventions import Conventions
from lexicon.text import fold

_SHORTEST_STEM = 3
_TELLING = 4  # a stem this long is noticed inside another word


class Stems:
    def __init__(self, language: Conventions) -> None:
        facts, known = language.table("stems"), language.endings
        self._alike: dict[str, str] = facts.get("alike", {})
        endings = [*known.plurals, *known.family, *facts.get("endings", "").split()]
        self._endings = {*map(self._plain, endings)}
        self._beginnings = [*map(self._plain, facts.get("beginnings", "").split())]
        self._grammar = {*fold(facts.get("grammar", "")).split()}
        # Where a gloss names the word that this one is a form of. The first group is all but that word.
        self.named_base = re.compile(rf"\b((?:{facts.get('names_a_base', '(?!)')}) )\w+", re.IGNORECASE)
        self._stems = lru_cache(maxsize=256)(self._stems_in)

    def are_related(self, word: str, other: str) -> bool:
        """Whether reading `other` would give `word` away. Accents and capitals hide nothing."""
        word, other = fold(word), fold(other)
        if other == word:
            return True
        if other in self._grammar:
            return False
        return self._overlap(word, other) or self._overlap(self._plain(word), self._plain(other))

    def _overlap(self, word: str, other: str) -> bool:
        ours, theirs = self._stems(word), self._stems(other)
        return (
            not ours.isdisjoint(theirs)
            or any(len(stem) >= _TELLING and stem in other for stem in ours)
            or (len(other) >= _TELLING and other in word)
            or (
                min(len(word), len(other)) >= _SHORTEST_STEM
                and any(map(_is_an_end_of, (word, other), (other, word)))
            )
        )

    def _plain(self, text: str) -> str:
        """Without the changes that a stem goes through, as in BOOM and BOMEN."""
        text = fold(text)
        for spelling, plain in self._alike.items():
            text = text.replace(spelling, plain)
        return text

    def _stems_in(self, word: str) -> frozenset[str]:
        """The word, and whatever is left as its beginnings and endings come off."""
        stems = {word}
        for beginning in self._beginnings:
            if word.startswith(beginning) and len(word) - len(beginning) >= _TELLING:
                stems |= self._stems(word.removeprefix(beginning))
        for cut in range(_SHORTEST_STEM, len(word)):
            if word[cut:] in self._endings:
                stem = word[:cut]
                mended = {stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
                stems |= self._stems(stem) | mended
        return frozenset(stems)


@cache
def stems_of(language: Conventions) -> Stems:
    return Stems(language)


def _is_an_end_of(whole: str, part: str) -> bool:
    return whole.startswith(part) or whole.endswith(part)
