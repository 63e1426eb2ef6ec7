"""Looking back over the present player's finished games, once each, for the records and for new cards."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.arcade.cards.card_choice import by_worth, worth_learning
from game.arcade.cards.deck import Deck
from game.arcade.play.dealer import Dealer
from game.arcade.play.match import replay
from game.arcade.word_book import WordBook
from game.core.game import Game
from game.core.jobs import Job, Jobs
from game.core.parts.coaching import Missed
from game.core.session import Session
from game.storage.settings import Settings
from game.storage.stores import Stores
from game.storage.tables.surveys import Survey
from lexicon import LexiconError

CARDS_FROM_A_GAME = 3
FEWEST_SECONDS = 30  # the words of a board that was left sooner were never looked for


class Surveys:
    def __init__(
        self,
        stores: Stores,
        settings: Settings,
        games: Sequence[Game],
        word_book: WordBook,
        dealer: Dealer,
        deck: Deck,
    ) -> None:
        self.new_cards: dict[int, list[str]] = {}  # by session, since the program started
        self.is_behind = False
        self._stores = stores
        self._settings = settings
        self._games = {game.id: game for game in games}
        self._word_book = word_book
        self._dealer = dealer
        self._deck = deck
        self._background = Jobs()

    @property
    def is_making_cards(self) -> bool:
        """While it is, any count of the cards would soon be wrong."""
        return self.is_behind and self._deck.room() > 0

    def look_again(self) -> None:
        """A game may have ended, or the player changed. `work` then catches up."""
        self.is_behind = bool(self._stores.surveys.waiting(self._settings.name))
        if self.is_behind:
            self._background.start("surveys", self.catch_up())

    def work(self) -> bool:
        """One short step, for a screen with time to spare. Returns whether there was anything to do."""
        with suppress(LexiconError):  # a damaged word list is reported when play needs that part
            if self._background.step():
                return True
        self.is_behind = False
        return False

    def catch_up(self) -> Job[None]:
        """The newest game first. It stops if somebody else takes over, or the language changes."""
        player, language = self._settings.name, self._word_book.language
        for id, game in self._stores.surveys.waiting(player):
            yield
            if game in self._games and (session := self._stores.sessions.by_id(self._games[game], id)):
                survey = yield from self._survey(session)
                was_glanced_at = survey.is_whole and session.seconds_played < FEWEST_SECONDS
                count = 0 if was_glanced_at else min(CARDS_FROM_A_GAME, self._deck.room())
                missed = yield from by_worth(survey.missed if count else (), self._word_book.lexicon)
                words = yield from worth_learning(missed, survey.found, count, self._deck.is_new, language)
                if (player, language) != (self._settings.name, self._word_book.language):
                    return
                self._keep(survey, words)

    def _survey(self, session: Session[Any]) -> Job[Survey]:
        sessions, lexicon = self._stores.sessions, self._word_book.lexicon
        played = dict.fromkeys(scored.word for scored in sessions.words(session))
        missed = Missed(set())
        if session.game.missed:
            history = replay(session, sessions.moves(session))
            missed = yield from session.game.missed(session.state, history, lexicon)
        familiarity = {}
        for word in sorted({*missed.words, *played}):
            if lexicon.is_common(word):
                familiarity[word] = lexicon.familiarity(word)
            yield
        unfound = sorted(familiarity.keys() - played, key=lambda word: (-familiarity[word], -len(word), word))
        found = (word for word in played if word in familiarity)
        day = self._stores.surveys.day_played(session.id) or self._dealer.today
        return Survey(session.id, session.game.id, day, tuple(found), tuple(unfound), missed.is_whole)

    def _keep(self, survey: Survey, words: list[str]) -> None:
        def write() -> None:
            if self._stores.surveys.add(survey) and words:
                self.new_cards[survey.session] = self._deck.add(words)

        self._stores.database.transaction(write)
