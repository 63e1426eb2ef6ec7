"""The letters that charms and keepers speak of. Each language has its own, and its run.toml names most."""

from collections import Counter
from functools import cache

from game.i18n import one_of
from lexicon import Language

GILDABLE_LETTERS = 10


@cache
def letter_sets(language: Language) -> dict[str, str]:
    """By name. The tiles decide the first three."""
    values, counts = language.rack_values, Counter(language.bag)
    dearest = [each for each in language.alphabet if counts[each] and values[each] == max(values.values())]
    return {
        "vowels": language.vowels,
        "dearest": "".join(dearest),
        "gildable": "".join(letter for letter, _ in counts.most_common(GILDABLE_LETTERS)),
        **language.table("run").get("letters", {}),
    }


def is_offered(id: str, letter_set: str, language: Language) -> bool:
    """A charm or a keeper stays out if the language says so, or has no letters for it."""
    has_letters = not letter_set or letter_set in letter_sets(language)
    return has_letters and id not in language.table("run").get("left_out", ())


def listed(letter_set: str, language: Language) -> str:
    """Such as "J, K or Q"."""
    return one_of(map(language.upper, letter_sets(language).get(letter_set, "?")))
