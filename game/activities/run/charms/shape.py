"""Charms for how a word is spelt."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    CONSONANT,
    VOWEL,
    plus_letters,
    plus_mult,
    spelt,
    times_mult,
)
from game.activities.run.tally import Tally
from game.i18n import N_


def _bright_tiles(tally: Tally) -> list[range]:
    return [range(tile, tile + 1) for tile, value in enumerate(tally.values) if value >= 4]


CHARMS = (
    Charm("twins", 5, N_("Twins"), N_("+{n} mult for each double letter"), plus_mult(25, spelt(r"(.)\1"))),
    Charm(
        "bookends",
        7,
        N_("Bookends"),
        N_("×{n} mult on a word that ends as it began"),
        times_mult(5, spelt(r"^(.).*\1$")),
    ),
    Charm(
        "lone-wolf",
        6,
        N_("Lone Wolf"),
        N_("×{n} mult on a word with just one vowel"),
        times_mult(2, spelt(f"^{CONSONANT}*{VOWEL}{CONSONANT}*$")),
    ),
    Charm(
        "long-shot",
        6,
        N_("Long Shot"),
        N_("×{n} mult on words of 6 or more letters"),
        times_mult(3, lambda tally: len(tally.word) >= 6),
    ),
    Charm("choir", 6, N_("Choir"), N_("+{n} letter points for each vowel"), plus_letters(12, spelt(VOWEL))),
    Charm("anvil", 6, N_("Anvil"), N_("+{n} mult for each consonant"), plus_mult(3, spelt(CONSONANT))),
    Charm(
        "pebble",
        6,
        N_("Pebble"),
        N_("+{n} letter points on a word of 3 letters"),
        plus_letters(30, lambda tally: len(tally.word) == 3),
    ),
    Charm(
        "four-square",
        6,
        N_("Four Square"),
        N_("+{n} mult on a word of 4 letters"),
        plus_mult(14, lambda tally: len(tally.word) == 4),
    ),
    Charm(
        "high-five",
        7,
        N_("High Five"),
        N_("×{n} mult on a word of 5 letters"),
        times_mult(3, lambda tally: len(tally.word) == 5),
    ),
    Charm(
        "zigzag",
        8,
        N_("Zigzag"),
        N_("×{n} mult if vowels and consonants take turns"),
        times_mult(2, spelt(f"^{VOWEL}?({CONSONANT}{VOWEL})*{CONSONANT}?$")),
    ),
    Charm(
        "open-door",
        5,
        N_("Open Door"),
        N_("+{n} mult on a word that begins with a vowel"),
        plus_mult(22, spelt(f"^{VOWEL}")),
    ),
    Charm(
        "duet",
        5,
        N_("Duet"),
        N_("+{n} letter points for each two vowels side by side"),
        plus_letters(45, spelt(VOWEL * 2)),
    ),
    Charm(
        "snowflake",
        6,
        N_("Snowflake"),
        N_("+{n} mult if no letter comes twice"),
        plus_mult(9, lambda tally: len({*tally.word}) == len(tally.word)),
    ),
    Charm(
        "serpent",
        5,
        N_("Serpent"),
        N_("×{n} mult for each {letters}"),
        times_mult(2, spelt("[<serpent>]")),
        letter_set="serpent",
    ),
    Charm(
        "magpie", 6, N_("Magpie"), N_("+{n} mult for each tile worth 4 or more"), plus_mult(4, _bright_tiles)
    ),
)
