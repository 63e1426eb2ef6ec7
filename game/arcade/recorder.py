"""Saving and ranking a game as it is played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.arcade.cards.deck import Deck
from game.core.practice import Practice
from game.core.rules import Played, Scored
from game.core.session import Session, Slot
from game.storage.my_words import MyWords
from game.storage.settings import Settings
from game.storage.stores import Stores


class Recorder:
    def __init__(self, stores: Stores, settings: Settings, my_words: MyWords, deck: Deck) -> None:
        self._stores = stores
        self._sessions = stores.sessions
        self._settings = settings
        self._my_words = my_words
        self._deck = deck

    @property
    def is_saving(self) -> bool:
        return self._stores.database.is_saving

    @property
    def is_failing(self) -> bool:
        """There is a data folder, and play is not reaching it."""
        return self._stores.folder is not None and not self.is_saving

    def keep_saving(self) -> None:
        """Call it often, so that saving comes back as soon as it can."""
        was_saving = self.is_saving
        self._stores.database.maintain()
        if self.is_saving and not was_saving:
            self._settings.save()

    def record(self, session: Session[Any], played: Played) -> None:
        """Take the session on by one move, which is on disk before anything shows it."""
        practice = self._practice_for(played.scored) if session.is_at_stake else None

        def add(draft: Session[Any]) -> None:
            draft.state, draft.turn, draft.practice = played.after, draft.turn + 1, draft.practice or practice
            self._sessions.add_move(draft, played.move, played.scored)
            self._stores.journal.recount(played.words)
            self._deck.note_found(draft.player, played.words)
            if draft.ranked_value and not draft.practice:
                self._stores.scores.add(draft, draft.ranked_value)

        self._change(session, add)

    def undo(self, session: Session[Any]) -> None:
        """Take back the last move, and its words."""

        def take_back(draft: Session[Any]) -> None:
            states = [*draft.replay(self._sessions.moves(draft))]
            if draft.turn and len(states) > draft.turn:
                self._stores.journal.recount(self._sessions.remove_move(draft))
                draft.turn -= 1
                draft.state, draft.practice = states[draft.turn], draft.practice or Practice.UNDO

        self._change(session, take_back)

    def take_hint(self, session: Session[Any]) -> None:
        def unrank(draft: Session[Any]) -> None:
            if draft.is_at_stake:
                draft.practice = Practice.HINT

        self._change(session, unrank)

    def save_clock(self, session: Session[Any]) -> None:
        self._sessions.save_clock(session)

    def _practice_for(self, words: list[Scored]) -> Practice | None:
        if words and self._my_words.has_other_list:
            return Practice.OTHER_LIST
        if any(self._my_words.is_added_by_hand(scored.word) for scored in words):
            return Practice.OWN_WORD
        return None

    def _change(self, session: Session[Any], change: Callable[[Session[Any]], None]) -> None:
        """`change` works on a draft, in case the transaction has to start again."""

        def attempt() -> Session[Any]:
            draft = replace(session)
            if not self._sessions.is_current(draft):
                # Neither version of the game may be lost, so this one goes on as a game of its own.
                draft = replace(draft, slot=Slot.CHOSEN, day=None, opening=draft.state, turn=0)
                draft.practice = draft.practice or Practice.COPY
                self._sessions.add(draft)
            change(draft)
            self._sessions.save(draft)
            return draft

        vars(session).update(vars(self._stores.database.transaction(attempt)))
