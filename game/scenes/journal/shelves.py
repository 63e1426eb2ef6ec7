"""The list of words, each in tiles on a shelf, with a star beside it."""

from collections.abc import Callable

from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box, Point
from game.scenes.dialogs.starring import can_star, is_starred
from game.scenes.journal.marks import EMPTY_STAR, GEM, STAR, draw_tiles, is_rare
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import draw_plate
from game.ui.tiles import WOOD
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 52
STAR_WIDTH = 52
FIGURE_WIDTH = 56


class Shelves(ListView[str]):
    id = "words"

    def __init__(
        self,
        app: App,
        box: Box,
        accent: str,
        figure: Callable[[str], str],
        on_choose: Callable[[str], None],
        on_star: Callable[[], None],
    ) -> None:
        super().__init__(box, ROW_HEIGHT, self._draw_word, accent, on_choose=on_choose, keeps_highlight=True)
        self._app = app
        self._figure = figure
        self._on_star = on_star

    def star_box(self, index: int) -> Box:
        return self.row_box(index).column(0, STAR_WIDTH)

    def turn_page(self, pages: int) -> None:
        self.select(self.selected + pages * self._rows_in_view)

    def release(self, at: Point) -> None:
        if self.star_box(self.selected).holds(at) and not self._has_scrolled:
            self._on_star()
        else:
            super().release(at)

    def _draw_word(self, canvas: Canvas, row: Box, word: str, is_lit: bool) -> None:
        star = row.column(0, 28).centre
        if is_starred(self._app, word):
            canvas.draw(STAR, star)
        elif can_star(self._app, word):
            canvas.draw(EMPTY_STAR, star, opacity=1 if is_lit or canvas.is_high_contrast else 0.6)
        shelf = row.column(38, row.w - 38 - FIGURE_WIDTH)
        draw_plate(canvas, shelf.row(41, 6), 3, theme.darker(WOOD.side, 0.25))
        is_a_gem = is_rare(word, self._app.word_book.lexicon)
        room = shelf.column(4, shelf.w - (30 if is_a_gem else 4)).row(7, 34)
        width = draw_tiles(canvas, word, room, is_a_gem)
        if is_a_gem:
            canvas.draw(GEM, room.column(width + 4, 24).centre)
        figure = row.column(4 - FIGURE_WIDTH, FIGURE_WIDTH - 4)
        canvas.text(self._figure(word), figure, theme.LABEL.tinted(theme.GOLD), RIGHT)
