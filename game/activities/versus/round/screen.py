"""One round: the board in the middle, and a panel for each seat."""

from collections.abc import Callable, Hashable
from typing import Any

from game.activities.versus.match import ContestMatch, Opponent
from game.activities.versus.round.panels import SeatPanel, panel_boxes
from game.activities.versus.sitting import Sitting
from game.arcade.seats import Seat
from game.core.jobs import Job
from game.core.rules import TICKS_PER_SECOND, Played, Scored
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import MOUSE, Action, Button, Interrupted, PointerPressed, Press
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.board.controls import BoardContext
from game.scenes.board.hud import LAST_SECONDS
from game.scenes.play.countdown import Countdown
from game.scenes.play.screen import CURTAIN_SECONDS
from game.scenes.shell.screen import ArcadeScreen
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate

BOARD = Box(372, 116, 536, 536)
SIGN = Box(438, 18, 404, 82)


class RoundScreen(ArcadeScreen):
    focus_follows_pointer = False

    def __init__(self, sitting: Sitting, reveal: Callable[[Job[Scored | None]], None]) -> None:
        """`reveal` is called once the result is kept, with the search for the best word missed."""
        app, self.cabinet = sitting.app, sitting.app.cabinet(sitting.game)
        super().__init__(app, self.cabinet.accent)
        self.sitting = sitting
        self.match: ContestMatch[Any] = sitting.open_match()
        self.view = self.cabinet.shared_view(
            BoardContext(self.stage, app.settings, self.match, self.accent), BOARD
        )
        boxes = panel_boxes(len(self.match.seats))
        self.panels = {
            seat: SeatPanel(self.match, controls, box)
            for (seat, controls), box in zip(self.view.controls.items(), boxes, strict=True)
        }
        self.countdown = Countdown(self.stage, self.accent)
        self.add_button("pause", Box(854, 32, 54, 54), "", self.pause, icon="pause")
        self._reveal = reveal
        self._curtain: Timer | None = None
        self.match.listeners.append(self._react)

    def pause(self) -> None:
        self.go_back()

    def resume(self) -> None:
        super().resume()
        self.focus = None  # the cursors are the seats'
        self.app.apply_settings(self.cabinet)
        self.view.resume()
        self.stage.input.keep_pointer(any(seat.source == MOUSE for seat in self.match.seats))
        if self.match.is_timed and not self.match.is_stopped:
            self.countdown.timer.start()
            self.view.is_covered = True

    def suspend(self) -> None:
        super().suspend()
        self.view.suspend()
        self.stage.input.keep_pointer(False)
        if not self.match.is_stopped:
            self.sitting.keep_clock(self.match.contest.ticks)

    def on_action(self, action: Action) -> None:
        if self.match.is_stopped:
            return
        if isinstance(action, Interrupted) or (isinstance(action, Press) and action.button is Button.PAUSE):
            self.pause()
        elif isinstance(action, PointerPressed) and self._is_on_own_word(action):
            self.view.handle(Press(Button.SUBMIT, source=MOUSE))
        elif not self.countdown.timer.is_running:
            self.view.handle(action)
        if action.source == MOUSE and not isinstance(action, Press):
            super().on_action(action)

    def update(self) -> None:
        super().update()
        self.countdown.update()
        self.view.is_covered = self.countdown.timer.is_running
        if not self.match.is_stopped:
            self._run_clock()
        elif self._curtain is None:
            self._lower_curtain()
        elif not self._curtain.is_running:
            self._reveal(self.match.contest.best_missed(self.match.lexicon))
        for seat, controls in self.view.controls.items():
            controls.update()
            if isinstance(seat, Opponent):
                controls.act_out(seat.attempt if seat.acted else None, seat.acted)

    def work(self) -> bool:
        return self.view.work()

    def watched(self) -> Hashable:
        acting = [seat.acted for seat in self.match.seats if isinstance(seat, Opponent)]
        return (
            super().watched(),
            self.match.session.turn,
            self.match.seconds_left,
            self.view.is_covered,
            *acting,
        )

    def prompts(self) -> list[Prompt]:
        """Those of the seat whose device was used last."""
        people = [seat for seat in self.match.seats if seat.hears(self.stage.input.last_used)]
        own = self.view.controls[people[0]].prompts() if people else []
        return [*own, Prompt(Button.PAUSE, tr("Pause"))]

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_sign(canvas)
        for panel in self.panels.values():
            panel.draw(canvas)
        self.view.draw(canvas)

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.is_on_top:
            self.countdown.draw(canvas, BOARD.centre)

    def _is_on_own_word(self, click: PointerPressed) -> bool:
        """The mouse has no Submit button but that."""
        return any(
            seat.hears(MOUSE) and panel.controls.word_in_hand and panel.well.holds(click.at)
            for seat, panel in self.panels.items()
        )

    def _react(self, seat: Seat, played: Played) -> None:
        if played.words:
            self.panels[seat].cheer()

    def _run_clock(self) -> None:
        if self.countdown.timer.is_running or self.view.dealing.is_running:
            return
        before = self.match.seconds_left
        self.match.tick()
        left = self.match.seconds_left
        if left and left != before and left <= LAST_SECONDS:
            self.stage.audio.play("tick")
        if left and self.match.contest.ticks % TICKS_PER_SECOND == 0:
            self.sitting.keep_clock(self.match.contest.ticks)

    def _lower_curtain(self) -> None:
        self.sitting.keep_ending(self.match.contest)
        self._curtain = Timer(self.stage.timeline, CURTAIN_SECONDS, is_motion=False).start()
        banner = tr("Time!") if self.match.seconds_left == 0 else tr("That's all!")
        self.effects.banner(banner, BOARD.centre, self.accent, CURTAIN_SECONDS)
        self.stage.audio.play("finish")

    def _draw_sign(self, canvas: Canvas) -> None:
        contest, left = self.match.contest, self.match.seconds_left
        draw_plate(canvas, SIGN, 22, theme.PANEL)
        headline = "  ·  ".join(filter(None, (contest.progress, "" if left is None else clock_face(left))))
        style = theme.TITLE.sized(28 if contest.progress else 42)._replace(fixed_digits=True)
        is_urgent = left is not None and left <= LAST_SECONDS
        canvas.text(
            headline,
            SIGN.inset(14, 0).row(6, 46),
            style.tinted(theme.WARNING) if is_urgent else style,
            CENTRE,
        )
        canvas.text(tr(contest.rule), SIGN.inset(14, 0).row(52, 22), theme.SMALL.tinted(theme.SOFT), CENTRE)
