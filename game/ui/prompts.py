"""The strip at the foot of the screen that says which button does what, on the device last used."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.actions import Button, Device
from game.engine.canvas import CENTRE, Canvas
from game.engine.geometry import WIDTH, Box
from game.engine.pictures import Style
from game.ui import theme
from game.ui.shapes import draw_plate, icon

STRIP_HEIGHT = 44
CAP_HEIGHT = 26
GAP = 30

KEY_NAMES = {
    Button.PICK: "Space",
    Button.SUBMIT: "Enter",
    Button.BACK: "Backspace",
    Button.CLEAR: "Delete",
    Button.UNDO: "Ctrl+Z",
    Button.PAUSE: "Esc",
    Button.HELP: "F1",
    Button.NEXT_PANEL: "Tab",
}
NAMES = {
    Device.KEYBOARD: KEY_NAMES,
    Device.MOUSE: KEY_NAMES | {Button.PICK: "Click", Button.BACK: "Right-click"},
    Device.PAD: {
        Button.PICK: "A",
        Button.SUBMIT: "X",
        Button.BACK: "B",
        Button.CLEAR: "Y",
        Button.PAUSE: "start",
        Button.HELP: "view",
        Button.NEXT_PANEL: "RB",
        Button.PREVIOUS_PANEL: "LB",
        Button.NEXT_LETTER: "RT",
        Button.PREVIOUS_LETTER: "LT",
    },
}
ICONS = ("start", "view")
COLOURS = {"A": "#6fdc7a", "B": "#ff7a80", "X": "#6cb4ff", "Y": "#ffd85c"}
CAP_COLOUR = "#d9d3f7"
CAP_STYLE = Style(16, "ExtraBold", theme.DARK)
LABEL_STYLE = theme.SMALL.tinted("#dcd8f7")


class Prompt(NamedTuple):
    control: Button | str  # a string names a gesture, such as "Drag"
    label: str


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt], device: Device) -> None:
    strip = canvas.bounds.row(canvas.bounds.h - STRIP_HEIGHT, STRIP_HEIGHT)
    canvas.fill(strip, "#05040f", 0.72)
    names = [
        each.control if isinstance(each.control, str) else NAMES[device][each.control] for each in prompts
    ]
    caps = [
        CAP_HEIGHT if len(name) == 1 or name in ICONS else canvas.width_of(name, CAP_STYLE) + 18
        for name in names
    ]
    labels = [canvas.width_of(each.label, LABEL_STYLE) + 1 for each in prompts]
    x = (WIDTH - sum(caps) - sum(labels) - len(prompts) * (9 + GAP) + GAP) / 2
    for prompt, name, cap_width, label_width in zip(prompts, names, caps, labels, strict=True):
        cap = Box(x, strip.centre[1] - CAP_HEIGHT / 2, cap_width, CAP_HEIGHT)
        draw_plate(canvas, cap, CAP_HEIGHT / 2, COLOURS.get(name, CAP_COLOUR))
        if name in ICONS:
            canvas.draw(icon(name, 17, theme.DARK), cap.centre)
        else:
            canvas.text(name, cap, CAP_STYLE, CENTRE)
        canvas.text(prompt.label, cap._replace(x=cap.right + 9, w=label_width), LABEL_STYLE)
        x = cap.right + 9 + label_width + GAP
