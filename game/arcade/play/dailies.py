"""Every player's dailies, and whether they were played on time."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from game.arcade.play.dealer import Dealer
from game.core.game import Game
from game.core.session import Session, Slot
from game.storage.stores import Stores

# A daily played after its day keeps its date, but is stored as a deal that the player chose.
LATE = Slot.CHOSEN


class Dailies:
    def __init__(self, stores: Stores, games: Sequence[Game], dealer: Dealer) -> None:
        self._stores = stores
        self._games = games
        self._dealer = dealer

    def first_attempt(self, game: Game, player: str, day: date) -> Session[Any] | None:
        return self._stores.sessions.daily(game, player, day)

    def first_attempts(self, player: str, day: date) -> dict[Game, Session[Any]]:
        return {game: first for game in self._games if (first := self.first_attempt(game, player, day))}

    def days_on_time(self, player: str) -> set[str]:
        """The dates that count towards a streak."""
        return self._stores.dailies.days_on_time(player)

    def take_up(self, session: Session[Any]) -> None:
        """A daily may be played on past midnight. One that is left, and taken up on a later day, is late."""
        if session.day and session.day < self._dealer.today and not session.is_over:
            session.slot = LATE
            self._stores.dailies.save_slot(session.id, LATE)
