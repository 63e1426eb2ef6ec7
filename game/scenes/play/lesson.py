"""A short playable lesson, with the device in hand."""

from collections import defaultdict
from collections.abc import Callable

from game.arcade.play.match import rehearsal
from game.arcade.play.seats import Seat
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input import actions
from game.engine.input.actions import Action, Button
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.board.host import Host
from game.scenes.play.match_screen import MatchScreen, context_for
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet, Exercise
from game.ui import theme
from game.ui.prompts import Prompt, symbol_for
from game.ui.shapes import draw_pips, outline
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Widget


class Lesson(MatchScreen):
    focus_follows_pointer = False

    def __init__(self, app: App, cabinet: Cabinet, then: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, cabinet)
        self.exercises = cabinet.screens().exercises(app.word_book.lexicon.language)
        self.number = 0
        self._cabinet = cabinet
        self._then = then
        self._verdict = Timer(self.stage.timeline, 1.3, is_motion=False)
        self._is_judged = False
        self._inside = cabinet.screens().lesson_box.inset(20, 16)
        self._is_wide = self._inside.w > self._inside.h
        foot = self._inside.row(self._inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT)
        self.add_button("skip", foot.column(-140, 140) if self._is_wide else foot, tr("Skip"), self.go_back)
        self.paint(cabinet.timber)
        self._begin()

    def resume(self) -> None:
        super().resume()
        self.focus = None  # the cursor belongs to the board

    def go_back(self) -> None:
        self.app.roster.note_lesson(self._cabinet.game)
        super().go_back()
        self._then()

    def on_action(self, action: Action) -> None:
        """The pointer reaches both the board and Skip. Of the buttons, only Pause is the lesson's."""
        button = action.button if isinstance(action, actions.Press) else None
        if button in (None, Button.PAUSE):
            super().on_action(action)
        if button is not Button.PAUSE and not self._is_judged:
            self.hud.handle(action)

    def update(self) -> None:
        super().update()
        if not self._is_judged and (self._scored() or self.match.session.turn >= self._exercise.moves):
            self._is_judged = True
            self._verdict.start()
        elif self._is_judged and not self._verdict.is_running:
            if self._has_passed() and self.number + 1 == len(self.exercises):
                self.go_back()
                return
            if self._has_passed():
                self.number += 1
            self._begin()
            self.appear()

    @property
    def _exercise(self) -> Exercise:
        return self.exercises[self.number]

    def _scored(self) -> list[str]:
        return [each.word for each in self.hud.host.words_played()]

    def _has_passed(self) -> bool:
        return self._exercise.word in self._scored()

    def prompts(self) -> list[Prompt]:
        return [*self.hud.own_prompts()[:3], Prompt(Button.PAUSE, tr("Skip the lesson"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        box, inside, exercise = self._cabinet.screens().lesson_box, self._inside, self._exercise
        if canvas.is_high_contrast:
            canvas.draw(outline(box, 20, self.accent, 2, fill=theme.NIGHT), box.centre)
        else:
            self._cabinet.draw_panel(canvas, box.inset(-4))
        heading = exercise.heading
        if self._is_judged:
            heading = tr("Well done!") if self._has_passed() else tr("Try {word}", word=exercise.word.upper())
        elif not self.hud.view.dealing.is_running:
            self._point_out(canvas)
        pick, submit = (
            symbol_for(each, self.device, self.stage.input) for each in (Button.PICK, Button.SUBMIT)
        )
        how = tr(exercise.how[self.device], pick=pick.name, submit=submit.name, word=exercise.word.upper())
        bold = theme.LABEL.tinted(theme.GOLD)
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
        orders: dict[Box, list[str]] = defaultdict(list)
        for order, target in enumerate(self.hud.targets_for(self._exercise.answer), start=1):
            if target.box != target.widget.box:
                orders[target.box].append(str(order))
        for box in orders:
            # The dark casing shows it on pale tiles, and lies outside, clear of a tile's value.
            for reach, colour in ((5, theme.NIGHT), (1, theme.NIGHT), (3, theme.HINT)):
                canvas.draw(outline(box.inset(-reach), box.w * 0.16 + reach, colour, 4), box.centre)
        for box, numbers in orders.items():  # after every marker, so that none hides a neighbour's number
            tag = Box.around((box.right - 2, box.y + 10), 26 * len(numbers), 26)
            canvas.draw(outline(tag, 13, theme.NIGHT, 2, fill=theme.HINT), tag.centre)
            canvas.text(", ".join(numbers), tag, theme.NOTE.tinted(theme.DARK), CENTRE)

    def _begin(self) -> None:
        exercise = self._exercise
        match = rehearsal(self._cabinet.game, exercise.state, [Seat()])
        host = Host(context_for(self.app, match), tr("Lesson"))
        host.covered = self._cabinet.screens().lesson_box
        self.hud = self._cabinet.screens().hud(host)
        controls, targets = self.hud.controls, self.hud.targets_for(exercise.answer)
        needed = [target.widget for target in targets]
        controls.widgets = [each for each in controls.widgets if each in needed or self._is_of_use(each)]
        if isinstance(board := targets[0].widget, Grid):  # so that the lesson is not spent on travel
            board.cursor = board.cells.index(targets[0].box)
        self.hud.view.resume()
        self._is_judged = False

    def _is_of_use(self, widget: Widget) -> bool:
        is_covered = self._cabinet.screens().lesson_box.holds(widget.box.centre)
        return not (is_covered or isinstance(widget, PushButton) or widget.panel == "buttons")
