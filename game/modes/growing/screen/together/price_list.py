"""The shared list: a column for each length of word, headed by what it pays the seat in turn."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.growing.screen.controls import GrowingControls
from game.modes.growing.screen.target_list import TargetList
from game.modes.growing.together.garden import POINTS, WORDS_PER_LENGTH
from game.ui import theme
from game.ui.shapes import draw_panel

HEADING = 22
WORD_SIZE = 18


class PriceList(TargetList):
    def __init__(self, frame: Box, controls: GrowingControls) -> None:
        super().__init__(frame, controls)
        self._frame = frame
        inside = frame.inset(10)
        self.lay_out(inside.row(HEADING, inside.h - HEADING), len(POINTS), WORDS_PER_LENGTH, 6)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        controls = self._controls
        handicap = controls.match.contest.terms.handicaps[controls.index]
        draw_panel(canvas, self._frame)
        for (length, points), box in zip(POINTS.items(), self.cells, strict=False):
            price, ink = f"+{points * handicap.multiplier}", theme.GOLD
            if length < handicap.shortest:
                price, ink = tr("Too short"), theme.MUTED
            canvas.text(
                price, box.row(0, HEADING).moved(0, -HEADING - 4), theme.LABEL.sized(17).tinted(ink), CENTRE
            )
        for word, box in zip(controls.state.listed, self.cells, strict=True):
            if handicap.refusal_of(word):
                canvas.text(word.upper(), box, theme.LABEL.sized(WORD_SIZE).tinted(theme.MUTED), CENTRE)
            else:
                self._draw_word(canvas, word, box, WORD_SIZE)
