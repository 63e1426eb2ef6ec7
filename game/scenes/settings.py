"""The settings that hold for every game."""

from game.engine.canvas import CENTRE, Canvas
from game.scenes.app import App
from game.scenes.dialog import Dialog
from game.scenes.forms import ROW_PITCH, form
from game.storage.settings import GENERAL
from game.ui import theme
from game.ui.buttons import BUTTON_HEIGHT, Row


class SettingsScreen(Dialog):
    def __init__(self, app: App, accent: str = theme.VIOLET) -> None:
        super().__init__(app, accent, "Settings", 680, 268 + len(GENERAL) * ROW_PITCH)
        self.widgets += form(app, self.inside.moved(0, 60), GENERAL, accent)
        done = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT)
        self.add_button(done.inset(170, 0), "Done", self.go_back, primary=True)
        self._note = done.row(-42, 32)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if isinstance(self.focus, Row):
            canvas.text(self.focus.note, self._note, theme.SMALL.sized(17), CENTRE)
