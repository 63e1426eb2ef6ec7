"""The 25 words to build."""

from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.modes.growing.plans import missing_letters
from game.modes.growing.rules import State
from game.ui import theme
from game.ui.shapes import draw_panel, draw_plate, icon, outline
from game.ui.widgets.grid import Grid

PANEL = Box(700, 118, 540, 336)
COLUMNS = 5


class TargetList(Grid):
    """Choosing a word makes it the aim: its letters light up, and the triggers jump between them."""

    def __init__(self, state: Callable[[], State], choose: Callable[[str], None], accent: str) -> None:
        super().__init__(PANEL.inset(12), COLUMNS, COLUMNS, 5, panel="list")
        self.lit: str | None = None
        self._state = state
        self._choose = choose
        self._accent = accent

    def box_of(self, word: str) -> Box:
        return self.cells[self._state().listed.index(word)]

    def activate(self) -> None:
        self._choose(self._state().listed[self.cursor])

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_panel(canvas, PANEL)
        state = self._state()
        size = (20, 20, 19, 17, 16)[len(state.listed[0]) - 3]
        for word, box in zip(state.listed, self.cells, strict=True):
            style = theme.LABEL.sized(size)
            if word not in state.remaining:
                style = style.tinted("#8781b8")
                canvas.fill(
                    Box.around(box.centre, min(canvas.width_of(word.upper(), style) + 6, box.w), 2),
                    style.colour,
                )
            elif word == self.lit:
                style = style.tinted("#0c2e12")
                draw_plate(canvas, box, 11, self._accent)
            elif missing_letters(word, state.plot):
                style = style.tinted("#cfcaf0")
                draw_plate(canvas, box, 11, theme.SLATE, 0.7)
            else:
                canvas.draw(outline(box.inset(1), 11, self._accent, 2, fill="#27503f"), box.centre)
            if word in state.remaining and not missing_letters(word, state.plot):
                canvas.draw(icon("spark", 12, style.colour), (box.right - 11, box.y + 11))
            canvas.text(word.upper(), box.inset(2, 0), style, CENTRE)
