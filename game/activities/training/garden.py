"""The chalkboards and the flowers that stand in Training's garden."""

from collections.abc import Mapping, Sequence

from game.activities.training.parts import draw_index_card
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import Box
from game.ui import theme
from game.ui.figures import draw_figure
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_plate

PETALS = ("#ff8fb8", "#fff4dc", "#8fd0ff", "#ffab5e", "#c9a2ff")
HEIGHTS = (1, 0.78, 0.92, 0.72)  # uneven, so that neighbours do not hide each other
TROUGH_HEIGHT = 48
GROUND = 640
LAWN = 590
OVERALLS = "#3f9fd8"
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


def draw_gardener(canvas: Canvas, x: float, head: float, face: str) -> None:
    """The player, with a watering can."""
    if not canvas.is_high_contrast:
        draw_figure(canvas, (x, LAWN), head, face, OVERALLS)
        canvas.draw(sprite("trophies/watering-can", head, head), (x + head * 0.8, LAWN - head * 0.45))


def draw_labelled_beds(canvas: Canvas, box: Box, figures: Mapping[str, str]) -> None:
    """A trough for each figure, which is written on a label among its flowers."""
    beds = zip(box.columns(len(figures), 16), figures.items(), strict=True)
    for index, (bed, (caption, figure)) in enumerate(beds):
        label = bed.inset(58, 0).row(36, 88)
        if not canvas.is_high_contrast:
            draw_plate(canvas, Box(bed.centre[0] - 7, label.y, 14, bed.bottom - label.y - 20), 2, "#c48c50")
            for side, x in enumerate((bed.x + 32, bed.right - 32)):
                flower = _flower(2 * index + side, 150 - 26 * side)
                canvas.draw(flower, (x, bed.bottom - TROUGH_HEIGHT + 6 - flower.h / 2))
            draw_furniture(canvas, "trough", bed.row(bed.h - TROUGH_HEIGHT, TROUGH_HEIGHT))
        ink = draw_index_card(canvas, label)
        canvas.text(caption, label.inset(6, 0).row(12, 24), theme.NOTE.sized(16).tinted(ink), CENTRE)
        canvas.text(figure, label.inset(8, 0).row(36, 44), theme.TITLE.sized(30).tinted(ink), CENTRE)


def draw_flowerpots(canvas: Canvas, box: Box, blooms: Sequence[bool]) -> None:
    """The same plants, each in a pot of its own."""
    for index, (cell, is_in_bloom) in enumerate(zip(box.columns(len(blooms)), blooms, strict=True)):
        pot = Box.around(cell.row(cell.h - 24, 24).centre, 36, 24)
        plant = _flower(index, box.h) if is_in_bloom else sprite("seedling", 38, 38)
        foot = box.bottom if is_in_bloom else pot.y + 4  # a flower's stem is too long to show whole
        canvas.draw(plant, (pot.centre[0], foot - plant.h / 2))
        canvas.draw(sprite("furniture/flowerpot", pot.w, pot.h), pot.centre)


def draw_specimen(canvas: Canvas, box: Box, index: int, is_in_bloom: bool) -> None:
    """One word's plant, large, as on a seed packet."""
    if not canvas.is_high_contrast:
        pot = box.inset(12, 0).row(box.h - 56, 56)
        plant = _flower(index, box.h - 40) if is_in_bloom else sprite("seedling", 96, 96)
        canvas.draw(plant, (pot.centre[0], pot.y + 8 - plant.h / 2))
        canvas.draw(sprite("furniture/flowerpot", pot.w, pot.h), pot.centre)


def _flower(index: int, height: float) -> Sprite:
    petals = PETALS[index % len(PETALS)]
    return sprite("flower", height / 2, height, colour=petals, shade=theme.darker(petals, 0.22))
