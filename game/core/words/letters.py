"""What a cell can hold besides a letter, and letters that are given by hand."""

import unicodedata

from game.i18n import tr
from lexicon import Language
from lexicon.language import ENGLISH, language

BLANK = "?"
EMPTY = "."
IN_ENGLISH = language(ENGLISH)


def written_as_tiles(text: str) -> str:
    """Letters given by hand name tiles, so an accent is never dropped: it may be a slip."""
    return unicodedata.normalize("NFC", text).lower()


def letters_allowed(language: Language) -> str:
    """For a message, such as "A to Z, Ñ"."""
    return ", ".join([tr("A to Z"), *language.upper(language.extra_letters)])
