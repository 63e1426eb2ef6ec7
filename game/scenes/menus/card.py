"""A game's card on the menu."""

from collections.abc import Callable, Sequence

from game.core.medals import Medal
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.engine.stage import Stage
from game.engine.tween import Tween
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.ui import emblems, theme
from game.ui.shapes import draw_plate, draw_ring
from game.ui.widgets.widget import Widget

WIDTH = 224
GAP = 20
LIFT = 12
MEDAL_ROOM = 40


class Card(Widget):
    radius = 20

    def __init__(self, stage: Stage, box: Box, cabinet: Cabinet, choose: Callable[[Cabinet], None]) -> None:
        super().__init__(box, panel="games")
        self.cabinet = cabinet
        self.id = cabinet.game.id
        self.label = cabinet.game.title
        self.blurb = tr(cabinet.blurb)
        self.status = ""
        self.variant = ""  # the options that the status is for
        self.medal = Medal.NONE  # beside the status
        self.tag = ""  # on the top edge
        self._stage = stage
        self._choose = choose
        self._lift = Tween(stage.timeline, 0)

    @property
    def cursor_box(self) -> Box:
        return self.box.moved(0, -LIFT)

    def activate(self) -> None:
        self._stage.audio.play("press")
        self._choose(self.cabinet)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        accent, box = self.cabinet.accent, self.box
        top = theme.blend(theme.DARK, accent, 0.38 if is_hot else 0.2)
        rim = accent if canvas.is_high_contrast else theme.blend(theme.DARK, accent, 0.3)
        with canvas.layer(dy=-self._lift.to(LIFT if is_hot else 0)):
            if is_hot and self._stage.input.device is Device.MOUSE:
                draw_ring(canvas, box.inset(-5), self.radius + 5)
            canvas.draw(sprite("card", box.w, box.h, top=top, rim=rim), box.centre)
            self.cabinet.art.draw(canvas, box.row(24, 160).centre, 49)
            text = box.inset(10, 0)
            canvas.text(self.label, text.row(190, 36), theme.HEADING.tinted(accent), CENTRE)
            canvas.paragraph(self.blurb, box.inset(4, 0).row(228, 54), theme.SMALL.tinted(theme.SOFT), CENTRE)
            self._draw_status(canvas, text.row(284, 26))
            canvas.text(self.variant, text.row(314, 22), theme.SMALL, CENTRE, is_excerpt=True)

    def draw_tag(self, canvas: Canvas) -> None:
        """Apart from the card, as it lies over the cursor's ring."""
        if self.tag:
            tag = Box.around((self.box.centre[0], self.box.y), 144, 30)
            with canvas.layer(dy=-self._lift.value):
                draw_plate(canvas, tag, 15, self.cabinet.accent)
                canvas.text(self.tag, tag.inset(8, 0), theme.NOTE.tinted(theme.DARK), CENTRE)

    def _draw_status(self, canvas: Canvas, row: Box) -> None:
        style = theme.LABEL.sized(18)
        if self.medal:
            row = row.column(MEDAL_ROOM, row.w - MEDAL_ROOM)
            left = row.centre[0] - min(canvas.width_of(self.status, style), row.w) / 2
            canvas.draw(emblems.medal(self.medal, 34), (left - MEDAL_ROOM / 2, row.centre[1]))
        canvas.text(self.status, row, style, CENTRE)


def cards(stage: Stage, cabinets: Sequence[Cabinet], choose: Callable[[Cabinet], None]) -> list[Card]:
    shelf = Box.around((640, 326), min(len(cabinets) * (WIDTH + GAP) - GAP, 1200), 348)
    boxes = shelf.columns(len(cabinets), GAP)
    return [Card(stage, box, cabinet, choose) for box, cabinet in zip(boxes, cabinets, strict=True)]
