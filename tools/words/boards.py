"""The words that players meet: those on fair boards."""

import random
from collections import Counter

from game.arcade.play.fair_deals import fair_number
from game.core.game import Game
from game.core.jobs import finish
from game.core.rules import BOARD_NUMBERS
from lexicon import Lexicon


def words_on_boards(game: Game, lexicon: Lexicon, boards: int, seed: int) -> Counter[str]:
    """Each word that is not hidden, and how many of the boards have it."""
    dice, counts = random.Random(seed), Counter[str]()
    for _ in range(boards):
        number = finish(fair_number(game, {}, lambda: dice.choice(BOARD_NUMBERS), lexicon))
        words = game.rules.solve(game.rules.letters(game.rules.deal({}, number)), lexicon)
        counts.update(sorted(word for word in words if not lexicon.is_hidden(word)))
    return counts
