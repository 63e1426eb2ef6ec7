"""The panels beside Letter Swap's board."""

from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Style
from game.engine.geometry import Box
from game.modes.swap.board import CELLS, State
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.shapes import draw_bar, draw_panel, draw_plate

FIGURES = Box(40, 124, 256, 232)
STATUS = Box(40, 370, 256, 78)
WORDS = Box(984, 124, 256, 512)


def draw(canvas: Canvas, session: Session[State], score: str, goal: str, accent: str) -> None:
    state, inside = session.state, FIGURES.inset(24, 16)
    draw_panel(canvas, FIGURES)
    canvas.text("TIME" if state.is_all_red else "SCORE", inside.row(0, 28), theme.CAPTION)
    if state.is_all_red:
        canvas.text(
            clock_face(session.seconds_played), inside.row(32, 68), theme.DISPLAY._replace(fixed_digits=True)
        )
    else:
        canvas.text(score, inside.row(32, 68), theme.DISPLAY)
    whole = state.turn_limit or len(CELLS)
    left = whole - (state.turns if state.turn_limit else len(state.red))
    canvas.text("MOVES LEFT" if state.turn_limit else "FREE TILES", inside.row(112, 28), theme.CAPTION)
    canvas.text(str(left), inside.row(112, 28), theme.NOTE, RIGHT)
    draw_bar(canvas, inside.row(146, 12), left / whole, accent)
    canvas.text(goal, inside.row(174, 24), theme.SMALL)
    draw_panel(canvas, WORDS)
    canvas.text("WORDS", WORDS.inset(24, 0).row(18, 28), theme.CAPTION)


def draw_status(canvas: Canvas, status: str, style: Style, sway: float) -> None:
    draw_plate(canvas, STATUS, 16, theme.NIGHT, 0.55)
    inside = STATUS.inset(12, 4).moved(sway, 0)
    canvas.paragraph(status, inside, style, CENTRE, is_centred=True, is_excerpt=True)
