"""A word's definitions, set in a box."""

from game.engine.drawing.canvas import LINE_SPACING, Canvas
from game.engine.drawing.pictures import Style
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.ui import theme
from lexicon.definitions import dictionary

NO_DEFINITION = N_("The dictionary has no definition of this word.")


def meaning_lines(word: str) -> tuple[str, ...]:
    """A line for each sense. An inflection's first line names its base."""
    lines = []
    for meaning in dictionary().define(word):
        for index, sense in enumerate(meaning.senses):
            lead = (
                meaning.form if meaning.form and not index else "" if sense.part == "word" else tr(sense.part)
            )
            lines.append(f"{lead}: {sense.gloss}" if lead else sense.gloss)
    return tuple(lines) or (tr(NO_DEFINITION),)


def draw_meanings(canvas: Canvas, word: str, box: Box, style: Style, gap: float = 0) -> None:
    """As many senses as there is room for. Only the first is ever cut short."""
    top, line_height = 0.0, canvas.styled(style).size * LINE_SPACING
    for line in meaning_lines(word):
        if top and top + len(canvas.wrap(line, box.w, style)) * line_height > box.h:
            return
        top += gap + canvas.paragraph(
            line, box.row(top, box.h - top), style if not top else style.tinted(theme.MUTED), is_excerpt=True
        )
