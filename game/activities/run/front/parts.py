"""What these screens share."""

from math import cos, sin, tau

from game.activities.run import pictures
from game.activities.run.card import ACCENT
from game.activities.run.state import CHARM_SLOTS, ROUNDS, Run
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Picture, Text, sprite
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme
from game.ui.shapes import icon, outline

MATERIALS = ("#f3ead2", "#d9a066", "#d8bd5a", "#c5cfe6", "#ffc531")  # of the difficulties
LOCKED, GILT, BOARD = "#57508f", "#d4921c", "#340f26"


class FrontScreen(ArcadeScreen):
    is_calm = True

    scenery = "skyline"

    def __init__(self, app: App) -> None:
        super().__init__(app, ACCENT)


def rosette(difficulty: int, size: float, is_open: bool = True) -> Picture:
    """The harder, the more petals. Its number is on it, so that colour is not the only sign."""
    colour, points = MATERIALS[difficulty] if is_open else LOCKED, 16 + 4 * difficulty
    reaches = ((40 - 7 * (n % 2), tau * n / points) for n in range(points))
    petals = " ".join(f"{50 + reach * sin(turn):.1f} {42 - reach * cos(turn):.1f}" for reach, turn in reaches)
    body = sprite(
        "run/rosette", size, size,
        petals=f"M{petals}z", colour=colour, light=theme.lighter(colour, 0.4), dark=theme.darker(colour, 0.4),
    )  # fmt: skip
    number = Text(str(difficulty + 1), theme.TITLE.sized(max(size * 0.36, 16)).tinted(theme.DARK))
    mark = number if is_open else icon("lock", size * 0.34)
    return Collage(size, size, ((body, 0, 0), (mark, 0, -size * 0.08)))


def draw_card(canvas: Canvas, box: Box, colour: str = GILT, is_hot: bool = False) -> None:
    """A fairground sign, with a bulb at each corner."""
    if canvas.is_high_contrast:
        fill = theme.blend(theme.PANEL, colour, 0.22 if is_hot else 0.05)
        canvas.draw(outline(box, 18, "#ffffff", 2, fill=fill, fill_opacity=0.95), box.centre)
        return
    board = theme.blend(BOARD, colour, 0.14 if is_hot else 0)
    rim = {"colour": colour, "light": theme.lighter(colour, 0.5), "dark": theme.darker(colour, 0.5)}
    canvas.draw(sprite("run/sign", box.w + 4, box.h + 6, board=board, **rim), box.moved(0, 1).centre)


def draw_charms(canvas: Canvas, box: Box, run: Run) -> None:
    for slot, cell in enumerate(box.columns(CHARM_SLOTS)):
        is_held = slot < len(run.charms)
        card = pictures.charm_card(run.charms[slot].id, box.h) if is_held else pictures.empty_slot(box.h)
        canvas.draw(card, cell.centre)


def how_far(run: Run) -> str:
    if run.stage > ROUNDS:
        return tr("Won, to floor {floor}", floor=run.floor)
    return tr("Won") if run.is_won else tr_n("{count} round passed", "{count} rounds passed", run.stage)
