"""Boxes that open over another screen."""

from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen
from game.ui import theme
from game.ui.furniture import BULB_PITCH, draw_marquee, draw_owl, draw_stage
from game.ui.shapes import draw_shadow, outline
from game.ui.widgets.buttons import BUTTON_HEIGHT


class Dialog(ArcadeScreen):
    is_overlay = True
    emblem = ""  # a sprite, to perch on its top corner

    def __init__(self, app: App, accent: str, title: str, width: float, height: float) -> None:
        super().__init__(app, accent)
        self.title = title
        self.box = Box.around((640, 340), width, height)
        self.inside = self.box.inset(32, 28)
        self._furnisher: Cabinet | None = None

    @property
    def foot(self) -> Box:
        """Room for a row of buttons."""
        return self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT)

    def furnish(self, cabinet: Cabinet) -> None:
        """Make it, and the buttons that it has by now, of the stuff of a game's place."""
        self._furnisher = cabinet
        self.paint(cabinet.timber)

    def close_then(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.stage.stack.pop()
            action()

        return close_and_act

    def draw_content(self, canvas: Canvas) -> None:
        draw_shadow(canvas, self.box, 20, drop=16)
        self.draw_frame(canvas)
        self.draw_title(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        if canvas.is_high_contrast:
            top, rim = (theme.blend(theme.DARK, self.accent, share) for share in (0.2, 0.8))
            canvas.draw(sprite("card", self.box.w, self.box.h, top=top, rim=rim), self.box.centre)
            canvas.draw(outline(self.box, 20, self.accent, 3), self.box.centre)
            return
        if self._furnisher:
            self._furnisher.draw_panel(canvas, self.box)
            self._draw_bulbs(canvas)
        else:
            draw_marquee(canvas, self.box.inset(-10, -12).moved(0, 2))
        if self.emblem:
            at = (self.box.x + 20, self.box.y + 20)
            canvas.draw(sprite("furniture/medallion", 104, 104), at)
            canvas.draw(sprite(self.emblem, 66, 66), at)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, self.inside.row(0, 44), theme.TITLE.tinted(self.accent), CENTRE)

    def _draw_bulbs(self, canvas: Canvas) -> None:
        edge = self.box.inset(36, 0).row(0, 0)
        for socket in edge.columns(round(edge.w / BULB_PITCH)):
            canvas.draw(sprite("bulb", 30, 30, colour=theme.GOLD), socket.centre)


class Confirm(Dialog):
    """The cursor starts on the answer that loses nothing."""

    def __init__(
        self, app: App, accent: str, title: str, text: str, yes: str, action: Callable[[], object]
    ) -> None:
        super().__init__(app, accent, title, 640, 296)
        self._text = text
        no_box, yes_box = self.foot.columns(2, 16)
        self.add_button("cancel", no_box, tr("Cancel"), self.go_back)
        self.add_button("confirm", yes_box, yes, self.close_then(action))

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.paragraph(self._text, self.inside.row(52, 116), theme.BODY, CENTRE, is_centred=True)


class Message(Dialog):
    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app, theme.GOLD, title, 1080, 380)
        self.text = text
        self._words = self.inside.column(-720, 720)
        close = self.foot.column(-550, 380)
        self.add_button("close", close, tr("Carry on"), self.go_back)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        stage = self.inside.column(0, 272)
        x, y = stage.centre
        draw_stage(canvas, stage, 64)
        if not canvas.is_high_contrast:
            canvas.draw(sprite("spotlight", 210, stage.h - 24), (x, y - 12))
        draw_owl(canvas, (x, stage.bottom - 30), 230)
        canvas.paragraph(self.text, self._words.row(56, 200), theme.BODY, CENTRE, is_centred=True)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, self._words.row(0, 44), theme.TITLE.tinted(self.accent), CENTRE)
