"""The panels that the cube games share: the Word Display, the clock, and the words played."""

from collections.abc import Hashable

from game.arcade.seats import Seat
from game.core.rules import TICKS_PER_SECOND, Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Text
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.cubes.board import Path
from game.modes.cubes.rules import State
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.gauges import WORD_STYLE, WordDisplay, draw_clock
from game.modes.cubes.screen.view import CubeView
from game.scenes.board.host import Host
from game.scenes.board.hud import LAST_SECONDS, Hud
from game.ui import theme
from game.ui.shapes import draw_panel
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import WordList, WordRow

TRAY = Box(384, 124, 512, 512)
DISPLAY = Box(385, 24, 510, 66)
MESSAGE = Box(384, 94, 512, 26)
CLOCK_PANEL = Box(40, 124, 304, 326)
BUTTON_ROW = Box(40, 468, 304, BUTTON_HEIGHT)
WORDS_PANEL = Box(936, 124, 304, 512)


class CubeHud(Hud[State, CubeControls]):
    view_type = CubeView
    goal_box = Box(84, 402, 216, 32)
    word_rows = WORDS_PANEL.inset(16, 0).row(76, 432)

    def __init__(self, host: Host) -> None:
        super().__init__(host, self.view_type(host.context, TRAY))
        controls, add = self.controls, self.controls.add_button
        controls.widgets.append(
            WordDisplay(DISPLAY, controls.chain, self.accent, controls.shake, controls.clear)
        )
        submit, clear = BUTTON_ROW.columns(2, 12)
        self._submit = add(
            "submit", submit, tr(controls.submit_label), controls.submit, primary=True, panel="buttons"
        )
        add("clear", clear, tr(controls.clear_label), controls.clear, panel="buttons")
        self.add_own_buttons()
        if self.state.seconds is None:
            box = CLOCK_PANEL.inset(62, 0).row(116, BUTTON_HEIGHT)
            add("end", box, tr("End game"), host.ask_to_end, panel="buttons")
        self.words = WordList(self.word_rows, self.accent, host.define)
        controls.widgets.append(self.words)
        self.add_corner_buttons(add_word=Box(914, 30, 128, BUTTON_HEIGHT))
        self._list_words()

    def add_own_buttons(self) -> None:
        """Whatever stands beneath the two buttons."""

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*map(self.controls.board.target, attempt), self._submit.target]

    def react(self, seat: Seat, played: Played) -> None:
        self._list_words()
        for word in played.words:
            picture = Text(word.upper(), WORD_STYLE.tinted(self.accent), DISPLAY.w)
            self.effects.fly(picture, DISPLAY.centre, self.words.landing)
            if self.state.is_race:
                self.effects.points(tr("+{seconds} s", seconds=len(word)), CLOCK_PANEL.row(40, 60).centre)

    def watched(self) -> Hashable:
        return super().watched(), self._pulse()

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas)
        status, colour = self.status
        canvas.text(status, MESSAGE, theme.NOTE.tinted(colour), CENTRE)
        draw_panel(canvas, CLOCK_PANEL)
        draw_panel(canvas, WORDS_PANEL)
        self._draw_clock(canvas)
        inside = CLOCK_PANEL.inset(16, 0)
        canvas.text(self.shown_score, inside.row(206, 66), theme.DISPLAY, CENTRE)

    def _list_words(self) -> None:
        waiting = [WordRow(word.text, "", "globe", is_dim=True) for word in reversed(self.state.awaited)]
        self.words.show_played(((word.text, word.points) for word in self.state.found), waiting)

    def _is_urgent(self) -> bool:
        return 0 < (self.session.seconds_left or 0) <= LAST_SECONDS

    def _pulse(self) -> float:
        if not self._is_urgent() or self.stage.timeline.has_reduced_motion:
            return 0
        return (1 - self.session.ticks % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 3

    def _draw_clock(self, canvas: Canvas) -> None:
        left, allowed = self.session.seconds_left, self.state.seconds
        if left is None or allowed is None:
            canvas.text(tr("No clock"), CLOCK_PANEL.row(44, 50), theme.TITLE.tinted(self.accent), CENTRE)
            return
        share = left / (60 if self.state.is_race else allowed)
        colour = theme.WARNING if self._is_urgent() else self.accent
        draw_clock(canvas, CLOCK_PANEL.row(24, 162).centre, left, share, colour, self._pulse())
