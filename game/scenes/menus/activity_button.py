"""An activity's sign on the menu."""

from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, LEFT, Canvas
from game.engine.drawing.pictures import Blurred
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.shell.app import Activity
from game.ui import theme
from game.ui.shapes import draw_plate, outline
from game.ui.widgets.buttons import PushButton


class ActivityButton(PushButton):
    radius = 18

    def __init__(self, stage: Stage, box: Box, activity: Activity, action: Callable[[], None]) -> None:
        super().__init__(stage, activity.id, box, tr(activity.title), action, panel="activities")
        self.activity = activity
        self.status = ""
        self.is_unfinished = False

    @property
    def options_box(self) -> Box:
        return Box(self.box.right - 54, self.box.y + 6, 44, 30)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        accent, text = self.activity.accent, self.box.column(82, self.box.w - 92)
        fill = theme.blend(theme.PANEL, accent, 0.25 if is_hot else 0.04)
        if not canvas.is_high_contrast:
            neon = Blurred(outline(self.box, self.radius, accent, 4), 9)
            with canvas.flourishes():
                canvas.draw(neon, self.box.centre, opacity=1 if is_hot else 0.6)
        canvas.draw(outline(self.box, self.radius, accent, 3, fill=fill), self.box.centre)
        with canvas.flourishes():
            canvas.draw(self.activity.emblem, self.box.column(12, 64).centre)
        title = text.column(0, text.w - 48) if self.is_unfinished else text
        canvas.text(self.label, title.row(6, 32), theme.HEADING.sized(24).tinted(theme.lighter(accent, 0.25)))
        status = text.row(38, 22)
        if self.is_unfinished:
            draw_plate(canvas, status.inset(-4, 0), 8, theme.GOLD)
        ink = theme.DARK if self.is_unfinished else theme.SOFT
        canvas.text(self.status, status, theme.SMALL.tinted(ink), CENTRE if self.is_unfinished else LEFT)
