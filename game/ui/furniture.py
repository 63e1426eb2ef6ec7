"""Panels that belong to a place, such as a chalkboard. Their sprites are in assets/sprites/furniture."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.ui.shapes import draw_panel


def draw_furniture(canvas: Canvas, name: str, box: Box) -> None:
    if canvas.is_high_contrast:
        draw_panel(canvas, box)
    else:
        canvas.draw(sprite(f"furniture/{name}", box.w, box.h), box.centre)
