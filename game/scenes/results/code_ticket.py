"""A result and its code, printed on a ticket to hand to a friend."""

from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.scenes.shell.app import App
from game.scenes.shell.wording import result_in_words
from game.ui import emblems, theme
from game.ui.shapes import draw_plate, draw_well

SMALL_TICKET, LARGE_TICKET = 52, 170  # heights


def draw_ticket(canvas: Canvas, box: Box, app: App, session: Session[Any], code: str) -> None:
    accent, stub = app.cabinet(session.game).accent, box.column(0, box.h + 24)
    ink = theme.TEXT if canvas.is_high_contrast else theme.DARK
    if canvas.is_high_contrast:
        draw_well(canvas, box, accent)
    else:
        shade = theme.darker(accent, 0.45)
        canvas.draw(sprite("paper-ticket", box.w, box.h, stub=stub.w, colour=accent, shade=shade), box.centre)
        canvas.draw(sprite("rays", box.h, box.h), stub.centre)
    if session.medal:
        canvas.draw(emblems.medal(session.medal, box.h * 0.8), stub.centre)
    else:
        canvas.draw(sprite("trophies/rocket", box.h * 0.8, box.h * 0.8), stub.centre)
    body, result = box.column(stub.w, box.w - stub.w).inset(28, 0), result_in_words(session)
    medal = session.medal.label if session.medals else ""
    plain, bold = theme.LABEL.tinted(ink), theme.HEADING.tinted(ink)
    if box.h == SMALL_TICKET:
        canvas.text(session.game.title, body.column(0, 170), bold.sized(20))
        canvas.text(result, body.column(180, 150), plain)
        canvas.text(medal, body.column(340, 124), plain)
        canvas.text(code, body.column(-370, 370), bold, RIGHT)
    else:
        top, field = body.row(18, 56), body.row(84, 66)
        canvas.text(session.game.title, top.column(0, 300), bold.sized(36))
        canvas.text(result, top.column(310, 230), bold, CENTRE)
        canvas.text(medal, top.column(-176, 176), bold, RIGHT)
        draw_plate(canvas, field, 12, theme.DARK)
        canvas.text(code, field.inset(16, 0), theme.TITLE.tinted(theme.GOLD)._replace(tracking=2), CENTRE)
