"""What each of three rivals made of the deal, and which of them the player has beaten."""

from typing import Any

from game.core.medals import MEDALS
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.wording import ranked_figure
from game.ui import emblems, theme
from game.ui.shapes import badge


def draw_medal_panel(canvas: Canvas, box: Box, session: Session[Any]) -> None:
    if session.medals is None:
        canvas.text(tr("The rivals are playing it…"), box.inset(12), theme.SMALL, CENTRE)
        return
    for medal, column in zip(MEDALS, box.inset(6, 4).columns(len(MEDALS), 2), strict=True):
        (x, y), is_won = column.row(0, 54).centre, session.medal >= medal
        mood = emblems.Mood.DISMAYED if is_won else emblems.Mood.PLEASED
        canvas.draw(emblems.face(medal.rival.id, 52, mood), (x - 10, y))
        canvas.draw(emblems.medal(medal, 30), (x + 24, y + 12), opacity=1 if is_won else 0.55)
        if is_won:
            canvas.draw(badge("tick", "#5fd068"), (x + 24, y - 16))
        figure = ranked_figure(session.game, session.options, session.medals.needed_for(medal))
        canvas.text(figure, column.row(54, 26), theme.LABEL.tinted(emblems.MEDAL_COLOURS[medal]), CENTRE)
        canvas.text(tr(medal.rival.name), column.row(79, 22), theme.SMALL, CENTRE)
