"""Opening a data folder: its stores, and the services over them that screens are given."""

from collections.abc import Sequence
from pathlib import Path

from game.arcade.cards.deck import Deck
from game.arcade.notices import Notices
from game.arcade.play.dailies import Dailies
from game.arcade.play.dealer import Dealer
from game.arcade.progress.late_medals import LateMedals
from game.arcade.progress.progress import Progress
from game.arcade.progress.records import Records
from game.arcade.progress.surveys import Surveys
from game.arcade.recorder import Recorder
from game.arcade.roster import Roster
from game.arcade.saves import Saves
from game.arcade.word_book import WordBook
from game.core.game import Game
from game.core.options import LANGUAGE
from game.core.player.preferences import LANGUAGES, SCREEN_LANGUAGE
from game.i18n import speak
from game.storage import settings
from game.storage.album import Album
from game.storage.my_words import MyWords
from game.storage.settings import Settings
from game.storage.sqlite import backups
from game.storage.stores import Stores
from lexicon import AmendedLexicon, LexiconError
from lexicon.language import ENGLISH, offered


class Arcade:
    """Without a folder it keeps nothing.

    `language` is that of the words for this launch alone. A new folder starts in `first_language`.
    Pictures to share go to `pictures`, or failing that to the folder.
    """

    def __init__(
        self,
        games: Sequence[Game],
        folder: Path | None,
        word_list: Path | None = None,
        seed: int | None = None,
        language: str | None = None,
        first_language: str = ENGLISH,
        pictures: Path | None = None,
    ) -> None:
        self.games = games
        self.folder = folder
        self.album = Album(pictures, folder)
        self.notices = Notices()
        is_first_launch = not (folder and _has_been_used(folder))
        _speak_as_saved(folder)
        self.stores = stores = Stores(folder, self.notices.tell)
        self.settings = Settings(folder, games, self.notices.tell, is_read_only=stores.database.is_newer)
        if is_first_launch and first_language != ENGLISH and first_language in offered():
            for option in LANGUAGES:
                self.settings[option] = first_language
            speak(first_language)
        if language:
            self.settings.overrule(LANGUAGE, language)
        if self.settings[LANGUAGE] not in offered():
            self.settings.fall_back(LANGUAGE.key, ENGLISH)
        try:
            self.my_words = MyWords(
                folder, stores.database, self.notices.tell, self.settings[LANGUAGE], word_list
            )
        except LexiconError:
            self.close()
            raise
        self.word_book = WordBook(self.my_words, self.settings, self.notices)
        self.roster = Roster(stores, self.settings)
        self.dealer = Dealer(stores, self.settings, self.word_book, seed)
        self.deck = Deck(stores, self.settings, self.dealer, self.word_book)
        self.surveys = Surveys(stores, self.settings, games, self.word_book, self.dealer, self.deck)
        self.recorder = Recorder(stores, self.settings, self.my_words, self.deck)
        self.dailies = Dailies(stores, games, self.dealer)
        self.saves = Saves(stores, self.deck)
        self.progress = Progress(stores, self.settings, games, self.word_book, self.deck)
        self.records = Records(stores, self.settings)
        self.late_medals = LateMedals(stores, self.settings, games, self.records)

    @property
    def lexicon(self) -> AmendedLexicon:
        return self.word_book.lexicon

    def close(self) -> None:
        self.stores.database.close()
        self.settings.save()


def _speak_as_saved(folder: Path | None) -> None:
    """Before anything is opened, so that the notices about it are in the screens' language."""
    code = Settings(folder, (), lambda notice: None, is_read_only=True)[SCREEN_LANGUAGE]
    if code != ENGLISH:
        speak(code)


def _has_been_used(folder: Path) -> bool:
    """By its settings, its database or a backup."""
    names = (settings.FILE_NAME, f"{Path(backups.FILE_NAME).stem}*")
    try:
        return any(any(folder.glob(name)) for name in names)
    except OSError:
        return True  # which changes no language
