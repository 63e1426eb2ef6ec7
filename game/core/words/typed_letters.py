"""Typed characters as tiles. A keyboard with no Ñ or Ü can still reach every tile."""

from collections.abc import Iterator
from itertools import islice, product

from lexicon import Language, Lexicon
from lexicon.text import fold

# After a plain letter, any of these asks for its twin. The last two are a tilde and a diaeresis that combine.
ACCENT_KEYS = "'\"~¨\u0303\u0308"
MOST_READINGS = 64


def letters_in(text: str, language: Language) -> list[str]:
    return [letter for letter in language.fold(text) if letter in language.alphabet]


def twin_of(letter: str, language: Language) -> str:
    """The tile that is this letter with an accent, or ""."""
    return next((each for each in language.extra_letters if fold(each) == letter), "")


def reached_by(letter: str, language: Language) -> str:
    """The tiles that typing it can mean, the likeliest first."""
    return letter + twin_of(letter, language)


def spelt_out(word: str, letter: str, lexicon: Lexicon) -> str:
    """The accented tile that `letter` makes of the word's last, as OE is typed for Ö, or "".

    Not if a common word goes on with that letter, as FEUER does.
    """
    twin = lexicon.language.spelt_out.get(fold(word[-1:]) + letter, "")
    return twin if twin and not any(map(lexicon.is_common, lexicon.starting_with(word + letter))) else ""


def readings(typed: str, tiles: str, language: Language) -> Iterator[str]:
    """The text itself, and then what else it could mean among those tiles."""
    choices = (
        [each for each in reached_by(letter, language) if each == letter or each in tiles] for letter in typed
    )
    return map("".join, islice(product(*choices), MOST_READINGS))
