"""The pause menu."""

from collections.abc import Callable
from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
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
        self, app: App, session: Session[Any], ask_to_end: Callable[[], None], hint: Callable[[], None]
    ) -> None:
        cabinet = app.cabinet(session.game)
        super().__init__(app, cabinet.accent, "Paused", 520, 456)
        self._subtitle = (
            f"Practice: {session.practice}"
            if session.practice
            else "Your game is saved" * app.arcade.database.is_saving
        )

        rows: list[list[tuple[str, Callable[[], None]]]] = [
            [("Resume", self.go_back)],
            [
                ("How to play", lambda: self.open(HowToPlay(app, cabinet, self.close_then(hint)))),
                ("Settings", lambda: self.open(SettingsScreen(app, self.accent))),
            ],
            [
                (cabinet.new_game_label, lambda: new_game(app, session.game)),
                ("Board number", lambda: ask_board_number(app, session.game)),
            ],
            [("End game", ask_to_end)],
            [("Menu", app.to_menu)],
        ]
        for index, row in enumerate(rows):
            boxes = self.inside.row(90 + index * PITCH, BUTTON_HEIGHT).columns(len(row), 12)
            for box, (label, action) in zip(boxes, row, strict=True):
                self.add_button(box, label, action, primary=index == 0)

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt("Choose"), self.back_prompt("Resume")]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.text(self._subtitle, self.inside.row(46, 28), theme.SMALL.sized(18), CENTRE)
