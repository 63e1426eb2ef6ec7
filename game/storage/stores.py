"""The database, with a store for each kind of thing in it."""

from collections.abc import Callable
from pathlib import Path

from game.storage.sqlite.database import Database
from game.storage.tables.cards import CardStore
from game.storage.tables.dailies import DailyStore
from game.storage.tables.journal import Journal
from game.storage.tables.players import Players
from game.storage.tables.saves import SaveStore
from game.storage.tables.scores import ScoreStore
from game.storage.tables.sessions import SessionStore
from game.storage.tables.surveys import SurveyStore
from game.storage.tables.trophies import TrophyStore


class Stores:
    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.database = Database(folder, tell)
        self.sessions = SessionStore(self.database, tell)
        self.trophies = TrophyStore(self.database)
        self.dailies = DailyStore(self.database)
        self.scores = ScoreStore(self.database)
        self.journal = Journal(self.database)
        self.saves = SaveStore(self.database, tell)
        self.players = Players(self.database)
        self.cards = CardStore(self.database)
        self.surveys = SurveyStore(self.database)
