"""Charms for how a word is made in one kind of game. They are cheap, as they often lie idle."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    plus_letters,
    plus_mult,
    times_mult,
    trait,
)
from game.core.parts.sprint import Trait
from game.i18n import N_

CHARMS = (
    Charm(
        "boomerang",
        4,
        N_("Boomerang"),
        N_("×{n} mult for each cube that a word uses again"),
        times_mult(3, trait(Trait.REUSED_CUBES)),
    ),
    Charm(
        "cornerstone",
        4,
        N_("Cornerstone"),
        N_("+{n} letter points for each corner cube in a word"),
        plus_letters(45, trait(Trait.CORNER_CUBES)),
    ),
    Charm(
        "bishop",
        4,
        N_("Bishop"),
        N_("+{n} mult for each diagonal step between cubes"),
        plus_mult(9, trait(Trait.DIAGONAL_STEPS)),
    ),
    Charm(
        "crossroads",
        4,
        N_("Crossroads"),
        N_("×{n} mult for each other word that the same move makes"),
        times_mult(1.7, trait(Trait.OTHER_WORDS)),
    ),
    Charm(
        "ruby",
        4,
        N_("Ruby"),
        N_("+{n} mult for each tile in the word that was already red"),
        plus_mult(55, trait(Trait.RED_TILES)),
    ),
    Charm(
        "clean-sweep",
        4,
        N_("Clean Sweep"),
        N_("×{n} mult if it leaves 4 tiles or fewer on the rack"),
        times_mult(8, lambda tally: tally.find.traits.get(Trait.TILES_KEPT, 5) <= 4),
    ),
    Charm(
        "watering-can",
        4,
        N_("Watering Can"),
        N_("×{n} mult on each listed word that you build"),
        times_mult(3, trait(Trait.HARVESTED)),
    ),
)
