"""Charms that gain for good, and give all that they have gained to every word."""

from game.activities.run.charms.charm import Charm
from game.activities.run.effects import (
    grows,
    spelt,
)
from game.activities.run.tally import Change
from game.i18n import N_

CHARMS = (
    Charm(
        "acorn",
        5,
        N_("Acorn"),
        N_("Grows by +{n} letter points with every word"),
        grows(Change.LETTERS, 1),
    ),
    Charm(
        "beanstalk",
        6,
        N_("Beanstalk"),
        N_("Grows by +{n} mult with each word of 6 or more letters"),
        grows(Change.MULT, 8, lambda tally: len(tally.word) >= 6),
    ),
    Charm(
        "ant-hill",
        5,
        N_("Ant Hill"),
        N_("Grows by +{n} mult with each word of 3 letters"),
        grows(Change.MULT, 1, lambda tally: len(tally.word) == 3),
    ),
    Charm(
        "rabbit-warren",
        6,
        N_("Warren"),
        N_("Grows by +{n} letter points with each double letter"),
        grows(Change.LETTERS, 12, spelt(r"(.)\1")),
    ),
    Charm(
        "dragon-hoard",
        7,
        N_("Hoard"),
        N_("Starts at ×1 mult, and gains {n} with each {letters}"),
        grows(Change.TIMES, 3, spelt("[<dearest>]")),
        letter_set="dearest",
    ),
    Charm(
        "pearl",
        6,
        N_("Pearl"),
        N_("Grows by +{n} letter points with each {letters}"),
        grows(Change.LETTERS, 4, spelt("[<pearl>]")),
        letter_set="pearl",
    ),
    Charm(
        "sunrise",
        7,
        N_("Sunrise"),
        N_("Starts at ×1 mult, and gains {n} with each round's first word"),
        grows(Change.TIMES, 2, lambda tally: not tally.earlier),
    ),
    Charm(
        "wishbone",
        6,
        N_("Wishbone"),
        N_("Grows by +{n} mult with each word that ends in {letters}"),
        grows(Change.MULT, 2, spelt("[<wishbone>]$")),
        letter_set="wishbone",
    ),
)
