"""A picture of a controller, plugged into a screen, on which the buttons in use are lit."""

from collections.abc import Mapping

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.ui.shapes import outline
from game.ui.tiles import IVORY, Skin, draw_word

WIDTH, HEIGHT = 320, 372
# The middle and the size of each, by its name in the bindings, in lower case.
CONTROLS = {
    "lt": (68, 154, 34, 22), "rt": (252, 154, 34, 22), "lb": (74, 173, 64, 16), "rb": (246, 173, 64, 16),
    "view": (140, 222, 22, 15), "start": (180, 222, 22, 15),
    "y": (246, 206, 24, 24), "x": (223, 229, 24, 24), "b": (269, 229, 24, 24), "a": (246, 252, 24, 24),
    "up": (74, 209, 19, 22), "down": (74, 249, 19, 22), "left": (54, 229, 22, 19), "right": (94, 229, 22, 19),
    "ls": (122, 276, 34, 34), "rs": (198, 276, 34, 34),
}  # fmt: skip


def draw_pad(canvas: Canvas, room: Box, lit: Mapping[str, Skin], chosen: str) -> None:
    """The `chosen` control has a ring round it."""
    box, shapes = Box.around(room.centre, WIDTH, HEIGHT), []
    lit, chosen = {name.lower(): skin for name, skin in lit.items()}, chosen.lower()
    for name, (x, y, w, h) in CONTROLS.items():
        skin, radius = lit.get(name, IVORY), w / 2 if w == h else 6
        cap = f'x="{x - w / 2}" width="{w}" height="{h}" rx="{radius}"'
        shapes.append(f'<rect {cap} y="{y - h / 2 + 3}" fill="{skin.side}"/>')
        shapes.append(f'<rect {cap} y="{y - h / 2}" fill="{skin.bottom}"/>')
    canvas.draw(sprite("controller", WIDTH, HEIGHT, buttons="".join(shapes)), box.centre)
    draw_word(canvas, "lexicade", Box(box.x + 58, box.y + 44, 204, 36), IVORY)
    if chosen in CONTROLS:
        x, y, w, h = CONTROLS[chosen]
        ring = Box.around((box.x + x, box.y + y + 1), w + 10, h + 12)
        canvas.draw(outline(ring, ring.w / 2 if w == h else 10, "#ffffff", 3, fill_opacity=0), ring.centre)
