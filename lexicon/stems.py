"""Which words give each other away, by English spelling. It errs towards yes."""

import re
from functools import lru_cache

# Where a gloss names the word that this one is a form of. The first group is all but that word.
NAMED_BASE = re.compile(r"\b((?:a form|plural|past|past tense|participle|comparative|superlative) of )\w+")

_ENDINGS = re.compile(
    r"(?:s|es|e?d|ing|e?r|or|e?st|e?n|ly|ness|ful|less|ment|a?t?ion|[ai]ble|al|ish|ist|ity|i[sz]e|ive|ous|y)"
)
_BEGINNINGS = ("un", "re", "in", "im", "dis", "mis", "non", "pre")
_SHORTEST_STEM = 3
_TELLING = 4  # a stem this long is noticed inside another word
_GRAMMAR = frozenset({"the", "and", "for", "with", "that", "not", "are", "has", "who", "its", "one"})


def are_related(word: str, other: str) -> bool:
    """Whether reading `other` would give `word` away."""
    if other == word:
        return True
    if other in _GRAMMAR:
        return False
    ours, theirs = _stems(word), _stems(other)
    return (
        not ours.isdisjoint(theirs)
        or any(len(stem) >= _TELLING and stem in other for stem in ours)
        or (len(other) >= _TELLING and other in word)
        or (len(other) >= _SHORTEST_STEM and any(map(_is_an_end_of, (word, other), (other, word))))
    )


def _is_an_end_of(whole: str, part: str) -> bool:
    return whole.startswith(part) or whole.endswith(part)


@lru_cache(maxsize=256)
def _stems(word: str) -> frozenset[str]:
    """The word, and whatever is left as its beginnings and endings come off."""
    stems = {word}
    for beginning in _BEGINNINGS:
        if word.startswith(beginning) and len(word) - len(beginning) >= _TELLING:
            stems |= _stems(word.removeprefix(beginning))
    for cut in range(_SHORTEST_STEM, len(word)):
        if _ENDINGS.fullmatch(word, cut):
            stem = word[:cut]
            stems |= _stems(stem) | {stem + "e", re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)}
    return frozenset(stems)
