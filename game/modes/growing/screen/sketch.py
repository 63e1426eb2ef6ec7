"""A plot as it stood, with a move made on it, for the coach and the replay."""

from game.core.words.letters import EMPTY
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.modes.growing.rules import SIZE, Carry, State
from game.modes.growing.screen.plot import LEAF, draw_bed
from game.ui import tiles
from game.ui.widgets.grid import Grid


def sketch(canvas: Canvas, box: Box, state: State, move: object) -> None:
    grid = Grid(box.inset(12), SIZE, SIZE, 2)
    carry = move if isinstance(move, Carry) else None
    draw_bed(canvas, box, grid)
    for cell, letter in enumerate(state.plot):
        if carry and cell == carry.origin:
            canvas.draw(
                sprite("dashes", grid.cell_size, grid.cell_size, colour=LEAF), grid.cells[cell].centre
            )
            canvas.draw(tiles.tile(letter, grid.cell_size, tiles.GREEN), grid.cells[carry.cell].centre)
        elif letter != EMPTY:
            canvas.draw(tiles.tile(letter, grid.cell_size), grid.cells[cell].centre)
