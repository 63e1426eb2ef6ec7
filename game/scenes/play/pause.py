"""The pause menu."""

from collections.abc import Callable
from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.dialogs.starting import ask_board_number, new_game
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.widgets.buttons import BUTTON_HEIGHT

PITCH = 64


class Pause(Dialog):
    def __init__(
        self,
        app: App,
        session: Session[Any],
        ask_to_end: Callable[[], None],
        hint: Callable[[], None],
        reason: str,
    ) -> None:
        cabinet = app.cabinet(session.game)
        super().__init__(app, cabinet.accent, tr("Paused"), 520, 456)
        self._subtitle = tr("Your game is saved") if app.recorder.is_saving else ""
        if session.practice:
            self._subtitle = session.practice.label
        self._reason = reason
        rows: list[list[tuple[str, str, Callable[[], None]]]] = [
            [("resume", tr("Resume"), self.go_back)],
            [
                (
                    "help",
                    tr("How to play"),
                    lambda: self.open(HowToPlay(app, cabinet, self.close_then(hint))),
                ),
                ("settings", tr("Settings"), lambda: self.open(SettingsScreen(app, self.accent))),
            ],
            [
                ("new-game", tr(cabinet.new_game_label), lambda: new_game(app, session.game)),
                ("board-number", tr("Board number"), lambda: ask_board_number(app, session.game)),
            ],
            [("end", tr("End game"), ask_to_end)],
            [("menu", tr("Menu"), app.to_menu)],
        ]
        for index, row in enumerate(rows):
            boxes = self.inside.row(90 + index * PITCH, BUTTON_HEIGHT).columns(len(row), 12)
            for box, (id, label, action) in zip(boxes, row, strict=True):
                self.add_button(id, box, label, action)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt(tr("Choose")), self.back_prompt(tr("Resume"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        style = theme.NOTE.sized(18).tinted(theme.GOLD) if self._reason else theme.SMALL.sized(18)
        canvas.text(self._reason or self._subtitle, self.inside.row(46, 28), style, CENTRE)
