"""A game's rules, in a few pictures."""

from game.engine.actions import Button
from game.engine.canvas import CENTRE, Canvas
from game.scenes.app import App
from game.scenes.cabinet import Cabinet
from game.scenes.dialog import Dialog
from game.ui import theme
from game.ui.buttons import BUTTON_HEIGHT
from game.ui.prompts import Prompt
from game.ui.shapes import draw_panel


class HowToPlay(Dialog):
    def __init__(self, app: App, cabinet: Cabinet) -> None:
        super().__init__(app, cabinet.accent, f"How to play {cabinet.game.title}", 1180, 620)
        self._lessons = cabinet.lessons
        done = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).inset(420, 0)
        self.add_button(done, "Got it", self.go_back, primary=True)

    def on_button(self, button: Button) -> None:
        super().on_button(Button.BACK if button is Button.HELP else button)

    def prompts(self) -> list[Prompt]:
        return [self.back_prompt("Back")]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        for box, lesson in zip(
            self.inside.row(64, 424).columns(len(self._lessons), 18), self._lessons, strict=True
        ):
            draw_panel(canvas, box)
            inside = box.inset(18)
            size = min(
                inside.w / len(lesson.diagram.rows[0]) // 1.115, 180 / len(lesson.diagram.rows) // 1, 68
            )
            lesson.diagram.draw(canvas, inside.row(0, 204).centre, size)
            canvas.text(lesson.heading, inside.row(214, 34), theme.HEADING.sized(24), CENTRE)
            canvas.paragraph(
                lesson.text, inside.row(256, 148), theme.BODY.sized(18).tinted("#d8d4f5"), CENTRE
            )
