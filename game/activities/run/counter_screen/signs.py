"""What the counter shows of the run: where it stands, its gilded letters and the floor's keeper."""

from game.activities.run import pictures
from game.activities.run.counter_screen.cards import SENTENCE, draw_tickets
from game.activities.run.keepers import KEEPERS
from game.activities.run.state import HEARTS, ROUNDS_ON_A_FLOOR, Run
from game.activities.run.tally import value_of
from game.activities.run.wording import figure, stage_name
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.ui import theme
from game.ui.shapes import draw_well

STAGE, TITLE = Box(40, 16, 360, 50), Box(470, 10, 340, 62)
TOTAL, PURSE = Box(850, 16, 190, 50), Box(1050, 16, 126, 50)
GILDED, KEEPER = Box(322, 386, 680, 42), Box(556, 622, 684, 50)


def draw_header(canvas: Canvas, run: Run, tickets: int) -> None:
    for box in (STAGE, TOTAL, PURSE):
        draw_well(canvas, box, theme.MUTED if canvas.is_high_contrast else theme.SLATE, theme.PANEL, 1)
    draw_well(canvas, TITLE, theme.GOLD, theme.PANEL, 1)
    canvas.text(tr("Prize counter"), TITLE.inset(16, 0), theme.TITLE.tinted(theme.GOLD), CENTRE)
    canvas.text(stage_name(run), STAGE.column(18, 220), theme.LABEL)
    for index, box in enumerate(STAGE.column(-118, 106).columns(HEARTS)):
        canvas.draw(pictures.heart(32, index < run.hearts), box.centre)
    canvas.text(tr("Total {score}", score=figure(run.total)), TOTAL.inset(10, 0), theme.LABEL, CENTRE)
    draw_tickets(canvas, PURSE.inset(8, 0), figure(tickets))


def draw_gilded(canvas: Canvas, run: Run) -> None:
    """They lie on the counter."""
    if run.gilded:
        caption, style = tr("Your gilded letters"), theme.NOTE
        width = min(canvas.width_of(caption, style) + 1, 210)
        canvas.text(caption, GILDED.column(0, width), style)
        for place, letter in enumerate(sorted({*run.gilded})):
            at = GILDED.column(width + 12 + 46 * place, 42).centre
            canvas.draw(pictures.gilded_tile(letter, 42, value_of(letter, run)), at)


def draw_keeper(canvas: Canvas, run: Run) -> None:
    keeper, text = KEEPERS[run.keeper], KEEPER.column(64, KEEPER.w - 80)
    away = ROUNDS_ON_A_FLOOR - 1 - run.stage % ROUNDS_ON_A_FLOOR
    when = (
        tr_n("Keeper, after {count} round", "Keeper, after {count} rounds", away)
        if away
        else tr("Keeper of this round!")
    )
    colour = theme.MUTED if away else theme.WARNING
    draw_well(canvas, KEEPER, theme.SLATE if away and not canvas.is_high_contrast else colour)
    canvas.draw(pictures.keeper_face(keeper.id, 46), KEEPER.column(10, 46).centre)
    name, due = text.row(3, 23).columns(2)
    canvas.text(tr(keeper.name), name, theme.NOTE.tinted(theme.WARNING))
    canvas.text(when, due, theme.NOTE.sized(16).tinted(colour), RIGHT)
    canvas.text(tr(keeper.twist), text.row(25, 22), SENTENCE)
