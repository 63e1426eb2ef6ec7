"""A word's meaning, with the word and its stem blanked out."""

import re
from collections.abc import Iterable
from itertools import islice

from game.i18n import tr
from lexicon.definitions import Meaning, as_lines, dictionary
from lexicon.stems import NAMED_BASE, are_related

BLANK = "___"
SENSES_WEIGHED = 3
SHORT_ENOUGH = 90  # characters
_ASIDES = re.compile(r" \([^()]*\)|;.*")
_WORD = re.compile(r"[^\W\d_]+")


def clue_for(word: str) -> str:
    """The likeliest sense that needs no blank and is short, or else the one that comes nearest."""
    meanings = dictionary().define(word)
    family = {word, *(meaning.base for meaning in meanings if meaning.base)}
    senses = (meaning._replace(senses=(sense,)) for meaning in meanings for sense in meaning.senses)
    clues = [_clue(sense, family) for sense in islice(senses, SENSES_WEIGHED)]
    # A gloss that is mostly blanks says nothing.
    if telling := [(gloss, line) for gloss, line in clues if len(_WORD.findall(gloss)) > gloss.count(BLANK)]:
        return min(telling, key=lambda clue: (len(clue[1]) > SHORT_ENOUGH, BLANK in clue[0]))[1]
    letters = sorted(word.upper(), reverse=[*word] == sorted(word))
    return tr("Made of {letters}", letters=" ".join(letters))


def _clue(meaning: Meaning, family: set[str]) -> tuple[str, str]:
    """Its gloss, and its whole line."""
    line = as_lines([meaning])[0]
    if len(line) > SHORT_ENOUGH:
        line = _ASIDES.sub("", line)
    return _blanked(meaning.senses[0].gloss, family), _blanked(line, family)


def _blanked(text: str, family: Iterable[str]) -> str:
    def hide(match: re.Match[str]) -> str:
        other = match[0].lower()
        return BLANK if any(are_related(word, other) for word in family) else match[0]

    # Such as "been in a resting position: a form of lie", where only the text names the base.
    return _WORD.sub(hide, NAMED_BASE.sub(rf"\1{BLANK}", text))
