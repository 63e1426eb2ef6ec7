"""Loggle's summary of points and bonuses."""

from functools import partial

from game.core.session import Session
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import numeral, tr
from game.modes.cubes import LOGGLE_RULES
from game.modes.cubes.rules import BONUS_WORDS, State
from game.modes.cubes.screen.lanterns import lantern
from game.scenes.shell.cabinet import Summary
from game.ui import theme, tiles
from game.ui.shapes import draw_pips, draw_plate

LONG = 9  # the row for words of this length and longer


def summarise(session: Session[State]) -> Summary:
    state = session.state
    _, points, bonuses = _figures(state, None)
    best = max(state.found, key=lambda word: word.points, default=None)
    facts = {
        tr("Word points"): numeral(points),
        tr("Bonuses"): numeral(bonuses),
        tr("Total"): numeral(session.score),
        tr("Best word"): as_shown(best.text, session.language) if best else "–",
    }
    return Summary(facts, partial(_draw_table, state))


def _figures(state: State, row: int | None) -> tuple[int, int, int]:
    """The words, points and bonus of one row, or of all."""
    points = [word.points for word in state.found if row in (None, min(len(word.text), LONG))]
    bonuses = LOGGLE_RULES.bonuses(state)
    return len(points), sum(points), sum(bonuses[each] for each in bonuses if row in (None, min(each, LONG)))


def _draw_table(state: State, canvas: Canvas, box: Box, accent: str) -> None:
    header = box.row(0, 28)
    canvas.text(tr("LETTERS"), header.column(0, 112), theme.CAPTION)
    beside = Box(box.right + 28, box.y - 14, 370, box.h + 28)
    if not canvas.is_high_contrast:
        canvas.draw(sprite("furniture/post", 36, beside.h), (beside.right, beside.centre[1]))
    sign = beside.inset(14, 0).row(6, 34)
    draw_plate(canvas, sign, 10, theme.NIGHT, 0.85)
    canvas.text(tr("A BONUS AT {count} WORDS", count=BONUS_WORDS), sign.inset(12, 4), theme.CAPTION, CENTRE)
    for column, label in zip(_columns(header), (tr("WORDS"), tr("POINTS"), tr("BONUS")), strict=True):
        canvas.text(label, column, theme.CAPTION, RIGHT)
    lengths = range(state.shortest, (state.longest or LONG) + 1)
    height = (box.h - 98) // len(lengths)
    for index, length in enumerate(lengths):
        row, figures = box.row(42 + index * height, height), _figures(state, length)
        words, _, bonus = figures
        face = f"{length}+" if length == LONG else str(length)
        skin = tiles.AMBER if bonus else tiles.SKY if words else tiles.IVORY
        canvas.draw(tiles.exact_tile(face, 40, skin), row.column(18, 40).centre)
        _draw_lanterns(canvas, row._replace(x=beside.x, w=beside.w), words, theme.GOLD if bonus else accent)
        _draw_figures(canvas, row, figures, accent)
    totals = box.row(box.h - 52, 52)
    canvas.fill(totals.row(0, 1), theme.MUTED, 0.3)
    canvas.text(tr("All"), totals, theme.LABEL)
    _draw_figures(canvas, totals, _figures(state, None), accent)


def _draw_lanterns(canvas: Canvas, box: Box, words: int, colour: str) -> None:
    """A line of them, and each word lights one."""
    if canvas.is_high_contrast:
        draw_pips(canvas, Box.around(box.centre, box.w - 40, 14), words, BONUS_WORDS, colour)
        return
    canvas.fill(box.row(box.h / 2 - 21, 1.5), "#c4a878", 0.7)
    for index, place in enumerate(box.columns(BONUS_WORDS)):
        canvas.draw(lantern(BONUS_WORDS if index < words else 0, 64), place.moved(0, 3).centre)


def _columns(row: Box) -> list[Box]:
    return row.column(-300, 300).columns(3)


def _draw_figures(canvas: Canvas, row: Box, figures: tuple[int, ...], accent: str) -> None:
    for box, figure, colour in zip(_columns(row), figures, (theme.TEXT, accent, theme.GOLD), strict=True):
        canvas.text(
            numeral(figure) if figure else "–",
            box,
            theme.LABEL.sized(22).tinted(colour if figure else theme.MUTED),
            RIGHT,
        )
