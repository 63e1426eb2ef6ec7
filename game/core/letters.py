"""How often each letter comes up in the games that draw tiles, and what it is worth on a rack."""

import unicodedata
from string import ascii_lowercase

from game.i18n import tr
from lexicon import Language
from lexicon.language import ENGLISH, language

BLANK = "?"
EMPTY = "."
IN_ENGLISH = language(ENGLISH)
VOWELS = "aeiou"
VALUES = dict.fromkeys("aeilnorstu", 1) | dict.fromkeys("bcdfghmpwy", 5) | dict.fromkeys("jkqvxz", 10)

_COUNTS = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1)
TILES = "".join(letter * count for letter, count in zip(ascii_lowercase, _COUNTS, strict=True))


def written_as_tiles(text: str) -> str:
    """Letters given by hand name tiles, so an accent is never dropped: it may be a slip."""
    return unicodedata.normalize("NFC", text).lower()


def letters_allowed(language: Language) -> str:
    """For a message, such as "A to Z, Ñ"."""
    return ", ".join([tr("A to Z"), *language.upper(language.extra_letters)])
