"""The card beside the charms. It explains whatever is pointed at, and otherwise lists the round's words."""

from typing import NamedTuple

from game.activities.run.state import Round
from game.activities.run.wording import figure
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.ui import theme
from game.ui.shapes import outline
from game.ui.widgets.widget import Widget
from lexicon import Language

CARD = Box(912, 12, 344, 128)
INSIDE = CARD.inset(16, 7)
WORDS_LISTED = 4


class Note(NamedTuple):
    title: str
    text: str
    colour: str
    footing: str = ""


class Readable(Widget):
    """The pointer or the cursor brings up its note."""

    takes_submit = False

    @property
    def note(self) -> Note:
        raise NotImplementedError


def draw_backing(canvas: Canvas, box: Box, rim: str, strength: float = 1) -> None:
    """Dark enough to read on, over any scenery."""
    if canvas.is_high_contrast:
        canvas.draw(outline(box, 20, "#ffffff", 2, fill="#000000"), box.centre)
    else:
        canvas.draw(outline(box, 20, rim, 2, strength, fill=theme.PANEL, fill_opacity=0.93), box.centre)


def draw_note(canvas: Canvas, note: Note) -> None:
    draw_backing(canvas, CARD, note.colour)
    canvas.text(note.title, INSIDE.row(0, 28), theme.HEADING.sized(20).tinted(note.colour))
    canvas.paragraph(note.text, INSIDE.row(27, 66 if note.footing else 88), theme.BODY.sized(18))
    canvas.text(note.footing, INSIDE.row(92, 22), theme.NOTE.sized(16).tinted(theme.GOLD))


def draw_words(canvas: Canvas, round: Round, language: Language) -> None:
    if round.words:
        draw_backing(canvas, CARD, "#ffffff", 0.16)
        canvas.text(tr("Latest words"), INSIDE.row(0, 26), theme.CAPTION)
    for index, scored in enumerate(round.words[::-1][:WORDS_LISTED]):
        row = INSIDE.row(25 + 22 * index, 22)
        canvas.text(as_shown(scored.word, language), row.column(0, 204), theme.NOTE)
        canvas.text(figure(scored.points), row.column(-100, 100), theme.NOTE.tinted(theme.GOLD), RIGHT)
