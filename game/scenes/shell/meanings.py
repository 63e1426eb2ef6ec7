"""A word's definitions, set in a box."""

from game.engine.drawing.canvas import LINE_SPACING, Canvas
from game.engine.drawing.pictures import Style
from game.engine.geometry import Box
from game.i18n import tr
from game.ui import theme


def draw_meanings(
    canvas: Canvas, lines: list[str], box: Box, style: Style, gap: float = 0, faint: str = theme.MUTED
) -> None:
    """As many senses as there is room for. Only the first is ever cut short."""
    top, line_height = 0.0, canvas.styled(style).size * LINE_SPACING
    for line in lines or [tr("The dictionary has no definition of this word.")]:
        if top and top + len(canvas.wrap(line, box.w, style)) * line_height > box.h:
            return
        top += gap + canvas.paragraph(
            line, box.row(top, box.h - top), style if not top else style.tinted(faint), is_excerpt=True
        )
