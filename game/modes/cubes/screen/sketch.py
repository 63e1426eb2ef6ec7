"""A cube board at rest, for the coach and the replay."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.tween import Timeline
from game.modes.cubes.rules import State, Word
from game.modes.cubes.screen.tray import Trace, Tray
from game.ui.tiles import Skin


def sketch(lit: Skin, canvas: Canvas, box: Box, state: State, move: object) -> None:
    Tray(Timeline(), box, state).draw(canvas, [Trace(move.path if isinstance(move, Word) else (), lit)])
