"""A picture of a keyboard, on which the keys in use are lit."""

from collections.abc import Mapping

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.ui.tiles import IVORY, Skin

# Keys as the bindings name them, with + for a space and any width but 1 after a colon. A gap is _.
LAYOUT = (
    "Esc _ F1 F2 F3 F4 _:0.5 F5 F6 F7 F8 _:0.5 F9 F10 F11 F12",
    "` 1 2 3 4 5 6 7 8 9 0 - = Backspace:2 _:0.5 Insert Home Page+Up",
    "Tab:1.5 q w e r t y u i o p [ ] \\:1.5 _:0.5 Delete End Page+Down",
    "Caps:1.75 a s d f g h j k l ; ' Enter:2.25",
    "Shift:2.25 z x c v b n m , . / Right+Shift:2.75 _:1.5 Up",
    "Ctrl:1.5 Meta Alt:1.5 Space:7 Alt:1.5 Menu Right+Ctrl:1.5 _:0.5 Left Down Right",
)
KEYS_ACROSS = 18.5


def draw_keyboard(canvas: Canvas, box: Box, lit: Mapping[str, Skin]) -> None:
    deck, shapes = Box(0, 0, box.w, box.h - 4).inset(10, 7), []
    unit, pitch = deck.w / KEYS_ACROSS, deck.h / len(LAYOUT)
    for row, keys in enumerate(LAYOUT):
        x, y = deck.x, deck.y + row * pitch
        for name, _, span in (key.partition(":") for key in keys.split()):
            width, skin = float(span or 1) * unit, lit.get(name.replace("+", " "), IVORY)
            cap = f'x="{x + 1.5:.1f}" y="{y + 1:.1f}" width="{width - 3:.1f}" rx="4"'
            if name != "_":
                shapes.append(f'<rect {cap} height="{pitch - 2:.1f}" fill="{skin.side}"/>')
                shapes.append(f'<rect {cap} height="{pitch - 6:.1f}" fill="{skin.bottom}"/>')
            x += width
    canvas.draw(sprite("keyboard", box.w, box.h, keys="".join(shapes)), box.centre)
