"""One round: the board in the middle, and a panel for each seat."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from game.activities.versus.devices import device_name
from game.activities.versus.lobby.claiming import ClaimSeats, waiting_seats
from game.activities.versus.lobby.panels import caption_of
from game.activities.versus.match import ContestMatch, Opponent
from game.activities.versus.moods import Reactions
from game.activities.versus.round.panels import SeatPanel, draw_waiting, panel_boxes
from game.activities.versus.round.pause import RoundPause
from game.activities.versus.sitting import Sitting
from game.arcade.play.seats import Seat
from game.core.parts.contest import Contest, Handicap
from game.core.rules import TICKS_PER_SECOND, Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import (
    MOUSE,
    Action,
    Button,
    Device,
    Interrupted,
    PointerPressed,
    Press,
    Source,
)
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.board.controls import BoardContext
from game.scenes.board.hud import LAST_SECONDS
from game.scenes.play.countdown import Countdown
from game.scenes.play.screen import CURTAIN_SECONDS
from game.scenes.shell.screen import ArcadeScreen
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.prompts import Prompt, draw_prompts
from game.ui.shapes import draw_plate

BOARD = Box(372, 116, 536, 536)
SIGN = Box(438, 18, 404, 82)


class RoundScreen(ArcadeScreen):
    focus_follows_pointer = False

    def __init__(self, sitting: Sitting, then: Callable[[Contest[Any]], None]) -> None:
        """`then` is called once the ending has been kept and shown."""
        app, self.cabinet = sitting.app, sitting.app.cabinet(sitting.game)
        super().__init__(app, self.cabinet.accent)
        self.sitting = sitting
        self.scenery = self.cabinet.scenery
        self.match: ContestMatch[Any] = sitting.open_match()
        self.view = self.cabinet.screens().shared_view(
            BoardContext(self.stage, app.settings, self.match, self.accent), BOARD
        )
        self._boxes = panel_boxes(len(sitting.party.entrants))
        self.panels = {
            seat: SeatPanel(self.match, controls, self._boxes[seat.place], self._caption(seat))
            for seat, controls in self.view.controls.items()
        }
        self._reactions = Reactions(self.match)
        self.countdown = Countdown(self.stage, self.accent)
        self.add_button("pause", Box(854, 32, 54, 54), "", lambda: self.pause(MOUSE), icon="pause")
        self._then = then
        self._names = sitting.names
        self._curtain: Timer | None = None
        self.match.listeners.append(self._react)

    @property
    def _is_urgent(self) -> bool:
        left = self.match.seconds_left
        return left is not None and left <= LAST_SECONDS and any(map(self.match.may_move, self.match.seats))

    @property
    def lifts_music(self) -> bool:
        return self._is_urgent

    def pause(self, source: Source | None) -> None:
        seats = self.match.seats if self.sitting.needs_devices else ()
        opener = next((seat for seat in seats if seat.hears(source)), None)
        leave = partial(self._leave, opener) if opener else None
        is_only_a_clock = self.sitting.party.is_passed and not self.match.contest.progress
        finish = self.match.run_out_the_clock if is_only_a_clock else None
        self.open(RoundPause(self.sitting, seats, opener, leave, finish))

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
        if isinstance(action, Interrupted):
            if not (action.is_unplugged and self.sitting.needs_devices):
                self.pause(None)
        elif isinstance(action, Press) and action.button is Button.PAUSE:
            self.pause(action.source)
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
        if not self.match.is_stopped and waiting_seats(self.sitting):
            self.open(ClaimSeats(self.sitting, self._reseat, tr("A controller was unplugged")))
        elif not self.match.is_stopped:
            self._run_clock()
        elif self._curtain is None:
            self._lower_curtain()
        elif not self._curtain.is_running:
            self._then(self.match.contest)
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
            *map(self._reactions.mood_of, self.match.seats),
        )

    def draw_foot(self, canvas: Canvas) -> None:
        """The prompts of the seat in turn, or else of a controller. They must not flicker as people play."""
        people = [each for seat, each in self.view.controls.items() if not isinstance(seat, Opponent)]
        if self.app.notices.showing or not people:
            super().draw_foot(canvas)
            return
        shown = min(
            people, key=lambda each: (not self.match.may_move(each.seat), each.device is not Device.PAD)
        )
        pause = [] if shown.device is Device.MOUSE else [Prompt(Button.PAUSE, tr("Pause"))]
        draw_prompts(canvas, [*shown.prompts(), *pause], self.stage.input, shown.source)

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_sign(canvas)
        for seat, panel in self.panels.items():
            panel.draw(canvas, self._reactions.mood_of(seat))
        party = self.sitting.party
        for place in {*range(len(party.entrants))} - {*party.playing}:
            status = tr("Has played") if place < len(party.legs) else tr("Still to play")
            draw_waiting(
                canvas, self._boxes[place], place, party.entrants[place].face, self._names[place], status
            )
        self.view.draw(canvas)

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.is_on_top:
            self.countdown.draw(canvas, BOARD.centre)

    def _caption(self, seat: Seat) -> str:
        entrant = self.sitting.party.entrants[seat.place]
        handicap, device = entrant.handicap, device_name(self.stage, seat.source)
        parts = [device or caption_of(entrant, "")]
        if handicap.shortest != Handicap().shortest:
            parts.append(tr("{count}+ letters", count=handicap.shortest))
        if handicap.multiplier > 1:
            parts.append(f"×{handicap.multiplier}")
        return " · ".join(filter(None, parts))

    def _leave(self, seat: Seat) -> None:
        self.sitting.give_to_a_rival(seat.place)
        self._start_again()

    def _reseat(self) -> None:
        """Unless a rival has taken over, play goes on with every word still in hand."""
        for seat in self.match.seats:
            seat.source = self.sitting.sources[seat.place]
            self.panels[seat].caption = self._caption(seat)
        if any(seat.source is None and not isinstance(seat, Opponent) for seat in self.match.seats):
            self._start_again()

    def _start_again(self) -> None:
        """From its save, with the seats as they now are."""
        self.app.show_over_menu(RoundScreen(self.sitting, self._then))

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
        if left and left != before and self._is_urgent:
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
        is_urgent = self._is_urgent
        canvas.text(
            headline,
            SIGN.inset(14, 0).row(6, 46),
            style.tinted(theme.WARNING) if is_urgent else style,
            CENTRE,
        )
        rule = tr("Everyone plays this same deal") if self.sitting.party.is_passed else tr(contest.rule)
        canvas.text(rule, SIGN.inset(14, 0).row(52, 22), theme.SMALL.tinted(theme.SOFT), CENTRE)
