"""The daily five. Its numbers are frozen: a date keeps its deals in every later release."""

from collections.abc import Container
from datetime import date, timedelta
from typing import Any

from game.arcade.dealer import Dealer
from game.arcade.fair_deals import fair_number
from game.arcade.records import Records
from game.core.game import Game
from game.core.jobs import Job
from game.core.rng import Rng
from game.core.rules import BOARD_NUMBERS
from game.core.session import Session, Slot
from lexicon import frozen


def daily_number(game: Game, day: date) -> Job[int]:
    rng = Rng.for_deal(f"daily {game.id}", day.toordinal())
    return fair_number(game, game.daily_options, lambda: rng.choice(BOARD_NUMBERS), frozen())


def todays_game(dealer: Dealer, records: Records, game: Game) -> Job[Session[Any]]:
    """Today's first attempt, finished or not. If there is none, it begins."""
    day, options = dealer.today, game.daily_options
    if first := records.first_attempt(game, day):
        return first
    number = yield from daily_number(game, day)
    return dealer.start(game, options, number, game.rules.deal(options, number), Slot.DAILY, day)


def streak(days_played: Container[str], today: date) -> int:
    """Days in a row with a daily finished. It is not broken until today has gone by."""
    last = today if str(today) in days_played else today - timedelta(1)
    length = 0
    while str(last - timedelta(length)) in days_played:
        length += 1
    return length
