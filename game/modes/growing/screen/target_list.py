"""The words to build, in chalk."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.modes.growing.rules import missing_letters
from game.modes.growing.screen.controls import GrowingControls
from game.ui import theme
from game.ui.furniture import draw_furniture
from game.ui.shapes import draw_plate, icon, outline
from game.ui.widgets.grid import Grid

COLUMNS, BRISK_COLUMNS = 5, 2
RIM = 14
CHALK, RUBBED_OUT, READY = "#f2f5ea", "#93a89c", "#c8ffc0"


class TargetList(Grid):
    """Choosing a word makes it the aim: its letters light up on the plot."""

    def __init__(
        self, box: Box, controls: GrowingControls, columns: int = COLUMNS, text_size: int = 0
    ) -> None:
        state = controls.state
        columns, gap = (BRISK_COLUMNS, 6) if state.is_brisk else (columns, 5)
        super().__init__(box, columns, len(state.listed) // columns, gap, panel="list")
        self._text_size = text_size  # without one, it suits the length of the level's words
        self._controls = controls
        self._accent = controls.accent

    def box_of(self, word: str) -> Box:
        return self.cells[self._controls.state.listed.index(word)]

    def activate(self) -> None:
        self._controls.aim_at(self._controls.state.listed[self.cursor])

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        state = self._controls.state
        size = 30 if state.is_brisk else (20, 20, 19, 17, 16)[len(state.listed[0]) - 3]
        for word, box in zip(state.listed, self.cells, strict=True):
            self._draw_word(canvas, word, box, self._text_size or size)

    def _draw_word(self, canvas: Canvas, word: str, box: Box, size: int) -> None:
        state, plan = self._controls.state, self._controls.plan
        lit = plan.word if plan else self._controls.aim
        style = theme.LABEL.sized(size).tinted(CHALK)
        if word not in state.remaining:
            style = style.tinted(RUBBED_OUT)
            canvas.fill(
                Box.around(box.centre, min(canvas.width_of(word.upper(), style) + 6, box.w), 2),
                style.colour,
            )
        elif word == lit:
            style = style.tinted("#0c2e12")
            draw_plate(canvas, box, 11, self._accent)
        elif not missing_letters(word, state.plot):
            style = style.tinted(READY)
            canvas.draw(outline(box.inset(1), 11, self._accent, 2, fill="#27503f"), box.centre)
        if word in state.remaining and not missing_letters(word, state.plot):
            spark = 18 if size > 24 else 12
            canvas.draw(icon("spark", spark, style.colour), (box.right - spark + 1, box.y + spark - 1))
        canvas.text(word.upper(), box.inset(2, 0), style, CENTRE)


class FramedTargetList(TargetList):
    """On a chalkboard of its own, where there is no sign to write it on."""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_furniture(canvas, "chalkboard", self.box.inset(-RIM))
        super().draw(canvas, is_hot)
