"""The layer between the rules and the screens: it starts games, plays moves, saves and ranks."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from game.activities.daily.rules import daily_number
from game.core.challenge import Challenge
from game.core.coaching import Played
from game.core.fair_deals import fair_number
from game.core.game import Game
from game.core.jobs import Job
from game.core.names import ANONYMOUS
from game.core.options import Options
from game.core.practice import Practice
from game.core.rules import BOARD_NUMBERS, Event, Refusal, Scored
from game.core.session import Session, Slot
from game.online.verifier import Verifier
from game.storage.journal import Journal
from game.storage.my_words import MyWords, open_lexicon
from game.storage.players import Players
from game.storage.scores import ScoreStore
from game.storage.sessions import SessionStore
from game.storage.settings import FAIR_DEALS, Settings
from game.storage.sqlite.database import Database
from lexicon import shipped


class Arcade:
    """Without a folder it keeps nothing, which suits lessons and demos."""

    def __init__(
        self,
        games: Sequence[Game],
        folder: Path | None,
        word_list: Path | None = None,
        seed: int | None = None,
    ) -> None:
        self.games = games
        self.folder = folder
        self.now: Callable[[], float] = time.time
        self.lexicon, self.notices = open_lexicon(folder, word_list)
        self.database = Database(folder, self.tell)
        self.settings = Settings(folder, games, self.tell, is_read_only=self.database.is_newer)
        self.sessions = SessionStore(self.database, self.tell)
        self.scores = ScoreStore(self.database)
        self.journal = Journal(self.database)
        self.players = Players(self.database)
        self.my_words = MyWords(None if self.database.is_newer else folder, self.database, self.lexicon)
        self.verifier = Verifier(self.my_words)
        self._has_other_list = word_list is not None
        self._dice = random.Random(seed)

    @property
    def player(self) -> str:
        return self.settings.name

    @property
    def is_nameless(self) -> bool:
        """Nobody has given a name yet."""
        return self.player == ANONYMOUS and self.players.names() in ([], [ANONYMOUS])

    @property
    def today(self) -> date:
        return date.fromtimestamp(self.now())

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def keep_saving(self) -> None:
        """Call it often, so that saving comes back as soon as it can."""
        was_saving = self.database.is_saving
        self.database.maintain()
        if self.database.is_saving and not was_saving:
            self.settings.save()

    def close(self) -> None:
        self.database.close()
        self.settings.save()

    def unfinished(self, game: Game) -> list[Session[Any]]:
        return self.sessions.unfinished(game, self.player)

    def ordinary_game(self, game: Game) -> Session[Any] | None:
        """The unfinished game that a new board would throw away."""
        return next((each for each in self.unfinished(game) if each.slot is Slot.ORDINARY), None)

    def new_board(self, game: Game) -> Job[Session[Any]]:
        """Start an ordinary game with the saved options, in place of the last one."""
        options = self.settings.options_for(game)
        if self.settings[FAIR_DEALS] or game.rules.needs_fair_deal(options):
            number = yield from fair_number(game, options, self.roll, shipped())
        else:
            number = self.roll()
        return self._start(game, options, number, game.rules.deal(options, number), Slot.ORDINARY)

    def daily(self, game: Game) -> Job[Session[Any]]:
        """Today's first attempt, finished or not. If there is none, it begins."""
        day, options = self.today, game.daily_options
        if first := self.sessions.daily(game, self.player, day):
            return first
        number = yield from daily_number(game, day)
        return self._start(game, options, number, game.rules.deal(options, number), Slot.DAILY, day)

    def choose_board(self, game: Game, options: Options, number: int) -> Session[Any]:
        return self.choose(game, options, number, game.rules.deal(options, number))

    def choose_letters(self, game: Game, options: Options, letters: str) -> Session[Any]:
        return self.choose(game, options, None, game.rules.deal_letters(options, letters))

    def choose(self, game: Game, options: Options, number: int | None, opening: object) -> Session[Any]:
        """Choosing a deal that was left unfinished takes it up again."""
        for session in self.unfinished(game):
            if (session.options, session.number, session.opening) == (options, number, opening):
                return session
        return self._start(game, options, number, opening, Slot.CHOSEN)

    def play_again(self, session: Session[Any]) -> Session[Any]:
        if session.number:
            return self.choose_board(session.game, session.options, session.number)
        return self.choose(session.game, session.options, None, session.opening)

    def accept(self, challenge: Challenge) -> Session[Any]:
        session = self.choose_board(challenge.game, challenge.options, challenge.number)
        self._amend(session, to_beat=challenge.score or None)
        return session

    def attempt(self, session: Session[Any], attempt: object) -> list[Event] | Refusal:
        move = session.rules.judge(session.state, attempt, self.lexicon)
        return move if isinstance(move, Refusal) else self.play(session, move)

    def play(self, session: Session[Any], move: object) -> list[Event]:
        """The move is on disk before anything shows it."""
        state, events = session.rules.apply(session.state, move)
        words = [event for event in events if isinstance(event, Scored)]
        is_own_word = any(self.my_words.is_added_by_hand(scored.word) for scored in words)
        practice = (
            Practice.OTHER_LIST
            if words and self._has_other_list
            else Practice.OWN_WORD
            if is_own_word
            else None
        )

        def record(draft: Session[Any]) -> None:
            draft.state, draft.turn, draft.practice = state, draft.turn + 1, draft.practice or practice
            self.sessions.add_move(draft, move, words)
            self.journal.recount(scored.word for scored in words)
            if draft.ranked_value and not draft.practice:
                self.scores.add(draft, draft.ranked_value)

        self._change(session, record)
        return events

    def undo(self, session: Session[Any]) -> None:
        """Take back the last move, and its words."""

        def take_back(draft: Session[Any]) -> None:
            states = [*draft.replay(self.sessions.moves(draft))]
            if draft.turn and len(states) > draft.turn:
                self.journal.recount(self.sessions.remove_move(draft))
                draft.turn -= 1
                draft.state, draft.practice = states[draft.turn], draft.practice or Practice.UNDO

        self._change(session, take_back)

    def take_hint(self, session: Session[Any]) -> None:
        self._amend(session, practice=session.practice or Practice.HINT)

    def history(self, session: Session[Any]) -> Iterator[Played]:
        state = session.opening
        for _, move in self.sessions.moves(session):
            before, (state, events) = state, session.rules.apply(state, move)
            yield Played(
                before, move, state, tuple(event.word for event in events if isinstance(event, Scored))
            )

    def change_player(self, name: str) -> None:
        """The first name ever given also claims what was played without one."""

        def claim() -> None:
            if self.is_nameless:
                self.players.rename(ANONYMOUS, name)
                self.journal.recount_all()

        self.database.transaction(claim)
        self.settings.name = name

    def sign(self, session: Session[Any], name: str) -> None:
        """Put a name to a ranked game."""
        self.change_player(name)
        session.player = name

        def hand_over() -> None:
            if self.sessions.has_seen(session):
                session.practice = Practice.SEEN
                self.scores.withdraw(session)
            self.sessions.save(session)
            self.journal.recount(scored.word for scored in self.sessions.words(session))

        self.database.transaction(hand_over)

    def roll(self) -> int:
        return self._dice.choice(BOARD_NUMBERS)

    def _amend(self, session: Session[Any], **changes: Any) -> None:
        self._change(session, lambda draft: vars(draft).update(changes))

    def _change(self, session: Session[Any], change: Callable[[Session[Any]], None]) -> None:
        """`change` works on a draft, in case the transaction has to start again."""

        def attempt() -> Session[Any]:
            draft = replace(session)
            if not self.sessions.is_current(draft):
                # Neither version of the game may be lost, so this one goes on as a game of its own.
                draft = replace(draft, slot=Slot.CHOSEN, day=None, opening=draft.state, turn=0)
                draft.practice = draft.practice or Practice.COPY
                self.sessions.add(draft)
            change(draft)
            self.sessions.save(draft)
            return draft

        vars(session).update(vars(self.database.transaction(attempt)))

    def _start(
        self,
        game: Game,
        options: Options,
        number: int | None,
        opening: object,
        slot: Slot,
        day: date | None = None,
    ) -> Session[Any]:
        session = Session(game, options, number, slot, self.player, opening, opening, day=day)
        session.practice = self._practice_from_the_start(session)

        def add() -> None:
            if slot is Slot.ORDINARY and (displaced := self.ordinary_game(game)):
                self.sessions.abandon(displaced)
            self.sessions.add(session)

        self.database.transaction(add)
        return session

    def _practice_from_the_start(self, session: Session[Any]) -> Practice | None:
        if session.number is None:
            return Practice.LETTERS
        if self._has_other_list:
            return Practice.OTHER_LIST
        return session.rules.practice(session.options) or (
            Practice.SEEN if self.sessions.has_seen(session) else None
        )
