"""The rows of a league table: gold, silver and bronze, and then plain. Places count from 0."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.ui import theme
from game.ui.shapes import draw_plate

PODIUM = ("#ffc531", "#c5cfe6", "#e0a070")


def draw_rank_stripe(canvas: Canvas, row: Box, place: int) -> None:
    colour, opacity = (PODIUM[place], 0.13) if place < len(PODIUM) else ("#ffffff", 0.05)
    draw_plate(canvas, row.inset(0, 2), 10, colour, opacity)


def draw_rank(canvas: Canvas, row: Box, place: int) -> None:
    """At the left of the row."""
    box, is_podium = row.column(0, 32), place < len(PODIUM)
    if is_podium:
        draw_plate(canvas, Box.around(box.centre, 30, 30), 15, PODIUM[place])
    canvas.text(str(place + 1), box, theme.LABEL.tinted(theme.DARK) if is_podium else theme.LABEL, CENTRE)
