"""How well known each word is, from SCOWL's levels and from how often it is used.

SCOWL alone takes AMEBAE for everyday, and frequency alone takes TED. Frequencies are on the Zipf scale,
where 3 is once in a million words and each step is ten times more.
"""

from bisect import bisect_right
from collections.abc import Iterable
from math import log10

from wordfreq import get_frequency_dict

from lexicon.base import COMMON
from tools.words.sources import correction, extract, scowl_levels

# The regional and variant lists are accepted in play, but say nothing of what most people know.
MAIN_LISTS = ("english-words", "american-words", "british-words")
NAME_LISTS = ("english-upper", "english-proper-names", "american-upper", "english-abbreviations")
LEIPZIG_WORDS = 20_000_000
LEIPZIG_HIGHEST_LEVEL = 60  # it counted no word beyond this
# By SCOWL's level: how frequent a word must be to be common.
COMMON_FROM = {20: 1.5, 35: 2.0, 40: 2.4, 50: 2.7}
STEPS_ABOVE_COMMON = (2.8, 3.4, 4.0, 4.7)


def familiarities(words: Iterable[str]) -> dict[str, int]:
    """Each from 0, for a word that hardly anyone knows, to 7."""
    levels = scowl_levels(*MAIN_LISTS)
    names = scowl_levels(*NAME_LISTS, has_capitals=True)
    frequencies = get_frequency_dict("en", "large")
    lower_case = {word: int(count) for word, count in extract("frequencies")}
    familiar, unfamiliar = correction("familiar"), correction("unfamiliar")

    def zipf(word: str) -> float:
        """wordfreq ignores case, so a name lends its count to a word. Leipzig's lower-case count caps it."""
        overall = 9 + log10(frequencies.get(word, 1e-9))
        if levels.get(word, 99) > LEIPZIG_HIGHEST_LEVEL:
            return min(overall, 2) if word in names else overall
        in_lower_case = 9 + log10(lower_case.get(word, 0.5) / LEIPZIG_WORDS)
        return min(overall, in_lower_case + (0.5 if word in names else 1.2))

    def familiarity(word: str) -> int:
        level, use = levels.get(word, 99), zipf(word)
        needed = next((least for highest, least in COMMON_FROM.items() if level <= highest), None)
        if word in familiar or (needed and use >= needed and word not in unfamiliar):
            return COMMON + bisect_right(STEPS_ABOVE_COMMON, use)
        if level <= 35 or (level <= 50 and use >= 1.5):
            return 2
        return 1 if level <= 60 or use >= 1.5 else 0

    return {word: familiarity(word) for word in words}
