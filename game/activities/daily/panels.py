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
from game.ui.figures import draw_figure
from game.ui.furniture import draw_furniture, draw_marquee, draw_stage
from game.ui.shapes import draw_bar, draw_plate, outline, plate

ROW_PITCH = 42
MOST_ROWS = 5
MOST_ON_STAGE = 4
TOTAL_HEIGHT = 146
LOWEST_STAGE = 100
# For each pennant of one loop of bunting: how far it hangs below the ends, and its tilt.
SWAG = ((7, 20), (18, 10), (21, 0), (18, -10), (7, -20))


def draw_bunting(canvas: Canvas, box: Box, cabinets: Sequence[Cabinet]) -> None:
    for index, place in enumerate(box.columns(round(box.w / 38))):
        accent, (sag, tilt) = cabinets[index % len(cabinets)].accent, SWAG[index % len(SWAG)]
        pennant = sprite("pennant", 40, 96, light=theme.lighter(accent, 0.4), colour=accent)
        canvas.draw(Turned(pennant, tilt), (place.centre[0], box.y + sag))


def _total_of(card: Scorecard) -> str:
    return str(card.total) if card.is_counted else "…"


def draw_theatre(
    canvas: Canvas,
    box: Box,
    cards: Sequence[Scorecard],
    faces: Mapping[str, str],
    cabinets: Sequence[Cabinet],
) -> None:
    """The scores on a marquee, over a stage that has the room they leave. The player's card is first."""
    table_height = 30 + ROW_PITCH * min(len(cards), MOST_ROWS)
    marquee = box.row(0, TOTAL_HEIGHT + table_height + 48)
    stage = box.inset(8, 0).row(marquee.h - 12, box.h - marquee.h + 12)
    if stage.h >= LOWEST_STAGE:
        _draw_cast(canvas, stage, cards[:MOST_ON_STAGE], faces, cabinets)
    draw_marquee(canvas, marquee)
    inside = marquee.inset(30, 24)
    _draw_total(canvas, inside, cards[0], cabinets)
    table = inside.row(TOTAL_HEIGHT, table_height)
    _draw_household(canvas, table, cards, faces, [cabinet.game for cabinet in cabinets])


def _draw_cast(
    canvas: Canvas,
    stage: Box,
    cards: Sequence[Scorecard],
    faces: Mapping[str, str],
    cabinets: Sequence[Cabinet],
) -> None:
    """Whoever has finished a game is cheering."""
    draw_stage(canvas, stage, 48)
    boards = stage.inset(30, 0)
    if len(cards) == 1:
        boards, notice = boards.column(0, 170), stage.column(-190, 174).row(34, 156)
        draw_furniture(canvas, "index-card", notice)
        note = tr("Everyone who plays here gets the same five deals, and a place in this table.")
        style = theme.SMALL.tinted(theme.TEXT if canvas.is_high_contrast else theme.DARK)
        canvas.paragraph(note, notice.inset(8), style, CENTRE, is_centred=True)
    for card, spot, cabinet in zip(cards, boards.columns(len(cards)), cabinets, strict=False):
        x, y = spot.centre
        if card is cards[0] and not canvas.is_high_contrast:
            canvas.draw(sprite("spotlight", spot.w, stage.h - 18), (x, y - 9))
        head = min((stage.h - 48) // 1.85, spot.w // 1.5)
        feet = (x, stage.bottom - 26)
        draw_figure(canvas, feet, head, faces[card.player], cabinet.accent, is_cheering=bool(card.finished))


def _draw_total(canvas: Canvas, inside: Box, card: Scorecard, cabinets: Sequence[Cabinet]) -> None:
    top, most = inside.row(2, 60), FULL_MARKS * len(cabinets)
    canvas.text(tr("THE DAY’S TOTAL"), top.column(0, 220).row(0, 28), theme.CAPTION.tinted(theme.GOLD))
    canvas.text(tr("out of {most}", most=most), top.column(0, 220).row(28, 28), theme.BODY)
    canvas.text(_total_of(card), top.column(-124, 124), theme.DISPLAY.tinted(theme.GOLD), RIGHT)
    for cabinet, bar in zip(cabinets, inside.row(68, 16).columns(len(cabinets), 6), strict=True):
        session = card.attempts.get(cabinet.game)
        draw_bar(canvas, bar, marks(session) / FULL_MARKS if session else 0, cabinet.accent)
        canvas.draw(outline(bar, 8, cabinet.accent, 1.5), bar.centre)
    rule = tr("Each game adds your percentage of its gold score, up to {most}.", most=FULL_MARKS)
    canvas.paragraph(rule, inside.row(90, 50), theme.SMALL.tinted(theme.SOFT), is_centred=True)


def _draw_household(
    canvas: Canvas, box: Box, cards: Sequence[Scorecard], faces: Mapping[str, str], games: Sequence[Game]
) -> None:
    """The first card is the present player's, who keeps a row when there are too many to show."""
    canvas.text(tr("THE HOUSEHOLD"), box.row(0, 26).column(0, 220), theme.CAPTION.tinted(theme.GOLD))
    inside, ranked, room = box.inset(-6, 0).moved(0, 30), standings(cards), MOST_ROWS
    mine = next(row for row in ranked if row[1] is cards[0])
    shown = ranked[:room] if mine in ranked[:room] else [*ranked[: room - 1], mine]
    for index, (place, card) in enumerate(shown):
        row = inside.row(index * ROW_PITCH, ROW_PITCH - 3)
        draw_plate(canvas, row, 12, *((theme.GOLD, 0.16) if card is cards[0] else (theme.NIGHT, 0.35)))
        canvas.draw(face(faces[card.player], 34), row.column(32, 36).centre)
        draw_medals(canvas, row.column(-168, 115), card, games)
        _draw_standing(canvas, row, place, card)
    if len(ranked) > room:
        more = tr("{count} more", count=len(ranked) - room)
        canvas.text(more, box.row(0, 26).column(-120, 120), theme.SMALL, RIGHT)


def _draw_standing(canvas: Canvas, row: Box, place: int | None, card: Scorecard) -> None:
    ink = theme.GOLD if place == 1 else theme.TEXT if place else theme.MUTED
    style, name = theme.LABEL.tinted(ink), row.column(72, 118)
    canvas.text(str(place or ""), row.column(4, 26), style, CENTRE)
    if any(session.practice for session in card.finished):
        canvas.text(tr("Practice"), name.row(21, 16), theme.SMALL)
        name = name.row(0, 21)
    canvas.text(card.player, name, style.sized(18), is_excerpt=True)
    canvas.text(_total_of(card) if place else "–", row.column(-54, 44), style, RIGHT)


def draw_streak(canvas: Canvas, box: Box, days_on_time: Container[str], today: date) -> None:
    draw_furniture(canvas, "showcase", box)
    inside, length = box.inset(20, 18), streak(days_on_time, today)
    canvas.draw(flame(56), inside.row(0, 60).column(0, 56).centre, opacity=1 if length else 0.3)
    words = inside.column(64, inside.w - 64)
    canvas.text(tr("STREAK"), words.row(2, 22), theme.CAPTION)
    canvas.text(tr_n("{count} day", "{count} days", length), words.row(24, 38), theme.TITLE.sized(32))
    for ago, place in zip(range(6, -1, -1), inside.row(70, 26).columns(7), strict=True):
        is_lit = str(today - timedelta(ago)) in days_on_time
        canvas.draw(flame(24) if is_lit else plate(10, 10, 5, theme.MUTED, 0.5), place.centre)
    note = tr("Safe for today") if str(today) in days_on_time else tr("Finish one today")
    canvas.text(note, inside.row(102, 24), theme.SMALL, CENTRE)
