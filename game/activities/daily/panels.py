"""What surrounds the tickets: the total, the household, the streak and the bunting."""

from collections.abc import Container, Mapping, Sequence
from datetime import date, timedelta

from game.activities.daily.emblems import draw_medals, flame
from game.activities.daily.rules import FULL_MARKS, Scorecard, marks, standings, streak
from game.core.game import Game
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Turned, sprite
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.cabinet import Cabinet
from game.ui import theme
from game.ui.emblems import face
from game.ui.shapes import draw_bar, draw_captioned_panel, draw_panel, draw_plate, plate

ROW_PITCH = 42
# For each pennant of one loop of bunting: how far it hangs below the ends, and its tilt.
SWAG = ((7, 20), (18, 10), (21, 0), (18, -10), (7, -20))


def draw_bunting(canvas: Canvas, box: Box, cabinets: Sequence[Cabinet]) -> None:
    for index, place in enumerate(box.columns(round(box.w / 38))):
        accent, (sag, tilt) = cabinets[index % len(cabinets)].accent, SWAG[index % len(SWAG)]
        pennant = sprite("pennant", 40, 96, light=theme.lighter(accent, 0.4), colour=accent)
        canvas.draw(Turned(pennant, tilt), (place.centre[0], box.y + sag))


def _total_of(card: Scorecard) -> str:
    return str(card.total) if card.is_counted else "…"


def draw_total(canvas: Canvas, box: Box, card: Scorecard, cabinets: Sequence[Cabinet]) -> None:
    draw_panel(canvas, box)
    inside = box.inset(24, 14)
    top, most = inside.row(4, 60), FULL_MARKS * len(cabinets)
    canvas.text(tr("THE DAY’S TOTAL"), top.column(0, 220).row(0, 28), theme.CAPTION)
    canvas.text(tr("out of {most}", most=most), top.column(0, 220).row(28, 28), theme.BODY)
    canvas.text(_total_of(card), top.column(-140, 140), theme.DISPLAY.tinted(theme.GOLD), RIGHT)
    for cabinet, bar in zip(cabinets, inside.row(74, 16).columns(len(cabinets), 6), strict=True):
        session = card.attempts.get(cabinet.game)
        draw_bar(canvas, bar, marks(session) / FULL_MARKS if session else 0, cabinet.accent)
    rule = tr("Each game adds your percentage of its gold score, up to {most}.", most=FULL_MARKS)
    canvas.paragraph(rule, inside.row(100, 46), theme.SMALL, is_centred=True)


def draw_household(
    canvas: Canvas, box: Box, cards: Sequence[Scorecard], faces: Mapping[str, str], games: Sequence[Game]
) -> None:
    """The first card is the present player's, who keeps a row when there are too many to show."""
    inside = draw_captioned_panel(canvas, box, tr("THE HOUSEHOLD")).inset(-10, 0)
    ranked, room = standings(cards), round(inside.h / ROW_PITCH)
    mine = next(row for row in ranked if row[1] is cards[0])
    shown = ranked[:room] if mine in ranked[:room] else [*ranked[: room - 1], mine]
    for index, (place, card) in enumerate(shown):
        row = inside.row(index * ROW_PITCH, ROW_PITCH - 3)
        draw_plate(canvas, row, 12, *((theme.GOLD, 0.16) if card is cards[0] else (theme.NIGHT, 0.35)))
        canvas.draw(face(faces[card.player], 34), row.column(32, 36).centre)
        draw_medals(canvas, row.column(-182, 125), card, games)
        _draw_standing(canvas, row, place, card)
    if len(ranked) > room:
        more = tr("{count} more", count=len(ranked) - room)
        canvas.text(more, box.inset(24, 14).row(0, 28).column(-120, 120), theme.SMALL, RIGHT)
    elif len(ranked) == 1:
        note = tr("Everyone who plays here gets the same five deals, and a place in this table.")
        canvas.paragraph(note, inside.inset(20, 0).row(ROW_PITCH, 150), theme.SMALL, CENTRE, is_centred=True)


def _draw_standing(canvas: Canvas, row: Box, place: int | None, card: Scorecard) -> None:
    ink = theme.GOLD if place == 1 else theme.TEXT if place else theme.MUTED
    style, name = theme.LABEL.tinted(ink), row.column(74, 132)
    canvas.text(str(place or ""), row.column(4, 26), style, CENTRE)
    if any(session.practice for session in card.finished):
        canvas.text(tr("Practice"), name.row(21, 16), theme.SMALL)
        name = name.row(0, 21)
    canvas.text(card.player, name, style.sized(18), is_excerpt=True)
    canvas.text(_total_of(card) if place else "–", row.column(-54, 44), style, RIGHT)


def draw_streak(canvas: Canvas, box: Box, days_on_time: Container[str], today: date) -> None:
    draw_panel(canvas, box)
    inside, length = box.inset(16, 14), streak(days_on_time, today)
    canvas.draw(flame(56), inside.row(0, 60).column(0, 56).centre, opacity=1 if length else 0.3)
    words = inside.column(64, inside.w - 64)
    canvas.text(tr("STREAK"), words.row(2, 22), theme.CAPTION)
    canvas.text(tr_n("{count} day", "{count} days", length), words.row(24, 38), theme.TITLE.sized(32))
    for ago, place in zip(range(6, -1, -1), inside.row(70, 26).columns(7), strict=True):
        is_lit = str(today - timedelta(ago)) in days_on_time
        canvas.draw(flame(24) if is_lit else plate(10, 10, 5, theme.MUTED, 0.5), place.centre)
    note = tr("Safe for today") if str(today) in days_on_time else tr("Finish one today")
    canvas.text(note, inside.row(102, 24), theme.SMALL, CENTRE)
