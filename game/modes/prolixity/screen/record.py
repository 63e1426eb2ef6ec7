"""Every word ever played in Prolixity, newest first. Older ones are read as the list scrolls to them."""

from functools import partial

from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import numeral
from game.scenes.board.host import Host
from game.ui.widgets.word_list import WordList, WordRow

BATCH = 100


class Record(WordList):
    def __init__(self, box: Box, accent: str, host: Host) -> None:
        super().__init__(
            box, accent, host.define, partial(as_shown, language=host.context.match.session.language)
        )
        self._host = host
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
        if not self._is_whole and self.top > len(self._rows) - BATCH / 2:
            self._read_on()

    def _read_on(self) -> None:
        words = self._host.every_word(skip=len(self._rows), count=BATCH)
        self._is_whole = len(words) < BATCH
        self._rows += [WordRow(each.word, numeral(each.points), is_dim=not is_new) for each, is_new in words]
