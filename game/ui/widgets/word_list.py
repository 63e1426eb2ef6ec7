"""The list of words played."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box, Point
from game.i18n import numeral
from game.ui import theme
from game.ui.shapes import icon
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 36


class WordRow(NamedTuple):
    word: str
    figure: str
    icon: str = ""
    is_dim: bool = False


class Inks(NamedTuple):
    """What to write with. Paper needs darker ones than a panel."""

    figure: str
    text: str = theme.TEXT
    dim: str = theme.MUTED
    gold: str = theme.GOLD


class WordList(ListView[WordRow]):
    def __init__(
        self, box: Box, accent: str, define: Callable[[str], None], shown: Callable[[str], str]
    ) -> None:
        super().__init__(
            box,
            ROW_HEIGHT,
            self._draw_word,
            accent,
            on_choose=lambda row: define(row.word),
            keeps_highlight=True,
        )
        self._shown = shown  # gives a word's spelling
        self.inks = Inks(accent)

    @property
    def landing(self) -> Point:
        """Where a new word flies to: the row that is lit."""
        return self.row_box(self.selected).column(0, 140).centre

    def height_used(self) -> float:
        """For a panel that grows with its words, and so hides no more of the place than it must."""
        return min(max(len(self.items), 1) * ROW_HEIGHT, self.box.h)

    def show_played(self, words: Iterable[tuple[str, int]]) -> None:
        rows = [WordRow(word, numeral(points) if points else "") for word, points in words]
        if rows and rows[-1].figure:
            rows[-1] = rows[-1]._replace(figure=f"+{rows[-1].figure}")
        self.show(rows[::-1])

    def _draw_word(self, canvas: Canvas, box: Box, row: WordRow, is_lit: bool) -> None:
        inks = self.inks
        style = (theme.LABEL if is_lit else theme.BODY).tinted(
            inks.dim if row.is_dim and not is_lit else inks.text
        )
        figure = theme.LABEL.tinted(inks.figure)
        room = box.w - 8 - canvas.width_of(row.figure, figure) - (26 if row.icon else 0)
        canvas.text(self._shown(row.word), box.column(0, room), style, is_excerpt=True)
        canvas.text(row.figure, box, figure, RIGHT)
        if row.icon:
            canvas.draw(icon(row.icon, 20, inks.figure), box.column(room + 2, 24).centre)
