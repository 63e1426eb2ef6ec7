"""Charms for what the dictionary and the journal know of a word."""

from functools import lru_cache

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    Trigger,
    grows,
    plus_letters,
    plus_mult,
    times_mult,
)
from game.activities.run.tally import Change
from game.i18n import N_
from lexicon.language import language

UNUSUAL = 4  # this familiarity or less, as of MOLAR and RELIC. BATCH and REEF have 5


def _used_as(part: str) -> Trigger:
    return lambda tally: part in _parts_of(tally.word, tally.run.language)


@lru_cache(maxsize=512)
def _parts_of(word: str, code: str) -> set[str]:
    return {sense.part for meaning in language(code).dictionary.define(word) for sense in meaning.senses}


CHARMS = (
    Charm("spark-plug", 7, N_("Spark Plug"), N_("×{n} mult on a verb"), times_mult(2, _used_as("v"))),
    Charm("name-tag", 6, N_("Name Tag"), N_("+{n} letter points on a noun"), plus_letters(24, _used_as("n"))),
    Charm("paintbox", 6, N_("Paintbox"), N_("+{n} mult on an adjective"), plus_mult(20, _used_as("a"))),
    Charm(
        "fossil",
        8,
        N_("Fossil"),
        N_("×{n} mult on a word that is not an everyday one"),
        times_mult(2, lambda tally: tally.memory.lexicon.familiarity(tally.word) <= UNUSUAL),
    ),
    Charm(
        "teapot",
        6,
        N_("Teapot"),
        N_("+{n} mult on an everyday word"),
        plus_mult(9, lambda tally: tally.memory.lexicon.familiarity(tally.word) > UNUSUAL),
    ),
    Charm(
        "mirror",
        8,
        N_("Mirror"),
        N_("×{n} mult on a word that is also one backwards"),
        times_mult(2.5, lambda tally: tally.word[::-1] in tally.memory.lexicon),
    ),
    Charm(
        "perennial",
        7,
        N_("Perennial"),
        N_("Gains +{n} letter points with each word new to your journal"),
        grows(Change.LETTERS, 2, lambda tally: tally.memory.is_new(tally.word)),
        reads_journal=True,
    ),
    Charm(
        "lost-property",
        8,
        N_("Lost Property"),
        N_("×{n} mult on a word that you missed on an earlier board"),
        times_mult(2, lambda tally: tally.memory.was_missed(tally.word)),
        reads_journal=True,
    ),
)
