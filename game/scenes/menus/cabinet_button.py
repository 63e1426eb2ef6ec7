"""A game's cabinet, as it stands in the hall."""

from collections.abc import Callable, Sequence

from game.core.medals import Medal
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Blurred, Sprite, sprite
from game.engine.geometry import Box, lerp
from game.engine.stage import Stage
from game.engine.tween import Tween
from game.i18n import tr
from game.scenes.shell.cabinet import Cabinet
from game.ui import emblems, theme
from game.ui.shapes import draw_plate, icon, outline, plate
from game.ui.widgets.widget import Widget

WIDTH, HEIGHT, GAP = 232, 348, 10  # its parts are measured on the sprite, at this size
NEARER, STEP = 1.07, 10  # the chosen one is this much larger, and stands this much lower
MEDAL_PITCH = 30


class CabinetButton(Widget):
    def __init__(self, stage: Stage, box: Box, cabinet: Cabinet, choose: Callable[[str], None]) -> None:
        super().__init__(box, panel="games")
        self.cabinet = cabinet
        self.id = cabinet.game.id
        self.label = cabinet.game.title
        self.unfinished = ""  # what the plate says of a game to continue
        self.best = ""
        self.variant = ""  # the options that the best is for
        self.medal = Medal.NONE
        self.is_signposted = False
        self._stage = stage
        self._choose = choose
        self._forward = Tween(stage.timeline, 0)

    @property
    def options_box(self) -> Box:
        """On the control panel, over its buttons."""
        return Box(self.box.x + self.box.w * 0.49, self.box.y + 217, self.box.w * 0.42, 40)

    def activate(self) -> None:
        self._stage.audio.play("press")
        self._choose(self.id)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        forward = self._forward.to(1 if is_hot else 0)
        zoom = lerp(1, NEARER, forward)
        width, height = self.box.w * zoom, HEIGHT * zoom
        box = Box(self.box.centre[0] - width / 2, self.box.bottom + STEP * forward - height, width, height)

        def part(top: float, tall: float, margin: float) -> Box:
            return box.inset(margin * width / WIDTH, 0).row(top * zoom, tall * zoom)

        self._draw_screen(canvas, part(78, 132, 30))
        if not canvas.is_high_contrast:
            pool = Blurred(plate(self.box.w - 30, 36, 18, self.cabinet.accent), 22)
            with canvas.flourishes():
                canvas.draw(pool, (box.centre[0], box.bottom), opacity=lerp(0.5, 0.95, forward))
        rested = NEARER if is_hot else 1
        canvas.draw(self._body(rested, is_hot), box.centre, zoom=round(zoom / rested, 3))
        canvas.text(self.label, part(18, 36, 22), theme.HEADING.tinted(theme.DARK), CENTRE)
        self._draw_plate(canvas, part(275, 58, 28))
        if self.is_signposted:
            self._draw_signpost(canvas, Box.around((box.centre[0], box.y - 11), 168, 30))

    def _body(self, zoom: float, is_hot: bool) -> Sprite:
        accent = self.cabinet.accent
        return sprite(
            "cabinet", self.box.w * zoom, HEIGHT * zoom,
            accent=accent, light=theme.lighter(accent, 0.6), rim="#ffffff" if is_hot else theme.NIGHT,
            body=theme.blend(theme.PANEL, accent, 0.68 if is_hot else 0.52),
            shade=theme.blend(theme.PANEL, accent, 0.3),
        )  # fmt: skip

    def _draw_screen(self, canvas: Canvas, screen: Box) -> None:
        """The pictures keep their size, and the body hides whatever is spare."""
        width = (self.box.w - 60 * self.box.w / WIDTH) * NEARER + 2
        with canvas.flourishes():
            if not canvas.is_high_contrast:
                canvas.fill(screen, theme.NIGHT)
                canvas.draw(self.cabinet.glimpse(width, 144), screen.centre)
            self.cabinet.art.draw(canvas, screen.centre, 33)

    def _draw_plate(self, canvas: Canvas, box: Box) -> None:
        top, foot = box.row(0, box.h / 2), box.row(box.h / 2, box.h / 2)
        style = theme.LABEL.sized(18).tinted(theme.GOLD if self.unfinished else theme.TEXT)
        canvas.text(self.unfinished or self.best or tr("Play"), top, style, CENTRE)
        if self.unfinished and self.best:
            if self.medal:
                canvas.draw(emblems.medal(self.medal, 28), foot.column(0, 28).centre)
                foot = foot.column(28, foot.w - 28)
            canvas.text(self.best, foot, theme.SMALL.tinted(theme.SOFT), CENTRE)
            return
        for rank in (1, 2, 3):
            at = (foot.centre[0] + (rank - 2) * MEDAL_PITCH, foot.centre[1])
            is_won = rank <= self.medal
            canvas.draw(emblems.medal(rank, 28) if is_won else icon("empty-star", 20, "#6f68a8"), at)

    def _draw_signpost(self, canvas: Canvas, sign: Box) -> None:
        canvas.draw(sprite("signpost", 26, 14, colour=theme.PANEL), (sign.centre[0], sign.bottom + 6))
        canvas.draw(outline(sign, 12, theme.GOLD, 3, fill=theme.PANEL), sign.centre)
        canvas.text(tr("Start here"), sign.inset(8, 0), theme.LABEL.tinted(theme.GOLD), CENTRE)

    def draw_caption(self, canvas: Canvas, row: Box) -> None:
        """What the game is, on the floor in front of it."""
        text = " · ".join(filter(None, (tr(self.cabinet.blurb).replace("\n", " "), self.variant)))
        style = theme.SMALL.tinted(theme.SOFT)
        width = min(round(canvas.width_of(text, style)) + 32, row.w)
        left = min(max(self.box.centre[0] - width / 2, row.x), row.right - width)
        caption = row._replace(x=left, w=width)
        draw_plate(canvas, caption, row.h / 2, theme.NIGHT, 0.88)
        canvas.text(text, caption.inset(12, 0), style, CENTRE, is_excerpt=True)


def cabinet_buttons(
    stage: Stage, cabinets: Sequence[Cabinet], choose: Callable[[str], None]
) -> list[CabinetButton]:
    row = Box.around((640, 322), min(len(cabinets) * (WIDTH + GAP) - GAP, 1220), HEIGHT)
    boxes = row.columns(len(cabinets), GAP)
    return [CabinetButton(stage, box, each, choose) for box, each in zip(boxes, cabinets, strict=True)]
