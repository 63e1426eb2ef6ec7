"""The daily five. Everything here is frozen: a date keeps its deals in every later release."""

from collections.abc import Container
from datetime import date, timedelta

from game.core.fair_deals import fair_number
from game.core.game import Game
from game.core.jobs import Job
from game.core.rng import Rng
from game.core.rules import BOARD_NUMBERS
from lexicon import frozen


def daily_number(game: Game, day: date) -> Job[int]:
    rng = Rng.for_deal(f"daily {game.id}", day.toordinal())
    return fair_number(game, game.daily_options, lambda: rng.choice(BOARD_NUMBERS), frozen())


def streak(days_played: Container[str], today: date) -> int:
    """Days in a row with a daily finished. It is not broken until today has gone by."""
    last = today if str(today) in days_played else today - timedelta(1)
    length = 0
    while str(last - timedelta(length)) in days_played:
        length += 1
    return length
