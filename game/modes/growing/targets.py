"""The words that Growing Words asks for. Board numbers depend on this file, so it is frozen."""

from functools import cache

from game.assets import ASSETS
from lexicon import read_word_file


@cache
def everyday_words(length: int) -> list[str]:
    return sorted(
        word for word in read_word_file(ASSETS / "words" / "growing.txt").words if len(word) == length
    )
