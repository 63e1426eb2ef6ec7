"""A short playable lesson, with the device in hand."""

from collections import defaultdict
from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input import actions
from game.engine.input.actions import Action, Button
from game.engine.tween import Timer
from game.scenes.sandbox import Sandbox
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.ui import theme
from game.ui.prompts import Prompt, symbol_for
from game.ui.shapes import draw_marker, draw_pips, draw_plate
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton
from game.ui.widgets.widget import Widget

HOW_BUTTONS = (Button.PICK, Button.SUBMIT)


class Lesson(Sandbox):
    focus_follows_pointer = False

    def __init__(self, app: App, cabinet: Cabinet, then: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, cabinet.accent, is_for_a_bot=False)
        self.exercises = cabinet.exercises()
        self.number = 0
        self._cabinet = cabinet
        self._then = then
        self._verdict = Timer(self.stage.timeline, 1.3, is_motion=False)
        self._is_judged = False
        self._inside = cabinet.lesson_box.inset(20, 16)
        self._is_wide = self._inside.w > self._inside.h
        foot = self._inside.row(self._inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT)
        self.add_button(foot.column(-140, 140) if self._is_wide else foot, "Skip", self.go_back)
        self.arcade.players.note_lesson(self.arcade.player, cabinet.game)
        self._begin()

    def resume(self) -> None:
        super().resume()
        self.focus = None  # the cursor belongs to the board

    def go_back(self) -> None:
        self.leave()
        self._then()

    def handle(self, action: Action) -> None:
        button = action.button if isinstance(action, actions.Press) else None
        if button in (Button.PAUSE, Button.FULLSCREEN) or button is None:
            super().handle(action)
        if self.play and not self._is_judged and button not in (Button.PAUSE, Button.FULLSCREEN):
            self.play.handle(action)

    def update(self) -> None:
        super().update()
        if self.play is None:
            return
        self.play.session.ticks = 0
        if self.play.session.turn and not self._is_judged:
            self._is_judged = True
            self._verdict.start()
        elif self._is_judged and not self._verdict.is_running:
            self.number += self.play.session.score > 0
            if self.number < len(self.exercises):
                self._begin()
            else:
                self.go_back()

    def prompts(self) -> list[Prompt]:
        play = self.play
        own = [each for each in play.prompts() if each not in play.common_prompts()] if play else []
        return [*own[:3], Prompt(Button.PAUSE, "Skip the lesson")]

    def draw_content(self, canvas: Canvas) -> None:
        if self.play is None:
            return
        box, inside, exercise = self._cabinet.lesson_box, self._inside, self.exercises[self.number]
        top = theme.blend(theme.DARK, self.accent, 0.3)
        canvas.draw(sprite("card", box.w + 4, box.h + 4, top=top, rim=self.accent), box.centre)
        heading = exercise.heading
        if self._is_judged:
            heading = "Well done!" if self.play.session.score else "Not quite. Again!"
        elif not self.play.dealing.is_running:
            self._point_out(canvas)
        names = {each.name: symbol_for(each, self.device, self.stage.input).name for each in HOW_BUTTONS}
        how, bold = exercise.how[self.device].format(**names), theme.LABEL.tinted(theme.GOLD)
        if self._is_wide:
            canvas.text(heading, inside.row(0, 32), theme.HEADING.tinted(self.accent))
            canvas.paragraph(exercise.text, inside.row(36, 52), theme.BODY.sized(18))
            canvas.paragraph(how, inside.row(90, inside.h - 90).column(0, inside.w - 150), bold.sized(17))
        else:
            draw_pips(canvas, inside.row(8, 8), self.number + 1, len(self.exercises), self.accent)
            canvas.text(heading, inside.row(34, 40), theme.HEADING.tinted(self.accent))
            used = canvas.paragraph(exercise.text, inside.row(86, 170), theme.BODY)
            canvas.paragraph(how, inside.row(104 + used, 150), bold)

    def _point_out(self, canvas: Canvas) -> None:
        """Number the cells of the answer, in the order to choose them."""
        assert self.play is not None
        orders: dict[Box, list[str]] = defaultdict(list)
        for order, target in enumerate(self.play.targets_for(self.exercises[self.number].answer), start=1):
            if target.box != target.widget.box:
                orders[target.box].append(str(order))
        for box, numbers in orders.items():
            draw_marker(canvas, box.inset(-2), box.w * 0.2, theme.GOLD)
            tag = Box.around((box.right - 6, box.y + 2), 26 * len(numbers), 26)
            draw_plate(canvas, tag, 13, theme.GOLD)
            canvas.text(", ".join(numbers), tag, theme.NOTE.tinted(theme.DARK), CENTRE)

    def _begin(self) -> None:
        exercise = self.exercises[self.number]
        play = self.set_up(self._cabinet, exercise.state, "Lesson")
        needed = [target.widget for target in play.targets_for(exercise.answer)]
        play.widgets = [each for each in play.widgets if each in needed or not _is_a_distraction(each)]
        self._is_judged = False


def _is_a_distraction(widget: Widget) -> bool:
    return isinstance(widget, PushButton) or widget.panel == "buttons"
