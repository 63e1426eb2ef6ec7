"""A real play screen in an arcade that keeps nothing. Lessons and demos are made of one."""

from copy import copy
from typing import Any

from game.arcade.arcade import Arcade
from game.core.session import Session, Slot
from game.engine.audio import Audio
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import MOUSE
from game.engine.scene import SceneStack
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen


class Sandbox(ArcadeScreen):
    def __init__(self, app: App, accent: str, is_for_a_bot: bool) -> None:
        super().__init__(app, accent)
        # With a stack of its own, which nothing commits, the play screen cannot open anything.
        stage = copy(app.stage)
        stage.stack = SceneStack()
        if is_for_a_bot:
            stage.audio, stage.input = Audio(), copy(stage.input)
            stage.input.last_used = MOUSE
        self.scratch = Arcade(app.arcade.games, None, seed=app.arcade.roll())
        self.scratch.settings.copy_from(app.settings)
        self._scratch_app = App(stage, self.scratch, app.cabinets)
        self.play: PlayScreen[Any, Any] | None = None

    def set_up(self, cabinet: Cabinet, state: object, caption: str) -> PlayScreen[Any, Any]:
        session = Session(cabinet.game, {}, None, Slot.CHOSEN, self.scratch.player, state, state)
        self.scratch.database.transaction(lambda: self.scratch.sessions.add(session))
        self.play = cabinet.play(self._scratch_app, session)
        self.play.caption, self.play.shows_prompts = caption, False
        self.play.resume()
        return self.play

    def leave(self) -> None:
        self.play = None
        self.stage.stack.pop()

    def close(self) -> None:
        self.scratch.close()

    def update(self) -> None:
        super().update()
        if self.play:
            self.play.update()

    def work(self) -> bool:
        return super().work() or bool(self.play and self.play.work())

    def draw_backdrop(self, canvas: Canvas, arrival: float) -> None:
        if self.play:
            self.play.draw(canvas)
        else:
            super().draw_backdrop(canvas, arrival)
