"""A word's meaning, with the word and its stem blanked out."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from game.i18n import tr
from lexicon import Language
from lexicon.definitions import Meaning, as_lines
from lexicon.stems import Stems, stems_of

BLANK = "___"
SENSES_WEIGHED = 3
SHORT_ENOUGH = 90  # characters
_ASIDES = re.compile(r"(?<!:) \([^()]*\)|;.*")
_LABEL = re.compile(r"\([^():]*:")  # as in "(en inglés: gallon)"
_WORD = re.compile(r"[^\W\d_]+")


def clue_for(word: str, language: Language) -> str:
    """The likeliest sense that needs no blank and is short, or else the one that comes nearest."""
    meanings = language.dictionary.define(word)
    family = {word, *(meaning.base for meaning in meanings if meaning.base)}
    senses = (meaning._replace(senses=(sense,)) for meaning in meanings for sense in meaning.senses)
    clues = [_clue(sense, word, family, stems_of(language)) for sense in islice(senses, SENSES_WEIGHED)]
    if telling := [(gloss, line) for gloss, line in clues if _says_something(gloss)]:
        return min(telling, key=lambda clue: (len(clue[1]) > SHORT_ENOUGH, BLANK in clue[0]))[1]
    letters = sorted(word.upper(), reverse=[*word] == sorted(word))
    return tr("Made of {letters}", letters=" ".join(letters))


def _says_something(gloss: str) -> bool:
    """One that is mostly blanks does not."""
    return len(_WORD.findall(_LABEL.sub("", gloss))) > gloss.count(BLANK)


def _clue(meaning: Meaning, word: str, family: set[str], stems: Stems) -> tuple[str, str]:
    """Its gloss, and its whole line."""
    line = as_lines([meaning])[0]
    if len(line) > SHORT_ENOUGH:
        line = _ASIDES.sub("", line)
    gloss = _blanked(meaning.senses[0].gloss, family, stems, lambda other: BLANK)
    line = _blanked(line, family, stems, lambda other: _mark_for(other, word, family))
    # In "plural of ___", a bare gap looks like text that is missing.
    base = _blanked(tr("[hidden word]"), family, stems, lambda other: BLANK)
    return gloss, line.replace(BLANK, base, 1) if meaning.form else line


def _mark_for(other: str, word: str, family: set[str]) -> str:
    """A bare gap reads as if the answer filled it, so it is kept for the word itself and its base."""
    if other.lower() in family:
        return BLANK
    return tr("[part of the answer]") if other.lower() in word else tr("[like the answer]")


def _blanked(text: str, family: Iterable[str], stems: Stems, mark: Callable[[str], str]) -> str:
    def hide(match: re.Match[str]) -> str:
        return mark(match[0]) if any(stems.are_related(word, match[0]) for word in family) else match[0]

    # Such as "been in a resting position: a form of lie", where only the text names the base.
    return _WORD.sub(hide, stems.named_base.sub(rf"\1{BLANK}", text))
