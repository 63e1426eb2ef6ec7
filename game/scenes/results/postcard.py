"""A result as a picture to share: one game, or a day's dailies."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.arcade.challenge import code_for
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.offscreen import render_png
from game.engine.geometry import Box
from game.i18n import long_date, tr
from game.scenes.results import triumph
from game.scenes.shell.app import App
from game.scenes.shell.wording import result_in_words, with_language
from game.ui import emblems, theme, tiles
from game.ui.shapes import PANEL_OPACITY, draw_label, draw_well

SIZE = (1200, 630)
MEDAL_AT = (230, 250)
LOGO = Box(10, 630, 440, 56)
CARD = Box(490, 50, 770, 400)
WORD = Box(490, 468, 770, 116)
CODE = Box(490, 622, 770, 68)


def save_postcard(app: App, sessions: Sequence[Session[Any]], closing: Sequence[str] = ()) -> Path:
    """It may raise OSError."""
    first = sessions[0]
    game = first.game.id if len(sessions) == 1 else "daily"
    png = render_png(SIZE, partial(draw_postcard, app=app, sessions=sessions, closing=closing))
    return app.album.add(f"lexicade-{game}-{first.day or app.dealer.today}", png)


def draw_postcard(
    canvas: Canvas, app: App, sessions: Sequence[Session[Any]], closing: Sequence[str] = ()
) -> None:
    """It stands in the place of the game with the best medal."""
    session = max(sessions, key=lambda each: each.medal)
    cabinet, face = app.cabinet(session.game), app.roster.face_of(session.player)
    canvas.scenery(cabinet.scenery)
    triumph.draw_award(canvas, MEDAL_AT, 300, session.medal, face, cabinet.accent)
    tiles.draw_word(canvas, "LEXICADE", LOGO, tiles.IVORY)
    card = CARD if len(sessions) == 1 else CARD.union(CODE)
    cabinet.draw_panel(canvas, card)
    inside = card.inset(36, 26)
    canvas.draw(emblems.face(face, 84), inside.row(0, 84).column(0, 84).centre)
    canvas.text(session.player, inside.row(0, 84).column(104, inside.w - 104), theme.TITLE.sized(46))
    if len(sessions) == 1:
        _draw_game(canvas, inside, app, session)
    else:
        _draw_dailies(canvas, inside, app, sessions, closing)


def _draw_game(canvas: Canvas, box: Box, app: App, session: Session[Any]) -> None:
    game, cabinet = session.game, app.cabinet(session.game)
    canvas.text(game.title, box.row(98, 64), theme.DISPLAY.tinted(cabinet.accent))
    canvas.text(result_in_words(session), box.row(172, 120), theme.DISPLAY.sized(104))
    deal = long_date(session.day) if session.day else session.board_name
    details = (game.describe(session.options), deal, session.practice.label if session.practice else "")
    line = with_language(" · ".join(filter(None, details)), session.language)
    canvas.text(line, box.row(308, 36), theme.BODY.sized(26).tinted(theme.SOFT))
    if session.medal:
        style = theme.DISPLAY.tinted(emblems.MEDAL_COLOURS[session.medal])
        draw_label(canvas, session.medal.label, Box.around((MEDAL_AT[0], 456), 400, 70), style, CENTRE)
        feat = Box.around((MEDAL_AT[0], 522), 420, 42)
        draw_label(canvas, triumph.against_the_rivals(session), feat, theme.HEADING, CENTRE)
    # Friends may have yet to play a daily, even an old one, so its word would spoil it.
    if not session.day and (best := triumph.highlights(app, session).best):
        cabinet.draw_panel(canvas, WORD.inset(0, -12).row(0, WORD.h + 34))
        triumph.draw_highlight(canvas, WORD.inset(20, 2), triumph.best_caption(best), best.word, tiles.AMBER)
    draw_well(canvas, CODE, theme.GOLD, theme.PANEL, PANEL_OPACITY)
    row = CODE.inset(30, 0)
    canvas.text(tr("Challenge code"), row.column(0, 200), theme.LABEL.sized(24).tinted(theme.SOFT))
    canvas.text(code_for(session, app.games), row.column(-500, 500), theme.TITLE.tinted(theme.GOLD), RIGHT)


def _draw_dailies(
    canvas: Canvas, box: Box, app: App, sessions: Sequence[Session[Any]], closing: Sequence[str]
) -> None:
    first = sessions[0]
    title = f"{tr('Daily five')} · {long_date(first.day)}" if first.day else ""
    canvas.text(with_language(title, first.language), box.row(92, 44), theme.TITLE.tinted(theme.GOLD))
    for index, session in enumerate(sessions):
        row, accent = box.row(152 + index * 78, 68), app.cabinet(session.game).accent
        canvas.draw(emblems.medal(session.medal, 60), row.column(0, 60).centre)
        canvas.text(session.game.title, row.column(78, 360).row(0, 38), theme.HEADING.tinted(accent))
        canvas.text(code_for(session, app.games), row.column(78, 360).row(38, 28), theme.BODY)
        canvas.text(result_in_words(session), row.column(-250, 250), theme.TITLE, RIGHT)
    canvas.text(" · ".join(closing), box.row(box.h - 40, 40), theme.HEADING, CENTRE)
