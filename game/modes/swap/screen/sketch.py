"""A board as it stood, with a move made on it, for the coach and the replay."""

from game.core.rules import language_in
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.modes.swap.board import SIZE, State, Turn, swapped, values_in
from game.modes.swap.rules import Claimed
from game.modes.swap.screen.felt import FELT, outline_runs, swap_tile
from game.ui import theme
from game.ui.gestures.tile_board import draw_frame
from game.ui.shapes import draw_marker
from game.ui.widgets.grid import Grid


def sketch(canvas: Canvas, box: Box, state: State, move: object) -> None:
    grid = Grid(box.inset(12), SIZE, SIZE, 2)
    turn = move if isinstance(move, Turn) else None
    letters = swapped(state.letters, turn.pair) if turn else state.letters
    draw_frame(canvas, box, FELT)
    words = turn.words if turn else (move.word,) if isinstance(move, Claimed) else ()
    values = values_in(language_in(state))
    moved = turn.pair if turn else ()
    involved = {*moved, *(cell for word in words for cell in word.run.cells)}
    for cell, place in enumerate(grid.cells):
        picture = swap_tile(
            letters[cell], values[letters[cell]], grid.cell_size, cell in state.red, cell in involved
        )
        canvas.draw(picture, place.centre)
    outline_runs(canvas, grid, (word.run for word in words), theme.GOLD)
    for cell in moved:
        draw_marker(canvas, grid.cells[cell].inset(-2), grid.radius + 2, theme.HINT)
