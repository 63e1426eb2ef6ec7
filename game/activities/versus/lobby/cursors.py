"""A cursor for each device, all on one screen at once."""

from collections.abc import Sequence

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import MOUSE, Source
from game.engine.stage import Stage
from game.engine.tween import Glide
from game.ui import emblems, theme
from game.ui.shapes import draw_marker, plate
from game.ui.widgets.group import WidgetGroup
from game.ui.widgets.widget import Widget

BADGE = 34


class Cursor(WidgetGroup):
    """It has only the widgets that its device may work, so it cannot change another seat's."""

    def __init__(self, stage: Stage, source: Source) -> None:
        super().__init__(stage, "#ffffff")
        self.source = source
        self.face = ""  # with its colour, this says whose it is
        self.mark = ""  # in place of a face, for a device with no seat
        self._glide: Glide | None = None

    @property
    def hot(self) -> Widget | None:
        return self._hovered if self.source == MOUSE else self.focus

    def offer(self, widgets: Sequence[Widget], home: Widget) -> None:
        """It stays on the widget with the same id, if there still is one."""
        self.widgets = [*widgets]
        self.focus = next((each for each in widgets if self.focus and each.id == self.focus.id), home)

    def draw_ring(self, canvas: Canvas, beneath: int) -> Box:
        """Around the `beneath` other cursors that are on the same widget. Returns its badge's place."""
        assert self.focus
        margin = 3 + 4 * beneath
        box = self.focus.cursor_box.inset(-margin)
        self._glide = self._glide or Glide(self.stage.timeline, box.centre, 0.08)
        box = Box.around(self._glide.to(box.centre), box.w, box.h)
        draw_marker(canvas, box, self.focus.radius + margin, self.accent)
        return Box.around((box.x + 6 + beneath * (BADGE + 4), box.y + 2), BADGE, BADGE)

    def draw_badge(self, canvas: Canvas, badge: Box) -> None:
        if self.face:
            canvas.draw(emblems.face(self.face, BADGE), badge.centre)
        elif self.mark:
            canvas.draw(plate(28, 28, 14, self.accent), badge.centre)
            canvas.text(self.mark, badge, theme.NOTE.tinted(theme.DARK), CENTRE)


def draw_with_cursors(canvas: Canvas, widgets: Sequence[Widget], cursors: Sequence[Cursor]) -> None:
    for widget in widgets:
        widget.draw(canvas, is_hot=any(cursor.hot is widget for cursor in cursors))
    ringed = [cursor for cursor in cursors if cursor.source != MOUSE]
    badges = {
        cursor: cursor.draw_ring(canvas, sum(other.focus is cursor.focus for other in ringed[:index]))
        for index, cursor in reversed([*enumerate(ringed)])
    }
    for cursor, badge in badges.items():
        cursor.draw_badge(canvas, badge)
