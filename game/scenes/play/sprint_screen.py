"""An activity's screen that hosts a `SprintBoard` in its game's own place."""

from collections.abc import Hashable
from typing import Any

from game.engine.input.actions import Action, Button, Interrupted, Press
from game.i18n import tr
from game.scenes.board.sprint_board import SprintBoard
from game.scenes.dialogs.pause_menu import why_paused
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen
from game.ui.prompts import Prompt
from game.ui.widgets.group import WidgetGroup


class SprintScreen(ArcadeScreen):
    board: SprintBoard[Any]

    def __init__(self, app: App, cabinet: Cabinet, accent: str) -> None:
        super().__init__(app, accent)
        self.cabinet = cabinet
        self.scenery = cabinet.scenery

    @property
    def cursor_group(self) -> WidgetGroup:
        controls: WidgetGroup = self.board.controls
        return controls

    def pause(self, reason: str = "") -> None:
        raise NotImplementedError

    def show_help(self) -> None:
        raise NotImplementedError

    def on_board_action(self, action: Action) -> None:
        self.board.handle(action)

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(self.cabinet)
        self.board.view.resume()

    def suspend(self) -> None:
        super().suspend()
        self.board.view.suspend()

    def close(self) -> None:
        self.app.apply_settings(None)

    def work(self) -> bool:
        return super().work() or self.board.view.work()

    def watched(self) -> Hashable:
        return super().watched(), self.board.controls.message, self.board.view.context.jobs.finished

    def on_action(self, action: Action) -> None:
        match action:
            case Interrupted():
                self.pause(why_paused(action))
            case Press(Button.PAUSE):
                self.pause()
            case Press(Button.HELP):
                self.show_help()
            case _:
                self.on_board_action(action)

    def with_help_and_pause(self, prompts: list[Prompt]) -> list[Prompt]:
        return [*prompts, Prompt(Button.HELP, tr("Help")), Prompt(Button.PAUSE, tr("Pause"))]
