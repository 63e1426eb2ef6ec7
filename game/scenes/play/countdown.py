"""Three, two, one, before a clock starts or resumes. A player who is ready can simply begin."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Text
from game.engine.geometry import Box, Point
from game.engine.stage import Stage
from game.engine.tween import Timer, spring
from game.ui import theme
from game.ui.shapes import outline

COUNTS = 3
SECONDS = 1.5


class Countdown:
    def __init__(self, stage: Stage, accent: str) -> None:
        self.timer = Timer(stage.timeline, SECONDS, is_motion=False)
        self._stage = stage
        self._accent = accent
        self._heard = 0

    @property
    def number(self) -> int:
        """0 once it is over."""
        return COUNTS - int(self.timer.progress * COUNTS)

    def update(self) -> None:
        if self.number != self._heard:
            self._heard = self.number
            self._stage.audio.play("tick" if self.number else "press")

    def draw(self, canvas: Canvas, at: Point) -> None:
        if self.number:
            beat = 1 if self._stage.timeline.has_reduced_motion else self.timer.progress * COUNTS % 1
            disc = outline(Box.around(at, 170, 170), 85, self._accent, 4, fill=theme.DARK)
            canvas.draw(disc, at)
            style = theme.DISPLAY.sized(104).tinted(self._accent)
            canvas.draw(Text(str(self.number), style), at, zoom=spring(min(0.4 + beat * 2, 1)))
