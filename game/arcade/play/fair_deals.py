"""New Board: roll board numbers until one is worth playing."""

from collections.abc import Callable

from game.core.game import Game
from game.core.jobs import Job
from game.core.options import Options
from lexicon import Lexicon

MAX_TRIES = 60


def fair_number(game: Game, options: Options, roll: Callable[[], int], lexicon: Lexicon) -> Job[int]:
    """The first fair number rolled, or the best of MAX_TRIES."""
    tried: dict[int, float] = {}
    for _ in range(MAX_TRIES):
        number = roll()
        tried[number] = yield from game.rules.fairness(game.rules.deal(options, number), lexicon)
        if tried[number] >= 1:
            break
    return max(tried, key=tried.__getitem__)
