"""An activity's sign on the menu."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.shell.app import Activity
from game.ui import theme
from game.ui.shapes import outline
from game.ui.widgets.buttons import PushButton


class ActivityButton(PushButton):
    radius = 18

    def __init__(self, stage: Stage, box: Box, activity: Activity, action: Callable[[], None]) -> None:
        super().__init__(stage, activity.id, box, tr(activity.title), action, panel="activities")
        self.activity = activity
        self.status = ""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        accent, text = self.activity.accent, self.box.column(82, self.box.w - 92)
        fill = theme.blend(theme.PANEL, accent, 0.25 if is_hot else 0.04)
        canvas.draw(outline(self.box, self.radius, accent, 3, fill=fill), self.box.centre)
        canvas.draw(self.activity.emblem, self.box.column(12, 64).centre)
        canvas.text(self.label, text.row(8, 32), theme.HEADING.sized(24).tinted(theme.lighter(accent, 0.25)))
        canvas.text(self.status, text.row(40, 22), theme.SMALL.tinted(theme.SOFT))
