"""The layer between the rules and the screens: it starts games, plays moves, saves and ranks."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.core.fair_deals import fair_number
from game.core.jobs import Job
from game.core.names import ANONYMOUS
from game.core.options import Options
from game.core.practice import Practice
from game.core.rules import BOARD_NUMBERS, Event, Game, Refusal, Scored
from game.core.session import Session, Slot
from game.online.verifier import Verifier
from game.storage import database
from game.storage.my_words import MyWords, open_lexicon
from game.storage.scores import ScoreStore
from game.storage.sessions import SessionStore
from game.storage.settings import FAIR_DEALS, Settings


class Arcade:
    def __init__(
        self, games: Sequence[Game], folder: Path, word_list: Path | None = None, seed: int | None = None
    ) -> None:
        self.folder = folder
        self.lexicon, self.notices = open_lexicon(folder, word_list)
        self._connection = database.connect(folder)
        self.settings = Settings(folder, games)
        self.notices += self.settings.notices
        self.sessions = SessionStore(self._connection)
        self.scores = ScoreStore(self._connection)
        self.my_words = MyWords(folder, self._connection, self.lexicon)
        self.verifier = Verifier(self.my_words)
        self._has_other_list = word_list is not None
        self._dice = random.Random(seed)

    def close(self) -> None:
        self._connection.close()

    def ordinary_game(self, game: Game) -> Session[Any] | None:
        """The unfinished game that a new board would throw away."""
        return next((each for each in self.sessions.unfinished(game) if each.slot is Slot.ORDINARY), None)

    def new_board(self, game: Game) -> Job[Session[Any]]:
        """Start an ordinary game with the saved options, in place of the last one."""
        options = self.settings.options_for(game)
        if self.settings[FAIR_DEALS] or game.rules.needs_fair_deal(options):
            number = yield from fair_number(game, options, self._roll)
        else:
            number = self._roll()
        return self._start(game, options, number, game.rules.deal(options, number), Slot.ORDINARY)

    def choose_board(self, game: Game, options: Options, number: int) -> Session[Any]:
        return self._choose(game, options, number, game.rules.deal(options, number))

    def choose_letters(self, game: Game, options: Options, letters: str) -> Session[Any]:
        return self._choose(game, options, None, game.rules.deal_letters(options, letters))

    def play_again(self, session: Session[Any]) -> Session[Any]:
        return self._choose(session.game, session.options, session.number, session.opening)

    def attempt(self, session: Session[Any], attempt: object) -> list[Event] | Refusal:
        move = session.rules.judge(session.state, attempt, self.lexicon)
        return move if isinstance(move, Refusal) else self.play(session, move)

    def play(self, session: Session[Any], move: object) -> list[Event]:
        """The move is on disk before anything shows it."""
        session.state, events = session.rules.apply(session.state, move)
        session.turn += 1
        if session.player == ANONYMOUS:
            session.player = self.settings.name
        words = [event for event in events if isinstance(event, Scored)]
        if words and self._has_other_list:
            session.practice = session.practice or Practice.OTHER_LIST
        if any(self.my_words.is_added_by_hand(scored.word) for scored in words):
            session.practice = session.practice or Practice.OWN_WORD
        value = session.ranked_value
        with self._connection:
            self.sessions.add_move(session, move, words)
            self.sessions.save(session)
            if value and not session.practice:
                self.scores.add(session, value)
        return events

    def undo(self, session: Session[Any]) -> None:
        """Take back the last move, and its words."""
        *_, session.state = session.replay(self.sessions.moves(session)[:-1])
        session.practice = session.practice or Practice.UNDO
        with self._connection:
            self.sessions.remove_move(session)
            session.turn -= 1
            self.sessions.save(session)

    def save_clock(self, session: Session[Any]) -> None:
        with self._connection:
            self.sessions.save_clock(session)

    def change_player(self, name: str) -> None:
        """The first name given also claims what was played without one."""
        if self.settings.name == ANONYMOUS:
            with self._connection:
                self.sessions.rename_player(ANONYMOUS, name)
        self.settings.name = name

    def sign(self, session: Session[Any], name: str) -> None:
        """Put a name to a ranked game."""
        self.change_player(name)
        is_someone_else = session.player not in (ANONYMOUS, name)
        session.player = name
        with self._connection:
            if is_someone_else and self.sessions.has_seen(session):
                session.practice = Practice.SEEN
                self.scores.withdraw(session)
            self.sessions.save(session)

    def _roll(self) -> int:
        return self._dice.choice(BOARD_NUMBERS)

    def _choose(self, game: Game, options: Options, number: int | None, opening: object) -> Session[Any]:
        """Choosing a deal that was left unfinished takes it up again."""
        for session in self.sessions.unfinished(game):
            if (session.options, session.number, session.opening) == (options, number, opening):
                return session
        return self._start(game, options, number, opening, Slot.CHOSEN)

    def _start(
        self, game: Game, options: Options, number: int | None, opening: object, slot: Slot
    ) -> Session[Any]:
        session = Session(game, options, number, slot, self.settings.name, opening, opening)
        session.practice = self._practice_from_the_start(session)
        with self._connection:
            if slot is Slot.ORDINARY and (displaced := self.ordinary_game(game)):
                self.sessions.abandon(displaced)
            self.sessions.add(session)
        return session

    def _practice_from_the_start(self, session: Session[Any]) -> Practice | None:
        if session.number is None:
            return Practice.LETTERS
        if self._has_other_list:
            return Practice.OTHER_LIST
        return session.rules.practice(session.options) or (
            Practice.SEEN if self.sessions.has_seen(session) else None
        )
