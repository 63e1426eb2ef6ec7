"""Charms that work on the other charms, and those that give much at a price."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    plus_mult,
    times_mult,
)
from game.activities.run.state import CHARM_SLOTS, HEARTS
from game.activities.run.tally import KEEPER
from game.i18n import N_

CHARMS = (
    Charm(
        "parrot", 12, N_("Parrot"), N_("Repeats the charm on its left"), repeats=lambda slot, held: slot - 1
    ),
    Charm("echo", 11, N_("Echo"), N_("Repeats the first charm"), repeats=lambda slot, held: 0),
    Charm(
        "crown",
        8,
        N_("Crown"),
        N_("+{n} mult for each charm that you hold"),
        plus_mult(2, lambda tally: len(tally.run.charms)),
    ),
    Charm(
        "hermit",
        6,
        N_("Hermit"),
        N_("×{n} mult for each empty charm slot"),
        times_mult(1.5, lambda tally: CHARM_SLOTS - len(tally.run.charms)),
    ),
    Charm(
        "dominoes",
        9,
        N_("Dominoes"),
        N_("×{n} mult for each charm that has acted on the word"),
        times_mult(1.2, lambda tally: len({step.slot for step in tally.steps} - {KEEPER, tally.slot})),
    ),
    Charm(
        "short-fuse",
        8,
        N_("Short Fuse"),
        N_("×{n} mult, but one play fewer in every round"),
        times_mult(1.8),
        extra_moves=-1,
    ),
    Charm(
        "toll-gate",
        7,
        N_("Toll Gate"),
        N_("×{n} mult, but a round pays 3 tickets less"),
        times_mult(1.6),
        pays=lambda run: -3,
    ),
    Charm(
        "brave-heart",
        6,
        N_("Brave Heart"),
        N_("×{n} mult for each heart that you have lost"),
        times_mult(1.7, lambda tally: HEARTS - tally.run.hearts),
    ),
)
