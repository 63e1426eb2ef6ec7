"""What the arcade adds to every screen: notices, fullscreen, and searches spread over frames."""

from collections.abc import Hashable

from game.core.jobs import Jobs
from game.core.player.preferences import FULLSCREEN
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import WIDTH, Box
from game.engine.input.actions import Action, Button, Press
from game.engine.scene import Scene
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.trophy_banner import TrophyBanner
from game.ui import theme
from game.ui.prompts import draw_strip
from game.ui.screen import Screen
from game.ui.shapes import draw_heading
from game.ui.widgets.buttons import BUTTON_HEIGHT

BOTTOM_ROW = Box(40, 596, 1200, BUTTON_HEIGHT)


class ArcadeScreen(Screen):
    is_calm = False  # no board is in play, so new trophies may be announced
    scenery = "hall-corner"

    def __init__(self, app: App, accent: str = theme.VIOLET) -> None:
        super().__init__(app.stage, accent)
        self.app = app
        self.jobs = Jobs()
        self.banner = TrophyBanner(app)
        self._caught_up_until = 0.0

    def resume(self) -> None:
        super().resume()
        self._caught_up_until = 0
        if self.is_calm:
            self.banner.check()

    def open(self, screen: Scene) -> None:
        self.stage.stack.push(screen)

    def work(self) -> bool:
        return self.jobs.step() or (self.is_on_top and self.banner.jobs.step())

    def catch_up(self) -> bool:
        """A step of work on the player's history: surveys, then medals, then the totals for Records."""
        app, was_behind = self.app, self.app.late_medals.is_behind
        if self.stage.timeline.now < self._caught_up_until:
            return False
        is_working = app.surveys.work() or app.late_medals.work() or app.progress.work()
        if was_behind and not app.late_medals.is_behind:
            app.trophies.read_again()
            if self.is_calm:
                self.banner.check()
        if not is_working:  # asking the database in every frame would keep a still screen busy
            self._caught_up_until = self.stage.timeline.now + 1
        return is_working

    def watched(self) -> Hashable:
        return self.app.notices.showing, self.app.recorder.is_failing, self.jobs.finished, self.banner.showing

    def handle(self, action: Action) -> None:
        if isinstance(action, Press) and action.button is Button.FULLSCREEN:
            self.app.change(FULLSCREEN, not self.app.value(FULLSCREEN))
        else:
            self.on_action(action)

    def on_action(self, action: Action) -> None:
        """Any but the one that switches to fullscreen."""
        super().handle(action)

    def update(self) -> None:
        self.app.recorder.keep_saving()
        self.app.notices.tick()
        if not self.app.notices.showing:
            self.banner.update()

    def draw_foot(self, canvas: Canvas) -> None:
        """A notice takes the place of the prompts for a while, so that it covers nothing."""
        if notice := self.app.notices.showing:
            foot = Box.around(draw_strip(canvas).centre, WIDTH - 40, 44)
            canvas.paragraph(
                notice, foot, theme.NOTE.tinted(theme.GOLD), CENTRE, is_centred=True, is_excerpt=True
            )
        elif self.banner.showing:
            draw_strip(canvas)
            self.banner.draw(canvas)
        else:
            super().draw_foot(canvas)
        if self.app.recorder.is_failing:
            canvas.text(tr("Not being saved"), Box(940, 0, 300, 24), theme.NOTE.tinted(theme.WARNING), RIGHT)

    def draw_heading(self, canvas: Canvas, title: str, subtitle: str, width: float = 330) -> None:
        draw_heading(canvas, title, subtitle, self.accent, 40, width)
