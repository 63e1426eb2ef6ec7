"""The three rivals who wait at a game's setup, each with the medal that beating it wins."""

from game.core.medals import MEDALS
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.ui import emblems, theme
from game.ui.figures import RIVAL_JUMPERS, draw_figure
from game.ui.furniture import draw_furniture

PODIUM = Box(616, 330, 426, 242)
LOWEST_STEP, RISE = 54, 13


def draw_podium(canvas: Canvas, cabinet: Cabinet) -> None:
    if not canvas.is_high_contrast:
        draw_furniture(canvas, "plank", PODIUM.inset(-12, 0).row(PODIUM.h - 4, 20))
    for index, (medal, column) in enumerate(zip(MEDALS, PODIUM.columns(len(MEDALS)), strict=True)):
        height, rival = LOWEST_STEP + index * RISE, medal.rival
        step = column.row(column.h - height, height)
        cabinet.draw_panel(canvas, step)
        canvas.text(tr(rival.name), step.inset(14, 0).moved(0, -2), theme.NOTE, CENTRE)
        draw_figure(
            canvas, (step.centre[0], step.y), 88, rival.id, RIVAL_JUMPERS[rival.id],
            medal=medal, mood=emblems.Mood.PLEASED, is_cheering=medal is MEDALS[-1],
        )  # fmt: skip


def draw_peering_over(canvas: Canvas, cabinet: Cabinet, panel: Box) -> None:
    """The panel, with the rivals behind it. It has grown too tall to leave room for their podium."""
    places = [column.centre[0] for column in panel.column(10, 246).columns(len(MEDALS))]
    for medal, x in zip(MEDALS, places, strict=True):
        canvas.draw(emblems.face(medal.rival.id, 84, emblems.Mood.THINKING), (x, panel.y - 34))
    cabinet.draw_panel(canvas, panel)
    for x in places:
        canvas.draw(sprite("paws", 78, 17), (x, panel.y + 3))
