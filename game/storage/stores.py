"""The database, with a store for each kind of thing in it."""

from collections.abc import Callable
from pathlib import Path

from game.storage.cards import CardStore
from game.storage.dailies import DailyStore
from game.storage.journal import Journal
from game.storage.players import Players
from game.storage.saves import SaveStore
from game.storage.scores import ScoreStore
from game.storage.sessions import SessionStore
from game.storage.sqlite.database import Database
from game.storage.surveys import SurveyStore
from game.storage.trophies import TrophyStore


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
