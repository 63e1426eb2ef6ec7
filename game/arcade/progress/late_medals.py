"""Medals for the present player's results from before there were medals."""

from collections.abc import Sequence
from contextlib import suppress

from game.arcade.progress.records import Records
from game.core.game import Game
from game.core.jobs import Job, Jobs
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.progress import ProgressStore
from lexicon import LexiconError


class LateMedals:
    def __init__(self, stores: Stores, settings: Settings, games: Sequence[Game], records: Records) -> None:
        self.revision = 0  # rises with each game that gets its medals
        self.is_behind = False
        self._stores = stores
        self._settings = settings
        self._games = {game.id: game for game in games}
        self._records = records
        self._background = Jobs()

    def look_again(self) -> None:
        self._background.start("medals", self._catch_up())

    def work(self) -> bool:
        """One short step. Returns whether there was anything to do."""
        with suppress(LexiconError):  # a damaged word list is reported when play needs that part
            return self._background.step()
        self.is_behind = False
        return False

    def _catch_up(self) -> Job[None]:
        for id, game in ProgressStore(self._stores.database).without_medals(self._settings.name):
            if game in self._games and (session := self._stores.sessions.by_id(self._games[game], id)):
                self.is_behind = True
                yield from self._records.set_medals(session)
                self.revision += 1
            yield
        self.is_behind = False
