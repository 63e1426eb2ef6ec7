"""Training's trophies."""

from collections.abc import Sequence

from game.activities.training.rules import Clue, TrainingDay
from game.core.parts.planting import WORDS_PLANTED
from game.core.parts.trophies import ActivityPlay, Trophy
from game.i18n import N_


def _recalled(clues: Sequence[Clue]) -> int:
    return sum(clue.is_found and not clue.hints for clue in clues)


def _most_on_a_board(play: ActivityPlay) -> int:
    day: TrainingDay = play.body
    return max((_recalled(board.clues) for board in day.boards), default=0)


TROPHIES = (
    Trophy(
        "bullseye", N_("Bullseye"), N_("Find {goal} clued words on one Training board, with no hint."),
        _most_on_a_board, WORDS_PLANTED, reads=TrainingDay,
    ),
    Trophy(
        "elephant", N_("Never Forgets"), N_("Find {goal} clued words in one day's Training, with no hint."),
        lambda play: _recalled(play.body.clues), 9, reads=TrainingDay,
    ),
)  # fmt: skip
