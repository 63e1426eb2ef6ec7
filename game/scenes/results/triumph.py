"""What a player is proud of: the medal, the rival that it beat, and the best and rarest words."""

from typing import Any, NamedTuple

from game.core.medals import Medal
from game.core.rules import Scored, points_in_words
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Collage, sprite
from game.engine.geometry import Box, Point
from game.i18n import N_, numeral, tr
from game.scenes.shell.app import App
from game.scenes.shell.wording import clock_face, result_in_words
from game.ui import emblems, theme, tiles
from game.ui.shapes import outline

NEAR = 0.6  # of the score for bronze
VICTORIES = N_("You beat the Rabbit!"), N_("You beat the Bear!"), N_("You beat the Fox!")


class Highlights(NamedTuple):
    best: Scored | None
    rarest: Scored | None  # unless the best word is that too


def highlights(app: App, session: Session[Any]) -> Highlights:
    """Never a word that the game does not show unasked."""
    lexicon = app.word_book.lexicon
    words = [
        each for each in app.records.words(session) if each.word.isalpha() and lexicon.is_polite(each.word)
    ]
    best = max(words, key=lambda each: (each.points, len(each.word)), default=None)
    rarest = min(
        words, key=lambda each: (lexicon.familiarity(each.word), each is best, -len(each.word)), default=None
    )
    if best and rarest and rarest.word == best.word:
        rarest = None
    return Highlights(best, rarest)


def result_figure(session: Session[Any]) -> str:
    return (
        result_in_words(session) if session.rules.ranks_by_time(session.options) else numeral(session.result)
    )


def against_the_rivals(session: Session[Any]) -> str:
    """Who was beaten, or how near the first medal was."""
    medals, medal = session.medals, session.medal
    if medals is None:
        return ""
    if medal:
        return tr("A dead heat") if session.result == medals.needed_for(medal) else tr(VICTORIES[medal - 1])
    if medals.are_times and not session.result:
        return tr("Finish to try for bronze")
    if not medals.are_times and session.result < medals.bronze * NEAR:
        return tr("Next, catch the Rabbit!")
    gap = abs(medals.bronze - session.result)
    return tr("{gap} from bronze!", gap=clock_face(gap) if medals.are_times else points_in_words(gap))


def draw_award(
    canvas: Canvas, at: Point, size: float, medal: Medal, face: str, accent: str, zoom: float = 1
) -> None:
    """The medal on its ribbon, or with none the player's own face."""
    if medal:
        ribbon = sprite("ribbon", size * 0.8, size * 0.5, colour=accent, shade=theme.darker(accent, 0.35))
        canvas.draw(ribbon, (at[0], at[1] - size * 0.5))
        canvas.draw(emblems.medal(medal, size), at, zoom=zoom)
    else:
        disc = outline(
            Box(0, 0, size * 0.9, size * 0.9), size * 0.45, accent, 4, fill=theme.darker(accent, 0.65)
        )
        canvas.draw(
            Collage(size, size, ((disc, 0, 0), (emblems.face(face, size * 0.68), 0, 0))), at, zoom=zoom
        )


def draw_highlight(
    canvas: Canvas, box: Box, caption: str, word: str, skin: tiles.Skin, shown: float = 1
) -> None:
    """A caption over a word in tiles, which land one by one as `shown` runs to 1."""
    canvas.text(caption, box.row(0, 22), theme.CAPTION.tinted(theme.SOFT), CENTRE)
    row = box.row(25, box.h - 25)
    size = min(row.w / len(word) // 1.08, row.h)
    for index, place in enumerate(Box.around(row.centre, size * 1.08 * len(word), size).columns(len(word))):
        landed = max(0, min(shown * (len(word) + 1) - index, 1))
        with canvas.layer(opacity=landed, dy=-16 * (1 - landed)):
            canvas.draw(tiles.exact_tile(word[index], size, skin), place.centre)


def best_caption(best: Scored) -> str:
    return f"{tr('Best word')} · {points_in_words(best.points)}" if best.points else tr("Best word")
