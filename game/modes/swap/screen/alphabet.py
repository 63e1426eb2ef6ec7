"""The letters that a blank can be."""

from collections.abc import Callable
from math import ceil

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.ui import tiles
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target

COLUMNS = 4


class Alphabet(Grid):
    id = "alphabet"
    takes_submit = True

    def __init__(self, box: Box, letters: str, choose: Callable[[str], None]) -> None:
        super().__init__(box, COLUMNS, ceil(len(letters) / COLUMNS), 6, panel="alphabet")
        self._letters = letters
        self._choose = choose

    def target_for(self, letter: str) -> Target:
        return self.target(self._letters.index(letter))

    def activate(self) -> None:
        if self.cursor < len(self._letters):
            self._choose(self._letters[self.cursor])

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        for letter, cell in zip(self._letters, self.cells, strict=False):
            skin = tiles.AMBER if is_hot and cell == self.cursor_box else tiles.IVORY
            canvas.draw(tiles.tile(letter, min(self.cell_size, round(cell.h)), skin), cell.centre)
