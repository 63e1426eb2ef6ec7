"""The choices on Growing Words' setup screen."""

from game.core.options import ON_OFF, Option, switch
from game.i18n import N_

DIFFICULTY = Option(
    "growing.difficulty",
    N_("Difficulty"),
    "normal",
    {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")},
    N_("One, two or three letters sprout after a turn, or one more in a brisk game."),
    is_always_named=True,
)
QUICK = switch(
    "growing.quick",
    N_("One level"),
    False,
    N_("The first level of the classic game alone, with its own top ten."),
)
BRISK = Option(
    "growing.brisk",
    N_("Brisk game"),
    False,
    ON_OFF,
    N_("Five short levels to win, in about 15 minutes. Off is the classic game, which has no end."),
    for_newcomers=True,
    needs=QUICK,
)
