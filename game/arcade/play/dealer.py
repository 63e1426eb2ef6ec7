"""Starting games, and taking unfinished ones up again."""

import random
import time
from collections.abc import Callable
from datetime import date
from typing import Any

from game.arcade.play.fair_deals import fair_number
from game.arcade.sharing.challenge import Challenge
from game.arcade.word_book import WordBook
from game.core.game import Game
from game.core.ghost import Ghost
from game.core.jobs import Job
from game.core.options import Options, language_of
from game.core.player.preferences import FAIR_DEALS
from game.core.practice import Practice
from game.core.rules import BOARD_NUMBERS
from game.core.session import Session, Slot
from game.storage.settings import Settings
from game.storage.stores import Stores
from lexicon import Language


class Dealer:
    """Its games are those of whoever is playing."""

    def __init__(self, stores: Stores, settings: Settings, word_book: WordBook, seed: int | None) -> None:
        self.now: Callable[[], float] = time.time
        self._sessions = stores.sessions
        self._transaction = stores.database.transaction
        self._settings = settings
        self._word_book = word_book
        self._dice = random.Random(seed)

    @property
    def language(self) -> Language:
        return self._word_book.language

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.now())

    def roll(self) -> int:
        return self._dice.choice(BOARD_NUMBERS)

    def unfinished(self, game: Game) -> list[Session[Any]]:
        return self._sessions.unfinished(game, self._settings.name)

    def ordinary_game(self, game: Game) -> Session[Any] | None:
        """The unfinished game that a new board would throw away."""
        return next((each for each in self.unfinished(game) if each.slot is Slot.ORDINARY), None)

    def new_board(self, game: Game) -> Job[Session[Any]]:
        """Start an ordinary game with the saved options, in place of the last one."""
        options = self._settings.options_for(game)
        if self._settings[FAIR_DEALS] or game.rules.needs_fair_deal(options):
            number = yield from fair_number(game, options, self.roll, language_of(options).lexicon)
        else:
            number = self.roll()
        return self.start(game, options, number, game.rules.deal(options, number), Slot.ORDINARY)

    def choose_board(self, game: Game, options: Options, number: int) -> Session[Any]:
        return self.choose(game, options, number, game.rules.deal(options, number))

    def choose_letters(self, game: Game, options: Options, letters: str) -> Session[Any]:
        return self.choose(game, options, None, game.rules.deal_letters(options, letters))

    def choose(self, game: Game, options: Options, number: int | None, opening: object) -> Session[Any]:
        """Choosing a deal that was left unfinished takes it up again."""
        for session in self.unfinished(game):
            if (session.options, session.number, session.opening) == (options, number, opening):
                return session
        return self.start(game, options, number, opening, Slot.CHOSEN)

    def play_again(self, session: Session[Any]) -> Session[Any]:
        if session.number:
            return self.choose_board(session.game, session.options, session.number)
        return self.choose(session.game, session.options, None, session.opening)

    def accept(self, challenge: Challenge) -> Session[Any]:
        self._word_book.follow(language_of(challenge.options))
        session = self.choose_board(challenge.game, challenge.options, challenge.number)
        if session.ghost and session.ghost.result != challenge.score:
            session.ghost = None
        session.to_beat = challenge.score or None
        self._sessions.save_challenge(session)
        return session

    def race(self, deal: Session[Any], ghost: Ghost) -> Session[Any]:
        """On the deal of another game. The ghost joins an unfinished one that has no result yet."""
        self._word_book.follow(deal.language)
        same = (deal.game, deal.options, deal.number, deal.opening)
        unsettled = (each for each in self.unfinished(deal.game) if each.ranked_value is None)
        session = next(
            (each for each in unsettled if (each.game, each.options, each.number, each.opening) == same), None
        ) or self.start(*same, Slot.CHOSEN)
        session.to_beat, session.ghost = ghost.result or None, ghost
        self._sessions.save_challenge(session)
        return session

    def without_ghost(self, session: Session[Any]) -> Session[Any]:
        session.ghost = None
        self._sessions.save_challenge(session)
        return session

    def start(
        self,
        game: Game,
        options: Options,
        number: int | None,
        opening: object,
        slot: Slot,
        day: date | None = None,
    ) -> Session[Any]:
        session = Session(game, options, number, slot, self._settings.name, opening, opening, day=day)
        session.practice = self._practice_from_the_start(session)

        def add() -> None:
            if slot is Slot.ORDINARY and (displaced := self.ordinary_game(game)):
                self._sessions.abandon(displaced)
            self._sessions.add(session)

        self._transaction(add)
        return session

    def _practice_from_the_start(self, session: Session[Any]) -> Practice | None:
        if session.number is None:
            return Practice.LETTERS
        if self._word_book.has_other_list:
            return Practice.OTHER_LIST
        return session.rules.practice(session.options) or (
            Practice.SEEN if self._sessions.has_seen(session) else None
        )
