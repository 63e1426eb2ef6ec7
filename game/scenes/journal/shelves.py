"""The list of words, each in tiles on a ruled line, with a star beside it."""

from collections.abc import Callable

from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box, Point
from game.scenes.dialogs.starring import can_star, is_starred
from game.scenes.journal.book import SEPIA, ink, inked
from game.scenes.journal.marks import EMPTY_STAR, GEM, STAR, draw_tiles, is_rare
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import draw_plate, outline
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 52
STAR_WIDTH = 52
FIGURE_WIDTH = 56


class Shelves(ListView[str]):
    id = "words"
    thumb_colour = SEPIA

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
        if is_lit:  # the white cursor needs a dark edge to show on paper
            canvas.draw(outline(row.inset(-10, 2), self.radius, ink(canvas, theme.GOLD), 3), row.centre)
        star = row.column(0, 28).centre
        if is_starred(self._app, word):
            canvas.draw(STAR, star)
        elif can_star(self._app, word):
            canvas.draw(EMPTY_STAR, star)
        shelf = row.column(42, row.w - 42 - FIGURE_WIDTH)
        draw_plate(canvas, row.row(ROW_HEIGHT - 2, 2), 1, SEPIA, 0.2)
        is_a_gem = is_rare(word, self._app.word_book.lexicon)
        room = shelf.column(4, shelf.w - (30 if is_a_gem else 4)).row(7, 34)
        width = draw_tiles(canvas, word, room, is_a_gem)
        if is_a_gem:
            canvas.draw(GEM, room.column(width + 4, 24).centre)
        figure = row.column(4 - FIGURE_WIDTH, FIGURE_WIDTH - 4)
        canvas.text(self._figure(word), figure, inked(canvas, theme.LABEL, theme.GOLD), RIGHT)
