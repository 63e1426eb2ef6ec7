"""A screen that comes up as a game ends, while presses may still be meant for the game."""

from game.engine.input.actions import Action, PointerPressed, Press, Step, Typed
from game.engine.tween import Timer
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen

QUIET_SECONDS = 0.5


class AfterPlayScreen(ArcadeScreen):
    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent)
        self.cabinet = cabinet
        self.scenery = cabinet.scenery
        self._unsettled = Timer(self.stage.timeline, QUIET_SECONDS, is_motion=False)

    def wait_for_still_hands(self) -> None:
        """No press counts until there has been none for a moment."""
        self._unsettled.start()

    def on_action(self, action: Action) -> None:
        if self._unsettled.is_running and isinstance(action, Press | Step | Typed | PointerPressed):
            self._unsettled.start()
        else:
            super().on_action(action)
