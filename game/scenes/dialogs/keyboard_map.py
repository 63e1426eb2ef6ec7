"""A picture of a keyboard, on which the keys in use are lit."""

from collections.abc import Mapping

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.bindings import KEY_ROWS
from game.ui.tiles import IVORY, Skin

KEYS_ACROSS = 18.5


def draw_keyboard(canvas: Canvas, box: Box, lit: Mapping[str, Skin]) -> None:
    deck, shapes = Box(0, 0, box.w, box.h - 4).inset(10, 7), []
    unit, pitch = deck.w / KEYS_ACROSS, deck.h / len(KEY_ROWS)
    for row, keys in enumerate(KEY_ROWS):
        x, y = deck.x, deck.y + row * pitch
        for name, _, span in (key.partition(":") for key in keys.split()):
            width, skin = float(span or 1) * unit, lit.get(name.replace("+", " "), IVORY)
            cap = f'x="{x + 1.5:.1f}" y="{y + 1:.1f}" width="{width - 3:.1f}" rx="4"'
            if name != "_":
                shapes.append(f'<rect {cap} height="{pitch - 2:.1f}" fill="{skin.side}"/>')
                shapes.append(f'<rect {cap} height="{pitch - 6:.1f}" fill="{skin.bottom}"/>')
            x += width
    canvas.draw(sprite("keyboard", box.w, box.h, keys="".join(shapes)), box.centre)
