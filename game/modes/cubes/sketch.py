"""A cube board at rest, for the coach and the replay."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.tween import Timeline
from game.modes.cubes.rules import State, Word
from game.modes.cubes.tray import Tray, cubes_in
from game.ui.tiles import Skin
from game.ui.widgets.grid import Grid


def sketch(lit: Skin, canvas: Canvas, box: Box, state: State, move: object) -> None:
    cubes, size, gap = cubes_in(box, state)
    tray = Tray(Timeline(), box, Grid(cubes, size, size, gap), state, lit, lambda: None)
    tray.draw(canvas, move.path if isinstance(move, Word) else ())
