"""The strip at the foot of the screen that says which button does what, on the device last used."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Style
from game.engine.geometry import WIDTH, Box
from game.engine.input.actions import Button, Device, Source
from game.engine.input.bindings import KEYS
from game.engine.input.reader import Input
from game.i18n import N_, tr
from game.ui import theme
from game.ui.shapes import draw_plate, icon

STRIP_HEIGHT = 44
CAP_HEIGHT = 27
WIDEST_GAP = 30
CAP_COLOUR = "#d9d3f7"
CAP_STYLE = Style(16, "ExtraBold", theme.DARK)
LABEL_STYLE = theme.SMALL.tinted(theme.SOFT)


class Symbol(NamedTuple):
    """A control as its device shows it."""

    name: str
    icon: str = ""
    colour: str = CAP_COLOUR


def _renamed(**names: str) -> dict[str, Symbol]:
    return {control: Symbol(name) for control, name in names.items()}


GREEN, RED, BLUE = "#6fdc7a", "#ff7a80", "#6cb4ff"
PAD_SYMBOLS = {
    "xbox": {
        "A": Symbol("A", "", GREEN), "B": Symbol("B", "", RED), "X": Symbol("X", "", BLUE),
        "Y": Symbol("Y", "", "#ffd85c"), "Start": Symbol(N_("Start"), "start"),
        "View": Symbol(N_("View"), "view"),
    },
    "playstation": {
        "A": Symbol(N_("Cross"), "cross", BLUE), "B": Symbol(N_("Circle"), "circle", RED),
        "X": Symbol(N_("Square"), "square", "#f5a3dd"), "Y": Symbol(N_("Triangle"), "triangle", GREEN),
        **_renamed(Start="Options", View="Share", LB="L1", RB="R1", LT="L2", RT="R2", LS="L3", RS="R3"),
    },
    # SDL reports a Nintendo pad's face buttons by their labels, so those keep their names.
    "nintendo": {
        "Start": Symbol(N_("Plus"), "plus"), "View": Symbol(N_("Minus"), "minus"),
        **_renamed(LB="L", RB="R", LT="ZL", RT="ZR"),
    },
}  # fmt: skip
MOUSE_NAMES = {Button.PICK: N_("Click"), Button.BACK: N_("Right-click")}


class Prompt(NamedTuple):
    control: Button | str  # a string names a gesture, such as "Drag"
    label: str


def symbol_for(control: Button | str, held: Device | Source, controls: Input) -> Symbol:
    """A source gets its own symbols. For any pad, they are those of the one used last."""
    device, source = (held.device, held) if isinstance(held, Source) else (held, None)
    if isinstance(control, str):
        return Symbol(control)
    if device is Device.PAD:
        name = controls.bindings[device].controls[control]
        symbol = PAD_SYMBOLS[controls.pad_family(source)].get(name, Symbol(name))
        is_a_word = symbol.icon or name in KEYS.values()  # the D-pad is named as the arrows are
        return symbol._replace(name=tr(symbol.name)) if is_a_word else symbol
    if device is Device.MOUSE and control in MOUSE_NAMES:
        return Symbol(tr(MOUSE_NAMES[control]))
    if control is Button.UNDO:
        return Symbol(tr("Ctrl+Z"))
    return Symbol(tr(controls.bindings[Device.KEYBOARD].controls[control]))


def cap_width(canvas: Canvas, symbol: Symbol) -> float:
    return (
        CAP_HEIGHT
        if symbol.icon or len(symbol.name) == 1
        else round(canvas.width_of(symbol.name, CAP_STYLE)) + 18
    )


def draw_cap(canvas: Canvas, symbol: Symbol, left: float, middle: float) -> Box:
    cap = Box(left, middle - CAP_HEIGHT / 2, cap_width(canvas, symbol), CAP_HEIGHT)
    draw_plate(canvas, cap, CAP_HEIGHT / 2, symbol.colour)
    if symbol.icon:
        canvas.draw(icon(symbol.icon, 17, theme.DARK), cap.centre)
    else:
        canvas.text(symbol.name, cap, CAP_STYLE, CENTRE)
    return cap


def draw_strip(canvas: Canvas) -> Box:
    strip = canvas.bounds.row(canvas.bounds.h - STRIP_HEIGHT, STRIP_HEIGHT)
    canvas.fill(strip, "#05040f", 0.72)
    return strip


def draw_prompts(
    canvas: Canvas, prompts: Sequence[Prompt], controls: Input, source: Source | None = None
) -> None:
    """If they do not all fit, those before the last give way: the last is the way out."""
    middle = draw_strip(canvas).centre[1]
    shown = [(symbol_for(each.control, source or controls.device, controls), each.label) for each in prompts]
    widths = [cap_width(canvas, symbol) + 10 + canvas.width_of(label, LABEL_STYLE) for symbol, label in shown]
    while len(shown) > 1 and sum(widths) + 14 * len(shown) > WIDTH:
        del shown[-2], widths[-2]
    gap = min((WIDTH - sum(widths)) / (len(shown) + 1), WIDEST_GAP)
    x = (WIDTH - sum(widths) - gap * (len(shown) - 1)) / 2
    for (symbol, label), width in zip(shown, widths, strict=True):
        cap = draw_cap(canvas, symbol, x, middle)
        canvas.text(label, cap.column(cap.w + 9, width - cap.w - 9), LABEL_STYLE)
        x += width + gap
