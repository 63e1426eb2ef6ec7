"""The pause menu."""

from collections.abc import Callable
from typing import Any

from game.core.session import Session
from game.i18n import tr
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.pause_menu import PauseMenu
from game.scenes.dialogs.starting import ask_board_number, new_game
from game.scenes.shell.app import App
from game.ui.widgets.group import Command


class Pause(PauseMenu):
    def __init__(
        self,
        app: App,
        session: Session[Any],
        ask_to_end: Callable[[], None],
        hint: Callable[[], None],
        reason: str,
    ) -> None:
        cabinet, note = app.cabinet(session.game), tr("Your game is saved") if app.recorder.is_saving else ""
        rows: list[list[Command]] = [
            [
                ("new-game", tr(cabinet.new_game_label), lambda: new_game(app, session.game)),
                ("board-number", tr("Board number"), lambda: ask_board_number(app, session.game)),
            ],
            [("end", tr("End game"), ask_to_end)],
        ]

        def show_help() -> None:
            self.open(HowToPlay(app, cabinet, self.close_then(hint)))

        super().__init__(
            app, cabinet.accent, show_help, rows, session.practice.label if session.practice else note, reason
        )
