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
    Charm("twins", 4, N_("Twins"), N_("+{n} mult for each double letter"), plus_mult(12, spelt(r"(.)\1"))),
    Charm(
        "bookends",
        6,
        N_("Bookends"),
        N_("×{n} mult on a word that ends as it began"),
        times_mult(4, spelt(r"^(.).*\1$")),
    ),
    Charm(
        "lone-wolf",
        5,
        N_("Lone Wolf"),
        N_("×{n} mult on a word with just one vowel"),
        times_mult(2, spelt(f"^{CONSONANT}*{VOWEL}{CONSONANT}*$")),
    ),
    Charm(
        "long-shot",
        6,
        N_("Long Shot"),
        N_("×{n} mult on words of 6 or more letters"),
        times_mult(2.5, lambda tally: len(tally.word) >= 6),
    ),
    Charm("choir", 4, N_("Choir"), N_("+{n} letters for each vowel"), plus_letters(8, spelt(VOWEL))),
    Charm("anvil", 4, N_("Anvil"), N_("+{n} mult for each consonant"), plus_mult(2, spelt(CONSONANT))),
    Charm(
        "pebble",
        3,
        N_("Pebble"),
        N_("+{n} letters on a word of 3 letters"),
        plus_letters(45, lambda tally: len(tally.word) == 3),
    ),
    Charm(
        "four-square",
        4,
        N_("Four Square"),
        N_("+{n} mult on a word of 4 letters"),
        plus_mult(12, lambda tally: len(tally.word) == 4),
    ),
    Charm(
        "high-five",
        5,
        N_("High Five"),
        N_("×{n} mult on a word of 5 letters"),
        times_mult(2.5, lambda tally: len(tally.word) == 5),
    ),
    Charm(
        "zigzag",
        5,
        N_("Zigzag"),
        N_("×{n} mult if vowels and consonants take turns"),
        times_mult(2.5, spelt(f"^{VOWEL}?({CONSONANT}{VOWEL})*{CONSONANT}?$")),
    ),
    Charm(
        "open-door",
        4,
        N_("Open Door"),
        N_("+{n} mult on a word that begins with a vowel"),
        plus_mult(16, spelt(f"^{VOWEL}")),
    ),
    Charm(
        "duet",
        4,
        N_("Duet"),
        N_("+{n} letters for each two vowels side by side"),
        plus_letters(40, spelt(VOWEL * 2)),
    ),
    Charm(
        "snowflake",
        4,
        N_("Snowflake"),
        N_("+{n} mult if no letter comes twice"),
        plus_mult(7, lambda tally: len({*tally.word}) == len(tally.word)),
    ),
    Charm("serpent", 4, N_("Serpent"), N_("×{n} mult for each S"), times_mult(1.5, spelt("s"))),
    Charm(
        "magpie", 5, N_("Magpie"), N_("+{n} mult for each tile worth 4 or more"), plus_mult(5, _bright_tiles)
    ),
)
