"""The letters that a blank can be."""

from collections.abc import Callable
from string import ascii_lowercase

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.ui import tiles
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target


class Alphabet(Grid):
    id = "alphabet"
    takes_submit = True

    def __init__(self, box: Box, choose: Callable[[str], None]) -> None:
        super().__init__(box, 4, 7, 6, panel="alphabet")
        self._choose = choose

    def target_for(self, letter: str) -> Target:
        return self.target(ascii_lowercase.index(letter))

    def activate(self) -> None:
        if self.cursor < len(ascii_lowercase):
            self._choose(ascii_lowercase[self.cursor])

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        for letter, cell in zip(ascii_lowercase, self.cells, strict=False):
            skin = tiles.AMBER if is_hot and cell == self.cursor_box else tiles.IVORY
            canvas.draw(tiles.tile(letter, self.cell_size, skin), cell.centre)
