"""Opening a data folder: its stores, and the services over them that screens are given."""

from collections.abc import Sequence
from pathlib import Path

from game.arcade.dailies import Dailies
from game.arcade.dealer import Dealer
from game.arcade.deck import Deck
from game.arcade.notices import Notices
from game.arcade.progress.progress import Progress
from game.arcade.recorder import Recorder
from game.arcade.records import Records
from game.arcade.roster import Roster
from game.arcade.saves import Saves
from game.arcade.surveys import Surveys
from game.arcade.word_book import WordBook
from game.core.game import Game
from game.storage.my_words import MyWords, open_lexicon
from game.storage.settings import Settings
from game.storage.stores import Stores


class Arcade:
    """Without a folder it keeps nothing."""

    def __init__(
        self,
        games: Sequence[Game],
        folder: Path | None,
        word_list: Path | None = None,
        seed: int | None = None,
    ) -> None:
        self.games = games
        self.folder = folder
        self.lexicon, notices = open_lexicon(folder, word_list)
        self.notices = Notices(notices)
        self.stores = stores = Stores(folder, self.notices.tell)
        is_newer, has_other_list = stores.database.is_newer, word_list is not None
        self.settings = Settings(folder, games, self.notices.tell, is_read_only=is_newer)
        self.my_words = MyWords(None if is_newer else folder, stores.database, self.lexicon)
        self.word_book = WordBook(self.lexicon, self.my_words, self.settings, self.notices)
        self.roster = Roster(stores, self.settings)
        self.dealer = Dealer(stores, self.settings, has_other_list, seed)
        self.deck = Deck(stores, self.settings, self.dealer, self.word_book, has_other_list)
        self.surveys = Surveys(stores, self.settings, games, self.lexicon, self.dealer, self.deck)
        self.recorder = Recorder(stores, self.settings, self.my_words, self.deck, has_other_list)
        self.dailies = Dailies(stores, games, self.dealer)
        self.saves = Saves(stores, self.deck)
        self.progress = Progress(stores, self.settings, self.lexicon, self.deck)
        self.records = Records(stores, self.settings)

    def close(self) -> None:
        self.stores.database.close()
        self.settings.save()
