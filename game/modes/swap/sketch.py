"""A board as it stood, with a move made on it, for the coach and the replay."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.modes.swap.board import SIZE, State, Turn, swapped
from game.modes.swap.felt import FELT, outline_runs, swap_tile
from game.modes.swap.rules import Claimed
from game.ui import theme
from game.ui.grid import Grid
from game.ui.shapes import draw_ring
from game.ui.tile_board import draw_frame


def sketch(canvas: Canvas, box: Box, state: State, move: object) -> None:
    grid = Grid(box.inset(12), SIZE, SIZE, 2)
    turn = move if isinstance(move, Turn) else None
    letters = swapped(state.letters, turn.pair) if turn else state.letters
    draw_frame(canvas, box, FELT)
    for cell, place in enumerate(grid.cells):
        canvas.draw(swap_tile(letters[cell], grid.cell_size, cell in state.red), place.centre)
    words = turn.words if turn else (move.word,) if isinstance(move, Claimed) else ()
    outline_runs(canvas, grid, (word.run for word in words), theme.GOLD)
    for cell in turn.pair if turn else ():
        draw_ring(canvas, grid.cells[cell].inset(-1), grid.radius + 2, "#3fc9ff")
