"""What the counter shows of the run: where it stands, its gilded letters and the floor's keeper."""

from game.activities.run import pictures
from game.activities.run.counter_screen.cards import SENTENCE, draw_tickets
from game.activities.run.keepers import KEEPERS
from game.activities.run.state import HEARTS, ROUNDS_ON_A_FLOOR, Offer, Run
from game.activities.run.tally import value_of
from game.activities.run.wording import figure, multiple, stage_name
from game.core.rules import language_in
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.ui import theme
from game.ui.shapes import draw_well

LIVES, TITLE, PURSE = Box(40, 12, 136, 50), Box(450, 2, 380, 70), Box(1050, 12, 126, 50)
CAPTIONS = Box(40, 443, 1200, 22)
GILDED, KEEPER = Box(322, 386, 680, 42), Box(556, 622, 684, 50)


def draw_header(canvas: Canvas, run: Run, tickets: int) -> None:
    for box in (LIVES, TITLE, PURSE):
        draw_well(canvas, box, theme.GOLD, theme.PANEL, 1)
    title = TITLE.inset(16, 0)
    canvas.text(tr("Prize counter"), title.row(6, 38), theme.TITLE.sized(32).tinted(theme.GOLD), CENTRE)
    stage = tr("Weekly run · {stage}", stage=stage_name(run)) if run.week else stage_name(run)
    canvas.text(stage, title.row(44, 22), theme.NOTE, CENTRE)
    for index, box in enumerate(LIVES.inset(12, 0).columns(HEARTS)):
        canvas.draw(pictures.heart(32, index < run.hearts), box.centre)
    draw_tickets(canvas, PURSE.inset(8, 0), figure(tickets))


def draw_captions(canvas: Canvas, run: Run) -> None:
    canvas.text(tr("YOUR CHARMS"), CAPTIONS.column(0, 484), theme.CAPTION)
    canvas.text(tr("CHOOSE THE NEXT ROUND"), CAPTIONS.column(516, 400), theme.CAPTION)
    total = tr("Run total {score}", score=figure(run.total))
    canvas.text(total, CAPTIONS.column(-270, 270), theme.NOTE, RIGHT)


def draw_plain_score(canvas: Canvas, offer: Offer, box: Box) -> None:
    text = tr(
        "Without charms, this deal is worth about {score}. The target is {n}× that.",
        n=multiple(offer.target, offer.plain),
        score=figure(offer.plain),
    )
    canvas.paragraph(text, box, SENTENCE)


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
    canvas.text(keeper.text(language_in(run)), text.row(25, 22), SENTENCE)
