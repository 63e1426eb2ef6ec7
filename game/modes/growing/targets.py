"""The words that Growing Words asks for. Board numbers depend on this file, so it is frozen."""

from lexicon.language import ENGLISH, language


def everyday_words(length: int) -> list[str]:
    return language(ENGLISH).targets(length)
