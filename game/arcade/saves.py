"""Keeping what an activity plays. Its words go to the journal, and the solo top tens are left alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.arcade.cards.deck import Deck
from game.core.rules import Scored
from game.core.session import Session
from game.storage.stores import Stores
from game.storage.tables.saves import Body, Save, Status


class Finds(NamedTuple):
    """Words for one player's journal."""

    player: str
    session: Session[Any]  # the deal that they came from
    words: Sequence[Scored]


class Saves:
    """It reads only those of the present words language, unless asked for any."""

    def __init__(self, stores: Stores, deck: Deck) -> None:
        self._stores = stores
        self._deck = deck

    def keep(self, save: Save[Any], *finds: Finds) -> None:
        """The save and its words reach the disk together, or not at all."""

        def write() -> int:
            for player, session, words in finds:
                if words:
                    self._stores.sessions.add_words(replace(session, player=player), words)
                    self._stores.journal.recount(scored.word for scored in words)
                    self._deck.note_found(player, (scored.word for scored in words))
            return self._stores.saves.write(save)

        save.id = self._stores.database.transaction(write)
        save.revision += 1
        save.language = save.language or self._stores.database.language

    def unfinished(
        self, kind: type[Body], player: str | None = None, any_language: bool = False
    ) -> Iterator[Save[Body]]:
        """The newest first. Without a player, they are everyone's."""
        return self._stores.saves.read(
            kind, Status.PLAYING, player, by_merit=False, any_language=any_language
        )

    def finished(
        self, kind: type[Body], player: str | None = None, by_merit: bool = False, any_language: bool = False
    ) -> Iterator[Save[Body]]:
        """The newest first, or the best."""
        return self._stores.saves.read(kind, Status.FINISHED, player, by_merit, any_language)

    def abandon(self, save: Save[Any]) -> None:
        save.status = Status.ABANDONED
        self.keep(save)
