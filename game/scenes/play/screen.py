"""Playing alone: a match of one seat, from its deal to its results."""

from collections.abc import Hashable
from typing import Any

from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Button, Interrupted, PointerPressed, Press, Step, Typed
from game.engine.tween import Timer
from game.i18n import N_, tr
from game.scenes.dialogs.pause_menu import why_paused
from game.scenes.play.countdown import Countdown
from game.scenes.play.lesson import Lesson
from game.scenes.play.match_screen import MatchScreen, context_for
from game.scenes.play.solo_host import SoloHost
from game.scenes.results.celebration import celebrate, cheer_medal
from game.scenes.results.race_result import RaceResult
from game.scenes.results.screen import ResultsScreen
from game.scenes.results.summary import results_screen
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.ui.emblems import MEDAL_COLOURS, Mood, face
from game.ui.prompts import Prompt
from game.ui.widgets.group import WidgetGroup

CURTAIN_SECONDS = 1.3  # long enough to read the banner


def screen_for(app: App, session: Session[Any], with_lesson: bool) -> ArcadeScreen:
    if with_lesson:
        return Lesson(app, app.cabinet(session.game), then=lambda: _after_the_lesson(app, session))
    return results_screen(app, session) if session.is_over else PlayScreen(app, session)


def _after_the_lesson(app: App, session: Session[Any]) -> None:
    """A clock waits until the player is ready, as this may be the day's one try."""
    screen = PlayScreen(app, session)
    app.show(screen, session)
    if session.seconds_left is not None:
        screen.host.pause(tr("Ready? The real game is against the clock"))


class PlayScreen(MatchScreen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        self._cabinet = app.cabinet(session.game)
        super().__init__(app, self._cabinet)
        self.session = session
        match = Match(session, [Seat()], app.word_book.lexicon, app.recorder)
        match.veto = app.word_book.veto
        self.host = SoloHost(self, context_for(app, match))
        self.hud = self._cabinet.screens().hud(self.host)
        self.countdown = Countdown(self.stage, self.accent)
        self._just_opened = Timer(self.stage.timeline, 0.3, is_motion=False).start()
        self._curtain: Timer | None = None
        self._results: ResultsScreen | None = None  # made behind the curtain
        self._best_medal = session.medal
        self._result_on_arrival = session.result
        self.host.context.jobs.start(
            "medals", app.records.set_medals(session), self._note_medal_held, is_urgent=True
        )

    def resume(self) -> None:
        super().resume()
        if self.session.seconds_left and not self.match.has_result:
            self.countdown.timer.start()
            self.hud.view.is_covered = True

    def suspend(self) -> None:
        super().suspend()
        self._results = None  # the settings may change

    def work(self) -> bool:
        """The coach reviews the game while its ending is announced, and so has something to show at once."""
        if super().work():
            return True
        if not (self._curtain and self.session.is_over and self.is_on_top):
            return False
        if self._results:
            return self._results.jobs.step()
        self._results = results_screen(self.app, self.session)
        return True

    @property
    def cursor_group(self) -> WidgetGroup:
        controls: WidgetGroup = self.hud.controls
        return controls

    def on_action(self, action: Action) -> None:
        if isinstance(action, Interrupted):
            self.host.pause(why_paused(action))
        elif not (self.match.is_stopped or self._is_a_double_press(action)):
            if isinstance(action, Press | Step | Typed | PointerPressed):
                self.countdown.timer.stop()
                self._just_opened.stop()
            self.hud.handle(action)

    def update(self) -> None:
        super().update()
        self.countdown.update()
        self.hud.view.is_covered = self.countdown.timer.is_running
        if self.session.medal > self._best_medal and not self.match.has_result:
            self._pass_a_rival()
        if not self.match.has_result:
            if not self.countdown.timer.is_running:
                self.run_clock()
        elif self._curtain is None:
            self._lower_curtain()
        elif not self._curtain.is_running:
            self._show_result()

    def prompts(self) -> list[Prompt]:
        return self.hud.prompts()

    def watched(self) -> Hashable:
        return super().watched(), self.hud.view.is_covered

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.is_on_top:
            self.countdown.draw(canvas, self.hud.view.banner_at)

    def _note_medal_held(self, _: None) -> None:
        """One that was won before the game was resumed is no news."""
        if medals := self.session.medals:
            self._best_medal = max(self._best_medal, medals.won_by(self._result_on_arrival))

    def _is_a_double_press(self, action: Action) -> bool:
        """Enter continues a game from the hall, and here it may skip a turn or mark a tile."""
        return isinstance(action, Press) and action.button is Button.SUBMIT and self._just_opened.is_running

    def _pass_a_rival(self) -> None:
        self._best_medal = medal = self.session.medal
        medals = self.session.medals
        is_level = medals and self.session.result == medals.needed_for(medal)
        wording = N_("{medal}! Level with {rival}") if is_level else N_("{medal}! {rival} is beaten")
        news = tr(wording, medal=medal.label, rival=tr(medal.rival.name))
        self.hud.controls.say(news, MEDAL_COLOURS[medal])
        self.hud.effects.award(medal, self.hud.goal_box.column(0, self.hud.goal_box.h).centre)
        self.hud.effects.cameo(
            face(medal.rival.id, 72, Mood.DISMAYED), self.hud.goal_box.column(-48, 48).centre
        )
        cheer_medal(self.app, self.hud.effects, medal, self.hud.goal_box.centre)

    def _lower_curtain(self) -> None:
        is_over = self.session.is_over
        banner = self._cabinet.screens().headline(self.session) if is_over else self.hud.milestone()
        self._curtain = Timer(self.stage.timeline, CURTAIN_SECONDS, is_motion=False).start()
        self.hud.effects.banner(banner, self.hud.view.banner_at, self.accent, CURTAIN_SECONDS)
        self.stage.audio.play("finish" if is_over else "level")

    def _show_result(self) -> None:
        if self.session.is_over:
            screen = self._results or results_screen(self.app, self.session)
            screen.follow_play()
            self.app.show(screen, self.session)
        else:
            celebrate(self.app, self.hud.effects, self.session, self.hud.goal_box.centre)
        if self.session.ghost and not self.match.was_ranked:
            self.open(RaceResult(self.app, self.session, self.session.ghost, follows_play=True))
        self._curtain = None
        self.match.carry_on()
