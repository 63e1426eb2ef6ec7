"""A word as lists show it."""

from functools import cache

from lexicon import Language


def as_shown(word: str, language: Language) -> str:
    """Its true spelling, such as élève or Haus. Where tiles spell everything, it is in their capitals."""
    return language.spelling(word) if _has_spellings(language) else language.upper(word)


@cache
def _has_spellings(language: Language) -> bool:
    return (language.folder / "spellings").exists()
