"""Letter Swap's trophies."""

from game.core.parts.trophies import Trophy, most_words_in_a_move, richest_word
from game.i18n import N_

TROPHIES = (
    Trophy(
        "top-hat", N_("Hat Trick"), N_("Make {goal} words with one move in Letter Swap."),
        most_words_in_a_move, 3,
    ),
    Trophy(
        "chips", N_("High Stakes"), N_("Make a word worth {goal} points in Letter Swap."),
        richest_word, 18,
    ),
    Trophy(
        "red-cards", N_("Seeing Red"), N_("Turn all {goal} tiles red in a game of All Red."),
        lambda play: len(play.state.red) if play.state.is_all_red else 0, 100, prize="porcelain",
    ),
)  # fmt: skip
