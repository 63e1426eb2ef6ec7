"""Prolixity's table in the study: the rack on the desk, and the word on a bare shelf above it."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.modes.prolixity.screen.table import Table
from game.modes.prolixity.screen.view import RackView
from game.ui import theme
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_panel

TILE = 80


class StudyTable(Table):
    """Its figures follow the shelves of places/study/desk."""

    word_tile = TILE

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.play_area = self.row(0, 290)
        self.word_line = self.row(136, TILE)
        self.sum_line = self.row(242, 46).inset(290, 0)
        self.rack = self.rack.moved(0, 40)
        self.shelf = self.shelf.moved(0, 40)
        self.wheel = Box.around(self.row(290, 260).centre, 260, 260)


class StudyView(RackView):
    table_type = StudyTable

    def draw_play_area(self, canvas: Canvas, table: Table) -> None:
        if canvas.is_high_contrast:
            draw_panel(canvas, table.play_area)
        elif self.in_turn.word_in_hand:
            draw_furniture(canvas, "leather", table.sum_line.inset(-14, -3).moved(0, 2))
        if not self.in_turn.word_in_hand:
            canvas.text(self.invitation(), table.word_line, theme.BODY.tinted("#d8c0a0"), CENTRE)
