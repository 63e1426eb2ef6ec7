"""The daily five. Its numbers are frozen: a date keeps its deals in every later release."""

from collections.abc import Container, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.arcade.play.dailies import LATE, Dailies
from game.arcade.play.dealer import Dealer
from game.arcade.play.fair_deals import fair_number
from game.core.game import Game
from game.core.jobs import Job
from game.core.options import in_language
from game.core.rng import Rng
from game.core.rules import BOARD_NUMBERS
from game.core.session import Session, Slot
from game.core.words.letters import IN_ENGLISH
from lexicon import Language

FULL_MARKS = 100


def daily_number(game: Game, day: date, language: Language = IN_ENGLISH) -> Job[int]:
    rng = Rng.for_deal(f"daily {game.id}", day.toordinal())
    options = in_language(game.daily_options, language)
    return fair_number(game, options, lambda: rng.choice(BOARD_NUMBERS), language.frozen)


def daily_game(dealer: Dealer, dailies: Dailies, game: Game, player: str, day: date) -> Job[Session[Any]]:
    """That day's first attempt, finished or not. If there is none, it begins."""
    if first := dailies.first_attempt(game, player, day):
        return first
    options, slot = (
        in_language(game.daily_options, dealer.language),
        Slot.DAILY if day == dealer.today else LATE,
    )
    number = yield from daily_number(game, day, dealer.language)
    return dealer.start(game, options, number, game.rules.deal(options, number), slot, day)


def marks(session: Session[Any]) -> int:
    """Its percentage of gold. It stops at gold, so that no one game can outweigh the others."""
    if not session.is_over or session.medals is None:
        return 0
    percentage = round(FULL_MARKS * session.medals.share_of_gold(session.result), 6)  # or 0.29 would give 28
    return min(int(percentage), FULL_MARKS)


class Scorecard(NamedTuple):
    """One player's day."""

    player: str
    attempts: Mapping[Game, Session[Any]]  # of the games begun

    @property
    def finished(self) -> list[Session[Any]]:
        return [session for session in self.attempts.values() if session.is_over]

    @property
    def unfinished(self) -> Session[Any] | None:
        """The first, if there are several."""
        return next((session for session in self.attempts.values() if not session.is_over), None)

    @property
    def total(self) -> int:
        return sum(map(marks, self.attempts.values()))

    @property
    def is_counted(self) -> bool:
        """A game from before there were medals has no marks until the rivals have played its deal."""
        return all(session.medals for session in self.finished)

    @property
    def is_late(self) -> bool:
        """Something was finished, but none of it on the day."""
        return {session.slot for session in self.finished} == {LATE}


def scorecard(dailies: Dailies, player: str, day: date) -> Scorecard:
    return Scorecard(player, dailies.first_attempts(player, day))


def standings(cards: Sequence[Scorecard]) -> list[tuple[int | None, Scorecard]]:
    """Each with its place, best first. Equal totals share one, and whoever has finished nothing has none."""
    return [
        (1 + sum(other.total > card.total for other in cards) if card.finished else None, card)
        for card in sorted(cards, key=lambda card: (-card.total, not card.finished))
    ]


def streak(days_on_time: Container[str], today: date) -> int:
    """Days in a row with a daily finished on time. It is not broken until today has gone by."""
    last = today if str(today) in days_on_time else today - timedelta(1)
    length = 0
    while str(last - timedelta(length)) in days_on_time:
        length += 1
    return length
