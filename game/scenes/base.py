"""What the arcade adds to every screen: a heading, notices, fullscreen, and searches spread over frames."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.core.jobs import Job
from game.engine.actions import Action, Button, Press
from game.engine.canvas import CENTRE, Canvas
from game.engine.geometry import WIDTH, Box
from game.scenes.app import App
from game.storage.settings import FULLSCREEN
from game.ui import theme
from game.ui.buttons import BUTTON_HEIGHT, PushButton
from game.ui.screen import Screen
from game.ui.shapes import draw_shadow, outline

T = TypeVar("T")

CONTENT = Box(40, 124, 1200, 512)
BOTTOM_ROW = Box(40, 596, 1200, BUTTON_HEIGHT)
NOTICE_TICKS = 6 * 60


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

    def open(self, screen: Screen) -> None:
        self.stage.stack.push(screen)

    def start_job(self, name: str, job: Job[T], then: Callable[[T], None]) -> None:
        """It replaces any unfinished job of the same name."""
        self._jobs[name] = (job, then)

    def work(self) -> bool:
        if not self._jobs:
            return False
        name, (job, then) = next(iter(self._jobs.items()))
        try:
            next(job)
        except StopIteration as end:
            del self._jobs[name]
            then(end.value)
        return True

    def handle(self, action: Action) -> None:
        if isinstance(action, Press) and action.button is Button.FULLSCREEN:
            self.app.change(FULLSCREEN, not self.app.value(FULLSCREEN))
        else:
            super().handle(action)

    def update(self) -> None:
        if self.app.notices:
            self._notice_ticks = (self._notice_ticks + 1) % NOTICE_TICKS
            if self._notice_ticks == 0:
                self.app.notices.popleft()
            if self._notice_ticks <= 1:
                self.stage.timeline.keep_busy()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.is_on_top and self.app.notices:
            _draw_notice(canvas, self.app.notices[0])

    def draw_heading(
        self, canvas: Canvas, title: str, subtitle: str, x: float = 40, width: float = 330
    ) -> None:
        canvas.text(title, Box(x, 22, width, 44), theme.TITLE.tinted(self.accent))
        canvas.text(subtitle, Box(x, 66, width, 22), theme.SMALL)


def _draw_notice(canvas: Canvas, notice: str) -> None:
    width = min(round(canvas.width_of(notice, theme.NOTE)) + 2, WIDTH - 160)
    height = len(canvas.wrap(notice, width, theme.NOTE)) * 23
    text = Box((WIDTH - width) / 2, 658 - height, width, height)
    box = text.inset(-22, -10)
    draw_shadow(canvas, box, 14, drop=5)
    canvas.draw(outline(box, 14, theme.GOLD, 2, fill=theme.DARK), box.centre)
    canvas.paragraph(notice, text, theme.NOTE, CENTRE)
