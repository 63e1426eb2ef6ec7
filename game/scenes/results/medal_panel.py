"""What each of three rivals made of the deal, and which of them the player has beaten."""

from typing import Any

from game.core.medals import MEDALS
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.wording import ranked_figure
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_plate


def draw_medal_panel(canvas: Canvas, box: Box, session: Session[Any]) -> None:
    if session.medals is None:
        canvas.text(tr("The rivals are playing it…"), box.inset(12), theme.SMALL, CENTRE)
        return
    for medal, column in zip(MEDALS, box.inset(6, 4).columns(len(MEDALS), 12), strict=True):
        (x, y), is_won = column.row(6, 60).centre, session.medal >= medal
        mood = emblems.Mood.DISMAYED if is_won else emblems.Mood.PLEASED
        canvas.draw(emblems.face(medal.rival.id, 62, mood), (x - 12, y + 2))
        draw_plate(canvas, column.row(62, 36), 10, "#000000", 0.42)
        canvas.draw(sprite("paws", 58, 12), (x - 12, column.y + 62))
        canvas.draw(emblems.medal(medal, 30), (x + 30, y + 10), opacity=1 if is_won else 0.55)
        if is_won:
            canvas.draw(badge("tick", "#5fd068"), (x + 30, y - 16))
        figure = ranked_figure(session.game, session.options, session.medals.needed_for(medal))
        canvas.text(
            figure, column.row(68, 28).inset(4, 0), theme.LABEL.tinted(emblems.MEDAL_COLOURS[medal]), CENTRE
        )
