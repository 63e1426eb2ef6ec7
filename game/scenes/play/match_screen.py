"""A screen that hosts a match of one seat: real play, a lesson, or the demo."""

from collections.abc import Hashable
from typing import Any

from game.arcade.play.match import Match
from game.engine.drawing.canvas import Canvas
from game.scenes.board.controls import BoardContext
from game.scenes.board.hud import LAST_SECONDS, Hud
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.screen import ArcadeScreen


def context_for(app: App, match: Match[Any]) -> BoardContext:
    return BoardContext(app.stage, app.settings, match, app.cabinet(match.session.game).accent)


class MatchScreen(ArcadeScreen):
    hud: Hud[Any, Any]

    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent)
        self.scenery = cabinet.scenery

    @property
    def match(self) -> Match[Any]:
        return self.hud.view.match

    @property
    def lifts_music(self) -> bool:
        return 0 < (self.match.session.seconds_left or 0) <= LAST_SECONDS and not self.match.has_result

    def resume(self) -> None:
        super().resume()
        self.hud.view.resume()

    def suspend(self) -> None:
        super().suspend()
        self.hud.view.suspend()
        self.match.save_clock()

    def update(self) -> None:
        super().update()
        self.hud.update()

    def run_clock(self) -> None:
        session = self.match.session
        before = session.seconds_played
        if not self.hud.view.dealing.is_running:
            self.match.tick()
        if session.seconds_played != before and 0 < (session.seconds_left or 0) <= LAST_SECONDS:
            self.stage.audio.play("tick")

    def work(self) -> bool:
        return super().work() or self.hud.view.work()

    def watched(self) -> Hashable:
        return super().watched(), self.hud.watched()

    def scenery_picture(self) -> str:
        variant = self.hud.scenery_variant
        return f"{self.scenery}/{variant}" if variant else self.scenery

    def draw_content(self, canvas: Canvas) -> None:
        self.hud.draw(canvas)
