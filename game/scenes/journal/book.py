"""The open book that the words are written in, and its inks."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Style, sprite
from game.engine.geometry import Box
from game.ui import theme
from game.ui.shapes import draw_panel

BOOK = Box(342, 88, 908, 584)
LIST = Box(356, 96, 496, 564)
PAGE = Box(864, 96, 374, 556)
SEPIA = "#7c5a34"
INKS = {theme.TEXT: "#2e2014", theme.SOFT: "#43301e", theme.MUTED: "#5c452c", theme.GOLD: "#7a2a1c"}


def draw_book(canvas: Canvas) -> None:
    if canvas.is_high_contrast:
        draw_panel(canvas, LIST)
        draw_panel(canvas, PAGE.row(0, LIST.h))
    else:
        canvas.draw(sprite("open-book", BOOK.w, BOOK.h), BOOK.centre)


def ink(canvas: Canvas, colour: str) -> str:
    """What stands for a light colour on paper. High contrast has no paper."""
    return colour if canvas.is_high_contrast else INKS.get(colour) or theme.darker(colour, 0.66)


def inked(canvas: Canvas, style: Style, colour: str = "") -> Style:
    return style.tinted(ink(canvas, colour or style.colour))
