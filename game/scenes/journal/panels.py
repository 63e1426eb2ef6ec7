"""What stands beside the list: one word's meaning and story, and the personal bests."""

from collections.abc import Mapping

from game.arcade.progress.collection import Collected
from game.core.rules import points_in_words
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Sprite
from game.engine.geometry import Box
from game.i18n import N_, short_date, tr, tr_n
from game.scenes.dialogs.starring import is_starred
from game.scenes.journal.book import SEPIA, ink, inked
from game.scenes.journal.marks import GEM, STAR, draw_tiles, is_rare
from game.scenes.shell.app import App
from game.scenes.shell.meanings import draw_meanings
from game.storage.tables.journal import Order
from game.ui import theme
from game.ui.shapes import draw_plate
from lexicon import Language

BESTS = {
    Order.POINTS: N_("Most points"),
    Order.LONGEST: N_("Longest"),
    Order.MOST_PLAYED: N_("Most played"),
}
GAME_HEIGHT = 56


def draw_word_page(canvas: Canvas, box: Box, app: App, collected: Collected) -> None:
    word, lexicon = collected.word, app.word_book.lexicon
    is_a_gem = is_rare(word, lexicon)
    draw_tiles(canvas, word, box.row(4, 52), is_a_gem)
    standing, training = box.row(64, 28).columns(2, 8)
    if is_a_gem:
        _draw_tag(canvas, standing, GEM, tr("A rare word"), theme.HINT)
    elif word in lexicon.banned:
        canvas.text(tr("Banned"), standing, inked(canvas, theme.NOTE, theme.WARNING))
    elif lexicon.is_common(word):
        canvas.text(tr("A common word"), standing, inked(canvas, theme.NOTE, theme.MUTED))
    if is_starred(app, word):
        _draw_tag(canvas, training, STAR, tr("In Training"), theme.GOLD)
    top = box.h - GAME_HEIGHT * max(len(collected.rows), 1)
    meanings = app.word_book.meanings(word)
    room = box.row(104, top - 110)
    if (spelling := app.language.spelling(word)) != word:
        canvas.text(spelling, room.row(-4, 34), inked(canvas, theme.HEADING.sized(24), theme.GOLD))
        room = room.row(34, room.h - 34)
    draw_meanings(
        canvas, meanings, room, inked(canvas, theme.BODY.sized(19)), gap=8, faint=ink(canvas, theme.MUTED)
    )
    _draw_games(canvas, box.row(top, box.h - top), app, collected)


def draw_bests(canvas: Canvas, box: Box, bests: Mapping[Order, Collected | None], language: Language) -> None:
    canvas.text(tr("PERSONAL BESTS"), box.row(0, 28), theme.CAPTION)
    for index, (order, best) in enumerate(bests.items()):
        row = box.row(34 + index * 66, 60)
        name, figure = row.row(0, 24).column(0, 132), row.row(0, 24).column(136, row.w - 136)
        canvas.text(tr(BESTS[order]), name, theme.SMALL)
        canvas.text(as_shown(best.word, language) if best else "–", row.row(24, 30), theme.HEADING.sized(22))
        if best:
            figures = {
                Order.POINTS: points_in_words(best.points),
                Order.LONGEST: tr_n("{count} letter", "{count} letters", len(best.word)),
                Order.MOST_PLAYED: _times_in_words(best.times),
            }
            canvas.text(figures[order], figure, theme.NOTE.tinted(theme.GOLD), RIGHT)


def draw_key(canvas: Canvas, box: Box) -> None:
    """What the marks mean, while there is no word to show."""
    lines = (
        (GEM, tr("A gem marks a rare word, one that few people know.")),
        (STAR, tr("Star a word, and Training will bring it back to you.")),
    )
    for index, (picture, line) in enumerate(lines):
        row = box.row(index * box.h / 2, box.h / 2)
        canvas.draw(picture, row.column(0, 26).centre)
        canvas.paragraph(
            line, row.column(44, row.w - 44), inked(canvas, theme.BODY, theme.SOFT), is_centred=True
        )


def _draw_tag(canvas: Canvas, box: Box, picture: Sprite, label: str, colour: str) -> None:
    canvas.draw(picture, box.column(0, 26).centre)
    canvas.text(label, box.column(32, box.w - 32), inked(canvas, theme.NOTE, colour))


def _draw_games(canvas: Canvas, box: Box, app: App, collected: Collected) -> None:
    cabinets = {cabinet.game.id: cabinet for cabinet in app.cabinets}
    if not collected.rows:
        canvas.text(tr("You have yet to play it"), box, inked(canvas, theme.NOTE, theme.MUTED), CENTRE)
    for index, row in enumerate(collected.rows):
        card = box.row(index * GAME_HEIGHT + 4, GAME_HEIGHT - 4)
        draw_plate(canvas, card, 10, SEPIA, 0.14)
        game, points = card.inset(12, 0).row(3, 24).columns(2)
        day, times = card.inset(12, 0).row(26, 24).columns(2)
        if cabinet := cabinets.get(row.game):
            canvas.text(cabinet.game.title, game, inked(canvas, theme.NOTE, cabinet.accent))
        canvas.text(
            points_in_words(row.points) if row.points else tr("Not scored"),
            points,
            inked(canvas, theme.NOTE),
            RIGHT,
        )
        canvas.text(short_date(row.day), day, inked(canvas, theme.SMALL))
        canvas.text(_times_in_words(row.times), times, inked(canvas, theme.SMALL), RIGHT)


def _times_in_words(times: int) -> str:
    return tr_n("{count} time", "{count} times", times)
