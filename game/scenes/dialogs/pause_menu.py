"""What every pause menu has in common."""

from collections.abc import Callable, Sequence

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.input.actions import Interrupted
from game.i18n import tr
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.group import Command

PITCH = 64


def why_paused(interruption: Interrupted) -> str:
    return tr("The controller was unplugged") if interruption.is_unplugged else ""


class PauseMenu(Dialog):
    is_pause = True
    dimming = 0.45  # the place stays in view

    def __init__(
        self,
        app: App,
        accent: str,
        show_help: Callable[[], None],
        own_rows: Sequence[Sequence[Command]],
        note: str,
        reason: str = "",
    ) -> None:
        """The `reason` that it opened by itself takes the place of the `note`."""
        rows: list[Sequence[Command]] = [
            [("resume", tr("Resume"), self.go_back)],
            [
                ("help", tr("How to play"), show_help),
                ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, accent))),
            ],
            *own_rows,
            [("menu", tr("Menu"), app.to_menu)],
        ]
        super().__init__(app, accent, tr("Paused"), 560, 136 + PITCH * len(rows))
        self._note, self._reason = note, reason
        for index, row in enumerate(rows):
            boxes = self.inside.row(90 + index * PITCH, BUTTON_HEIGHT).columns(len(row), 12)
            self.add_buttons(boxes, row)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Resume"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        style = theme.NOTE.sized(18).tinted(theme.GOLD) if self._reason else theme.SMALL.sized(18)
        canvas.text(self._reason or self._note, self.inside.row(46, 28), style, CENTRE)
