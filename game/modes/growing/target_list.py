"""The 25 words to build."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.modes.growing.controls import GrowingControls
from game.modes.growing.plans import missing_letters
from game.ui import theme
from game.ui.shapes import draw_panel, draw_plate, icon, outline
from game.ui.widgets.grid import Grid

COLUMNS = 5


class TargetList(Grid):
    """Choosing a word makes it the aim: its letters light up, and the triggers jump between them."""

    def __init__(self, frame: Box, controls: GrowingControls) -> None:
        super().__init__(frame.inset(12), COLUMNS, COLUMNS, 5, panel="list")
        self._frame = frame
        self._controls = controls
        self._accent = controls.accent

    def box_of(self, word: str) -> Box:
        return self.cells[self._controls.state.listed.index(word)]

    def activate(self) -> None:
        self._controls.aim_at(self._controls.state.listed[self.cursor])

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_panel(canvas, self._frame)
        state, plan = self._controls.state, self._controls.plan
        lit = plan.word if plan else self._controls.aim
        size = (20, 20, 19, 17, 16)[len(state.listed[0]) - 3]
        for word, box in zip(state.listed, self.cells, strict=True):
            style = theme.LABEL.sized(size)
            if word not in state.remaining:
                style = style.tinted("#8781b8")
                canvas.fill(
                    Box.around(box.centre, min(canvas.width_of(word.upper(), style) + 6, box.w), 2),
                    style.colour,
                )
            elif word == lit:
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
