"""A result as a picture to share: one game, or a day's dailies."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from game.arcade.sharing.challenge import code_for
from game.core.jobs import Job
from game.core.medals import MEDALS
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.offscreen import render_png
from game.engine.drawing.pictures import Turned, sprite
from game.engine.geometry import Box
from game.i18n import long_date, tr
from game.scenes.dialogs.tiled import SKINS, TILTS
from game.scenes.results import triumph
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import ranked_figure, result_in_words, with_language
from game.ui import emblems, theme, tiles
from game.ui.emblems import Mood
from game.ui.figures import RIVAL_JUMPERS, draw_figure
from game.ui.shapes import draw_plate, plate

SIZE = (1200, 630)
LOGO = Box(0, 58, 500, 60)
STAND, RIVAL_STAND = Box(150, 574, 360, 126), Box(-14, 630, 164, 70)
CARD = Box(548, 66, 740, 326)
WORD = Box(548, 408, 740, 170)
TICKET = Box(548, 596, 740, 102)
HEAD = 220
CONFETTI = 46


def best_of(sessions: Sequence[Session[Any]]) -> Session[Any]:
    return max(sessions, key=lambda each: each.medal)


def save_postcard(app: App, sessions: Sequence[Session[Any]], closing: Sequence[str] = ()) -> Job[Path]:
    """It may raise OSError."""
    first = sessions[0]
    game = first.game.id if len(sessions) == 1 else "daily"
    png = yield from render_png(SIZE, partial(draw_postcard, app=app, sessions=sessions, closing=closing))
    return app.album.add(f"lexicade-{game}-{first.day or app.dealer.today}", png)


def draw_postcard(
    canvas: Canvas, app: App, sessions: Sequence[Session[Any]], closing: Sequence[str] = ()
) -> None:
    """It stands in the place of the game with the best medal."""
    session = best_of(sessions)
    cabinet = app.cabinet(session.game)
    canvas.scenery(cabinet.scenery)
    canvas.fill(canvas.bounds, theme.NIGHT, 0.25)
    canvas.draw(sprite("rays", 860, 860), (STAND.centre[0], 330))
    _draw_decorations(canvas)
    _draw_stands(canvas, app, session)
    if len(sessions) == 1:
        _draw_score(canvas, cabinet, session)
        _draw_word(canvas, app, session)
        _draw_ticket(canvas, cabinet, code_for(session, app.games))
    else:
        cabinet.draw_panel(canvas, card := CARD.union(TICKET))
        _draw_dailies(canvas, card.inset(40, 30), app, sessions, closing)


def _draw_decorations(canvas: Canvas) -> None:
    """Confetti, bunting and the arcade's name."""
    dice = Random(4)
    for _, skin in zip(range(CONFETTI), cycle(SKINS)):
        scrap = Turned(plate(18, 9, 2, skin.bottom), dice.randrange(180))
        canvas.draw(scrap, (dice.uniform(-30, 530), dice.uniform(130, 540)))
    for place, skin in zip(canvas.bounds.row(0, 8).columns(30), cycle(SKINS)):
        canvas.draw(sprite("pennant", 47, 96, light=skin.top, colour=skin.bottom), place.centre)
    for letter, place, skin, tilt in zip("LEXICADE", LOGO.columns(8), cycle(SKINS), cycle(TILTS)):
        canvas.draw(Turned(tiles.exact_tile(letter, 58, skin), tilt), place.centre)


def _draw_stands(canvas: Canvas, app: App, session: Session[Any]) -> None:
    """The player, beside the best rival that they beat, or else the one to catch."""
    cabinet, medal = app.cabinet(session.game), session.medal
    rival = (medal or MEDALS[0]).rival
    for stand in (RIVAL_STAND, STAND):
        cabinet.draw_panel(canvas, stand)
    feet, mood = (RIVAL_STAND.centre[0], RIVAL_STAND.y), Mood.DISMAYED if medal else Mood.THINKING
    draw_figure(canvas, feet, 108, rival.id, RIVAL_JUMPERS[rival.id], mood=mood)
    canvas.text(tr(rival.name), RIVAL_STAND.inset(16, 0).moved(0, -2), theme.LABEL, CENTRE)
    face, feet = app.roster.face_of(session.player), (STAND.centre[0], STAND.y)
    draw_figure(canvas, feet, HEAD, face, cabinet.accent, medal=medal, is_cheering=True)
    words = STAND.inset(24, 0)
    canvas.text(session.player, words.row(14 if medal else 32, 52), theme.TITLE.sized(44), CENTRE)
    if medal:
        style = theme.TITLE.sized(30).tinted(emblems.MEDAL_COLOURS[medal])
        canvas.text(medal.label, words.row(68, 38), style, CENTRE)


def _draw_score(canvas: Canvas, cabinet: Cabinet, session: Session[Any]) -> None:
    game, box = session.game, CARD.inset(40, 26)
    cabinet.draw_panel(canvas, CARD)
    cabinet.art.draw(canvas, (box.right - 82, box.y + 94), 52)
    beside = box.column(0, box.w - 190)
    canvas.text(game.title, beside.row(0, 64), theme.DISPLAY.tinted(cabinet.accent))
    canvas.text(result_in_words(session), beside.row(68, 116), theme.DISPLAY.sized(104))
    canvas.text(triumph.against_the_rivals(session), box.row(188, 44), theme.TITLE.tinted(theme.GOLD))
    deal = long_date(session.day) if session.day else session.board_name
    details = (game.describe(session.options), deal, session.practice.label if session.practice else "")
    line = with_language(" · ".join(filter(None, details)), session.language)
    canvas.text(line, box.row(236, 32), theme.BODY.sized(24).tinted(theme.SOFT))


def _draw_word(canvas: Canvas, app: App, session: Session[Any]) -> None:
    """Friends may have yet to play a daily, even an old one, so it shows the rivals' scores instead."""
    app.cabinet(session.game).draw_panel(canvas, WORD)
    if not session.day and (best := triumph.highlights(app, session).best):
        canvas.text(triumph.best_caption(best), WORD.row(18, 34), theme.HEADING.tinted(theme.SOFT), CENTRE)
        pitch = min((WORD.w - 60) // len(best.word), 92)
        row = Box.around(WORD.moved(0, 16).centre, pitch * len(best.word), pitch)
        for letter, place, tilt in zip(best.word, row.columns(len(best.word)), cycle(TILTS)):
            canvas.draw(Turned(tiles.exact_tile(letter, pitch - 8, tiles.AMBER), tilt), place.centre)
    elif session.medals:
        for medal, column in zip(MEDALS, WORD.inset(24, 30).columns(len(MEDALS), 8), strict=True):
            mood = Mood.DISMAYED if session.medal >= medal else Mood.PLEASED
            canvas.draw(emblems.face(medal.rival.id, 104, mood), column.column(0, 104).moved(0, -4).centre)
            words = column.column(108, column.w - 108)
            figure = ranked_figure(session.game, session.options, session.medals.needed_for(medal))
            canvas.text(figure, words.row(18, 44), theme.TITLE.tinted(emblems.MEDAL_COLOURS[medal]))
            canvas.text(tr(medal.rival.name), words.row(62, 28), theme.LABEL.tinted(theme.SOFT))


def _draw_ticket(canvas: Canvas, cabinet: Cabinet, code: str) -> None:
    stub, shade = TICKET.column(0, 120), theme.darker(cabinet.accent, 0.45)
    paper = sprite("paper-ticket", TICKET.w, TICKET.h, stub=stub.w, colour=cabinet.accent, shade=shade)
    canvas.draw(paper, TICKET.centre)
    canvas.draw(sprite("trophy", 76, 76), stub.centre)
    body = TICKET.column(stub.w, TICKET.w - stub.w).inset(28, 0)
    call = tr("Can you beat it? Play this code in Lexicade")
    canvas.text(call, body.row(12, 30), theme.LABEL.sized(22).tinted(theme.MAHOGANY), CENTRE)
    canvas.text(code, body.row(42, 48), theme.TITLE.sized(42).tinted(theme.DARK), CENTRE)


def _draw_dailies(
    canvas: Canvas, box: Box, app: App, sessions: Sequence[Session[Any]], closing: Sequence[str]
) -> None:
    first = sessions[0]
    title = f"{tr('Daily five')} · {long_date(first.day)}" if first.day else ""
    canvas.text(with_language(title, first.language), box.row(4, 50), theme.TITLE.tinted(theme.GOLD))
    for index, session in enumerate(sessions):
        row, accent = box.row(78 + index * 88, 68), app.cabinet(session.game).accent
        draw_plate(canvas, row.inset(-12, -5), 14, accent, 0.12)
        canvas.draw(emblems.medal(session.medal, 60), row.column(0, 60).centre)
        canvas.text(session.game.title, row.column(78, 360).row(0, 38), theme.HEADING.tinted(accent))
        canvas.text(code_for(session, app.games), row.column(78, 360).row(38, 28), theme.BODY)
        canvas.text(result_in_words(session), row.column(-250, 250), theme.TITLE, RIGHT)
    canvas.text(" · ".join(closing), box.row(box.h - 40, 40), theme.HEADING, CENTRE)
