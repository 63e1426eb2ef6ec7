"""Growing Words' trophies."""

from game.core.parts.trophies import SoloPlay, Trophy, most_words_in_a_move
from game.i18n import N_
from game.modes.growing.rules import State


def _levels_cleared(play: SoloPlay) -> int:
    state: State = play.state
    return state.level - bool(state.remaining)


TROPHIES = (
    Trophy("watering-can", N_("Green Fingers"), N_("Clear a level of Growing Words."), _levels_cleared),
    Trophy(
        "carrots", N_("Double Crop"), N_("Harvest {goal} words with one move in Growing Words."),
        most_words_in_a_move, 2,
    ),
    Trophy(
        "pumpkin", N_("Best in Show"), N_("Clear all {goal} levels of a brisk game of Growing Words."),
        lambda play: _levels_cleared(play) if play.state.is_brisk else 0, 5, prize="hedgehog",
    ),
)  # fmt: skip
