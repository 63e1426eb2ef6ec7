"""The clock and the Word Display."""

import math
from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, LEFT, Canvas
from game.engine.drawing.pictures import Text, sprite
from game.engine.geometry import Box, Point
from game.engine.tween import Timer
from game.modes.cubes.chain import Chain
from game.modes.cubes.rules import ALREADY_PLAYED
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.effects import shake
from game.ui.shapes import draw_well
from game.ui.widgets.widget import Widget

WORD_STYLE = theme.TITLE._replace(size=40, tracking=5)
CLOCK_STYLE = theme.DISPLAY._replace(size=44, tracking=-1.5, fixed_digits=True)
UNKNOWN_RED = "#d02a40"
REPEATED_PURPLE = "#d3b8ff"


def draw_dial(canvas: Canvas, centre: Point, share: float, colour: str, pulse: float) -> None:
    angle = math.tau * min(share, 0.999)
    dial = sprite(
        "dial", 162, 162,
        large=int(angle > math.pi), x=80 + 73 * math.sin(angle), y=80 - 73 * math.cos(angle),
        colour=colour, opacity=int(share > 0),
    )  # fmt: skip
    canvas.draw(dial, centre, zoom=1 + 0.05 * pulse)


def draw_time(canvas: Canvas, centre: Point, seconds: int, ink: str, pulse: float) -> None:
    canvas.draw(Text(clock_face(seconds), CLOCK_STYLE.tinted(ink), room=122), centre, zoom=1 + 0.14 * pulse)


class WordDisplay(Widget):
    """Shows the letters of the chain. A click in it clears them."""

    def __init__(
        self, box: Box, chain: Chain, accent: str, shaking: Timer, clear: Callable[[], None]
    ) -> None:
        super().__init__(box)
        self._chain = chain
        self._accent = accent
        self._shaking = shaking
        self._clear = clear

    @property
    def is_focusable(self) -> bool:
        return False

    def activate(self) -> None:
        self._clear()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        chain, style = self._chain, WORD_STYLE
        if chain.refusal == ALREADY_PLAYED:
            draw_well(canvas, self.box, theme.lighter(REPEATED_PURPLE, 0.4), REPEATED_PURPLE, opacity=1)
            style = style.tinted(theme.DARK)
        elif chain.refusal:
            draw_well(canvas, self.box, theme.WARNING, UNKNOWN_RED, opacity=1)
        else:
            draw_well(canvas, self.box, self._accent, opacity=1)
        line = self.box.inset(20, 0).moved(shake(self._shaking.progress), 0)
        word = chain.word.upper()
        width = canvas.width_of(word, style)
        if chain.stray and not chain.refusal and width < line.w:
            traced = word.removesuffix(chain.stray.upper())
            line = line.column((line.w - width) / 2, width + 1)
            canvas.text(traced, line, style, LEFT)
            canvas.text(
                chain.stray.upper(),
                line.moved(canvas.width_of(traced, style), 0),
                style.tinted(theme.WARNING),
            )
        else:
            canvas.text(word, line, style, CENTRE)
