"""Every word ever played in Prolixity, newest first. Older ones are read as the list scrolls to them."""

from collections.abc import Callable
from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.storage.sessions import SessionStore
from game.ui.widgets.word_list import WordList, WordRow

PAGE = 100


class Record(WordList):
    def __init__(
        self, box: Box, accent: str, define: Callable[[str], None], store: SessionStore, session: Session[Any]
    ) -> None:
        super().__init__(box, accent, define)
        self._store = store
        self._session = session
        self.reload()

    def reload(self) -> None:
        self._rows: list[WordRow] = []
        self._is_whole = False
        self._read_on()
        self.show(self._rows)

    def select(self, index: int) -> None:
        super().select(index)
        self._keep_ahead()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        self._keep_ahead()
        super().draw(canvas, is_hot)

    def _keep_ahead(self) -> None:
        if not self._is_whole and self.top > len(self._rows) - PAGE / 2:
            self._read_on()

    def _read_on(self) -> None:
        words = self._store.every_word(
            self._session.game, self._session.player, skip=len(self._rows), count=PAGE
        )
        self._is_whole = len(words) < PAGE
        self._rows += [
            WordRow(word, f"{points:,}", is_dim=run != self._session.id) for run, word, points in words
        ]
