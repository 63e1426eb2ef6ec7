"""What the arcade adds to every screen: a heading, notices, fullscreen, and searches spread over frames."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import WIDTH, Box
from game.engine.input.actions import Action, Button, Press
from game.engine.scene import Scene
from game.scenes.shell.app import App
from game.storage.settings import FULLSCREEN
from game.ui import theme
from game.ui.prompts import draw_strip
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton

T = TypeVar("T")

CONTENT = Box(40, 124, 1200, 512)
BOTTOM_ROW = Box(40, 596, 1200, BUTTON_HEIGHT)
NOTICE_TICKS = 7 * 60


class ArcadeScreen(Screen):
    def __init__(self, app: App, accent: str = theme.VIOLET) -> None:
        super().__init__(app.stage, accent)
        self.app = app
        self.arcade = app.arcade
        self._jobs: dict[str, tuple[Job[Any], Callable[[Any], None]]] = {}
        self._notice_ticks = 0

    def add_button(
        self,
        box: Box,
        label: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        icon: str = "",
        panel: str = "",
    ) -> PushButton:
        colour = self.accent if primary else theme.SLATE
        button = PushButton(self.stage, box, label, action, colour=colour, icon=icon, panel=panel)
        self.widgets.append(button)
        return button

    def open(self, screen: Scene) -> None:
        self.stage.stack.push(screen)

    def start_job(self, name: str, job: Job[T], then: Callable[[T], None], is_urgent: bool = False) -> None:
        """It replaces any unfinished job of the same name. Jobs run one after another."""
        self._jobs = ({name: (job, then)} if is_urgent else {}) | self._jobs | {name: (job, then)}

    def work(self) -> bool:
        if not self._jobs:
            return False
        name, (job, then) = next(iter(self._jobs.items()))
        try:
            next(job)
        except StopIteration as end:
            del self._jobs[name]
            then(end.value)
            self.stage.timeline.keep_busy()
        return True

    def handle(self, action: Action) -> None:
        if isinstance(action, Press) and action.button is Button.FULLSCREEN:
            self.app.change(FULLSCREEN, not self.app.value(FULLSCREEN))
        else:
            super().handle(action)

    def update(self) -> None:
        self.arcade.keep_saving()
        if self.arcade.notices:
            self._notice_ticks = (self._notice_ticks + 1) % NOTICE_TICKS
            if self._notice_ticks == 0:
                del self.arcade.notices[0]
            if self._notice_ticks <= 1:
                self.stage.timeline.keep_busy()

    def draw_foot(self, canvas: Canvas) -> None:
        """A notice takes the place of the prompts for a while, so that it covers nothing."""
        if self.arcade.notices:
            foot = Box.around(draw_strip(canvas).centre, WIDTH - 40, 44)
            canvas.paragraph(
                self.arcade.notices[0],
                foot,
                theme.NOTE.tinted(theme.GOLD),
                CENTRE,
                is_centred=True,
                is_excerpt=True,
            )
        else:
            super().draw_foot(canvas)
        if self.arcade.folder and not self.arcade.database.is_saving:
            canvas.text("Not being saved", Box(940, 0, 300, 24), theme.NOTE.tinted(theme.WARNING), RIGHT)

    def draw_heading(
        self, canvas: Canvas, title: str, subtitle: str, x: float = 40, width: float = 330
    ) -> None:
        canvas.text(title, Box(x, 22, width, 44), theme.TITLE.tinted(self.accent))
        canvas.text(subtitle, Box(x, 66, width, 22), theme.SMALL)
