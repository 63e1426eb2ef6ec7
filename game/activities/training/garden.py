"""The chalkboards and the flowers that stand in Training's garden."""

from collections.abc import Sequence

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import Box
from game.ui import theme
from game.ui.furniture import draw_furniture

PETALS = ("#ff8fb8", "#fff4dc", "#8fd0ff", "#ffab5e", "#c9a2ff")
HEIGHTS = (1, 0.78, 0.92, 0.72)  # uneven, so that neighbours do not hide each other
TROUGH_HEIGHT = 48
GROUND = 640
POST_HEIGHT = 176  # at least: the board hides what is to spare


def draw_chalkboard(canvas: Canvas, box: Box) -> None:
    """On two posts, which reach the ground."""
    if not canvas.is_high_contrast:
        height = max(GROUND - box.bottom + 12, POST_HEIGHT)
        for x in (box.x + 40, box.right - 100):
            draw_furniture(canvas, "post", Box(x, GROUND - height, 60, height))
    draw_furniture(canvas, "chalkboard", box)


def draw_flower_bed(canvas: Canvas, box: Box, blooms: Sequence[bool]) -> None:
    """A trough with a plant for each word: a flower if it is in bloom, or else a seedling."""
    if canvas.is_high_contrast:
        return
    trough = box.row(box.h - TROUGH_HEIGHT, TROUGH_HEIGHT)
    soil, bed = trough.y + 6, box.inset(14, 0)
    for index, is_in_bloom in enumerate(blooms):
        height = round((soil - box.y) * HEIGHTS[index % len(HEIGHTS)])
        plant = _flower(index, height) if is_in_bloom else sprite("seedling", 48, 48)
        canvas.draw(plant, (bed.x + bed.w * (index + 0.5) / len(blooms), soil - plant.h / 2))
    draw_furniture(canvas, "trough", trough)


def draw_flowerpots(canvas: Canvas, box: Box, blooms: Sequence[bool]) -> None:
    """The same plants, each in a pot of its own."""
    for index, (cell, is_in_bloom) in enumerate(zip(box.columns(len(blooms)), blooms, strict=True)):
        pot = Box.around(cell.row(cell.h - 24, 24).centre, 36, 24)
        plant = _flower(index, box.h) if is_in_bloom else sprite("seedling", 38, 38)
        foot = box.bottom if is_in_bloom else pot.y + 4  # a flower's stem is too long to show whole
        canvas.draw(plant, (pot.centre[0], foot - plant.h / 2))
        canvas.draw(sprite("furniture/flowerpot", pot.w, pot.h), pot.centre)


def _flower(index: int, height: float) -> Sprite:
    petals = PETALS[index % len(PETALS)]
    return sprite("flower", height / 2, height, colour=petals, shade=theme.darker(petals, 0.22))
