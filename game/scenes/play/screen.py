"""Playing alone: a match of one seat, from its deal to its results."""

from typing import Any

from game.arcade.match import Match
from game.arcade.seats import Seat
from game.core.session import Session
from game.engine.input.actions import Action, Interrupted
from game.engine.tween import Timer
from game.scenes.play.match_screen import MatchScreen, context_for
from game.scenes.play.solo_host import SoloHost
from game.scenes.play.top_ten_entry import celebrate
from game.scenes.results.summary import results_screen
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.ui.prompts import Prompt
from game.ui.widgets.group import WidgetGroup

# Long enough to read the banner, and for a word still being typed not to land in the name entry.
CURTAIN_SECONDS = 1.3


def screen_for(app: App, session: Session[Any]) -> ArcadeScreen:
    return results_screen(app, session) if session.is_over else PlayScreen(app, session)


class PlayScreen(MatchScreen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        self._cabinet = app.cabinet(session.game)
        super().__init__(app, self._cabinet.accent)
        self.session = session
        match = Match(session, [Seat()], app.word_book.lexicon, app.recorder)
        match.veto = app.word_book.veto
        self.hud = self._cabinet.hud(SoloHost(self, context_for(app, match)))
        self._curtain: Timer | None = None

    @property
    def cursor_group(self) -> WidgetGroup:
        controls: WidgetGroup = self.hud.controls
        return controls

    def on_action(self, action: Action) -> None:
        if isinstance(action, Interrupted):
            self.hud.host.pause()
        elif not self.match.is_stopped:
            self.hud.handle(action)

    def update(self) -> None:
        super().update()
        if not self.match.has_result:
            self.run_clock()
        elif self._curtain is None:
            self._lower_curtain()
        elif not self._curtain.is_running:
            self._show_result()

    def prompts(self) -> list[Prompt]:
        return self.hud.prompts()

    def _lower_curtain(self) -> None:
        is_over = self.session.is_over
        banner = self._cabinet.headline(self.session) if is_over else self.hud.milestone()
        self._curtain = Timer(self.stage.timeline, CURTAIN_SECONDS, is_motion=False).start()
        self.hud.effects.banner(banner, self.hud.view.banner_at, self.accent, CURTAIN_SECONDS)
        self.stage.audio.play("finish" if is_over else "level")

    def _show_result(self) -> None:
        effects = self.hud.effects
        if self.session.is_over:
            screen = results_screen(self.app, self.session)
            self.app.show(screen, self.session)
            effects = screen.effects
        if not self.match.was_ranked and celebrate(self.app, self.session):
            effects.confetti()
        self._curtain = None
        self.match.carry_on()
