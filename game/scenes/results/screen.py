"""What every screen after a game shares: the score, its standing, recent games and the ways on."""

from collections.abc import Mapping
from typing import Generic

from game.core.rules import State
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.scenes.dialogs.sharing import Share
from game.scenes.dialogs.starting import new_game
from game.scenes.results.replay import Replay
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import ordinal, ranked_figure, result_in_words
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_captioned_panel, draw_chart

FIGURES_PANEL = Box(904, 124, 336, 250)
CHART_PANEL = Box(904, 390, 336, 180)
RECENT_GAMES = 12
DAILY = "Daily five"


class ResultsScreen(ArcadeScreen, Generic[State]):
    name = "Results"

    def __init__(self, app: App, session: Session[State], headline: str, back: str = "") -> None:
        self.cabinet = app.cabinet(session.game)
        super().__init__(app, self.cabinet.accent)
        self.session = session
        self._headline = headline
        self._back = back or (DAILY if app.returns_to_hub(session) else "Menu")
        ways = {
            self.cabinet.new_game_label: (154, lambda: new_game(app, session.game)),
            "Same board": (146, lambda: app.play(self.arcade.play_again(session))),
            "Replay": (106, lambda: self.open(Replay(app, session))),
            "Top ten": (112, lambda: self.open(TopTens(app, session, self.name))),
            "Share": (98, lambda: self.open(Share(app, self.accent, [session]))),
            self._back: (122, self.go_back),
        }
        left, first = 402, self._back if self._back == DAILY else self.cabinet.new_game_label
        for label, (width, action) in ways.items():
            button = self.add_button(BOTTOM_ROW.column(left, width), label, action, primary=label == first)
            self.focus = button if label == first else self.focus
            button.is_enabled = label != "Share" or session.number is not None
            left += width + 12
        self._load()

    def resume(self) -> None:
        super().resume()
        self._load()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt("Choose"), self.back_prompt(self._back)]

    def draw_content(self, canvas: Canvas) -> None:
        session, game = self.session, self.session.game
        details = (game.title, game.describe(session.options), session.board_name)
        self.draw_heading(canvas, self._headline, " · ".join(filter(None, details)), width=680)
        score = (
            result_in_words(session) if game.rules.ranks_by_time(session.options) else f"{session.score:,}"
        )
        canvas.text(score, Box(900, 18, 340, 64), theme.DISPLAY, RIGHT)
        standing = Box(420, 34, 820 - 22 - min(canvas.width_of(score, theme.DISPLAY), 340), 32)
        canvas.text(self._standing, standing, theme.LABEL.tinted(self.accent), RIGHT)
        count = len(self._recent)
        inside = draw_captioned_panel(
            canvas, CHART_PANEL, f"YOUR LAST {count} GAMES" if count > 1 else "YOUR GAMES"
        )
        if count > 1:
            draw_chart(canvas, inside, self._recent, self.accent)
        else:
            canvas.paragraph(
                "Play again, and your scores are charted here.", inside.inset(20, 26), theme.SMALL, CENTRE
            )

    def draw_facts(self, canvas: Canvas, facts: Mapping[str, str]) -> None:
        inside, style = (
            draw_captioned_panel(canvas, FIGURES_PANEL, "THIS GAME"),
            theme.BODY.sized(18).tinted(theme.MUTED),
        )
        for index, (label, figure) in enumerate(facts.items()):
            row = inside.row(index * 46, 46)
            canvas.text(label, row, style)
            room = row.w - 12 - canvas.width_of(label, style)
            canvas.text(figure, row.column(-room, room), theme.HEADING.sized(24), RIGHT)

    def _load(self) -> None:
        place, practice = self.arcade.scores.place(self.session), self.session.practice
        standing = (
            f"{ordinal(place)} in the top ten" if place else f"Practice: {practice}" if practice else ""
        )
        self._standing = " · ".join(filter(None, (self._challenge_outcome(), standing)))
        self._recent = self.arcade.sessions.recent_scores(self.session, RECENT_GAMES)

    def _challenge_outcome(self) -> str:
        session, theirs = self.session, self.session.to_beat
        if not theirs:
            return ""
        mine, figure = session.result, ranked_figure(session.game, session.options, theirs)
        has_won = 0 < mine < theirs if session.rules.ranks_by_time(session.options) else mine > theirs
        return (
            f"You beat {figure}!"
            if has_won
            else f"Level with {figure}"
            if mine == theirs
            else f"{figure} stands"
        )
