"""Prolixity's trophies."""

from game.core.parts.trophies import Trophy, longest_word, richest_word
from game.i18n import N_

TROPHIES = (
    Trophy("scroll", N_("Long-Winded"), N_("Spell a word of {goal} letters in Prolixity."), longest_word, 8),
    Trophy(
        "inkwell", N_("Purple Prose"), N_("Score {goal} points with one word in Prolixity."),
        richest_word, 120,
    ),
    Trophy(
        "typewriter", N_("Short Story"), N_("Score {goal} points in a ten-word game of Prolixity."),
        lambda play: play.state.total if play.state.is_quick else 0, 600, prize="slate",
    ),
)  # fmt: skip
