"""The paper that a game's notes are written on: playing cards in the card room, a scroll in the study."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.scenes.shell.cabinet import Cabinet
from game.ui import theme
from game.ui.shapes import draw_panel
from game.ui.widgets.word_list import Inks


def draw_sheet(canvas: Canvas, cabinet: Cabinet, box: Box) -> None:
    if canvas.is_high_contrast:
        draw_panel(canvas, box)
    else:
        canvas.draw(sprite(f"stationery/{cabinet.scenery}", box.w, box.h), box.centre)


def inks_for(canvas: Canvas, accent: str) -> Inks:
    """High contrast has dark panels in place of paper."""
    if canvas.is_high_contrast:
        return Inks(accent)
    return Inks(figure=theme.darker(accent, 0.6), text="#2b2440", dim="#54485a", gold="#6e4200")
