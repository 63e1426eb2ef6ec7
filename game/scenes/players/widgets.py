"""Buttons that wear a face."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_panel, draw_plate
from game.ui.widgets.buttons import PushButton


class FaceButton(PushButton):
    """One of the faces to choose from. Its id is the face."""

    radius = 18

    def __init__(
        self, stage: Stage, face: str, box: Box, worn: Callable[[], str], wear: Callable[[str], None]
    ) -> None:
        super().__init__(stage, face, box, "", lambda: wear(face), panel="faces")
        self._worn = worn

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        is_worn = self._worn() == self.id
        draw_plate(canvas, self.box, self.radius, "#ffffff", 0.2 if is_worn else 0.12 if is_hot else 0.05)
        canvas.draw(emblems.face(self.id, 68), self.box.centre)
        if is_worn:
            canvas.draw(badge("tick", theme.GOLD), (self.box.right - 17, self.box.y + 17))


class PlayerButton(PushButton):
    """The face and name of whoever is playing."""

    radius = 20
    face = ""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_panel(canvas, self.box)
        if is_hot:
            draw_plate(canvas, self.box, self.radius, "#ffffff", 0.1)
        canvas.draw(emblems.face(self.face, 56), self.box.column(10, 56).centre)
        canvas.text(self.label, self.box.column(76, self.box.w - 84), theme.LABEL.sized(22))
