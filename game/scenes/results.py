"""What the results of every game share: the score, its place, recent games and the ways on."""

from typing import Generic

from game.core.rules import State
from game.core.session import Session
from game.engine.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.scenes.app import App
from game.scenes.base import BOTTOM_ROW, ArcadeScreen
from game.scenes.starting import new_game
from game.scenes.top_tens import TopTens
from game.scenes.word_list import WordList, WordRow
from game.scenes.wording import clock_face, ordinal, score_in_words
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_chart, draw_panel

LEFT_PANEL = Box(40, 124, 370, 526)
MIDDLE_PANEL = Box(442, 124, 430, 446)
FIGURES_PANEL = Box(904, 124, 336, 250)
CHART_PANEL = Box(904, 390, 336, 180)
RECENT_GAMES = 12


class ResultsScreen(ArcadeScreen, Generic[State]):
    name = "Results"

    def __init__(self, app: App, session: Session[State], headline: str, back: str = "Menu") -> None:
        cabinet = app.cabinet(session.game)
        super().__init__(app, cabinet.accent)
        self.session = session
        self._headline = headline
        self._back = back
        self._standing = ""
        self.facts: dict[str, str] = {}
        self._recent: list[int] = []
        row = BOTTOM_ROW
        self.add_button(
            row.column(402, 240), cabinet.new_game_label, lambda: new_game(app, session.game), primary=True
        )
        self.add_button(row.column(658, 174), "Same board", lambda: app.play(self.arcade.play_again(session)))
        self.add_button(row.column(864, 160), "Top ten", lambda: self.open(TopTens(app, session, self.name)))
        self.add_button(row.column(1040, 160), back, self.go_back)
        self._load()

    def resume(self) -> None:
        super().resume()
        self._load()

    def prompts(self) -> list[Prompt]:
        return [self.choose_prompt("Choose"), self.back_prompt(self._back)]

    def draw_content(self, canvas: Canvas) -> None:
        game = self.session.game
        details = (game.title, game.describe(self.session.options), self.session.board_name)
        self.draw_heading(canvas, self._headline, " · ".join(filter(None, details)), width=560)
        score = f"{self.session.score:,}"
        if game.rules.ranks_by_time(self.session.options):
            time = self.session.ranked_value
            score = clock_face(time) if time else score_in_words(self.session)
        canvas.text(score, Box(900, 22, 340, 64), theme.DISPLAY, RIGHT)
        standing = Box(600, 40, 640 - 22 - min(canvas.width_of(score, theme.DISPLAY), 340), 32)
        canvas.text(self._standing, standing, theme.LABEL.tinted(self.accent), RIGHT)
        self._draw_recent(canvas)
        if self.facts:
            inside = draw_captioned_panel(canvas, FIGURES_PANEL, "THIS GAME")
            for index, (label, figure) in enumerate(self.facts.items()):
                row = inside.row(index * 46, 46)
                canvas.text(label, row, theme.BODY.sized(18).tinted(theme.MUTED))
                room = row.w - 12 - canvas.width_of(label, theme.BODY.sized(18))
                canvas.text(figure, row.column(-room, room), theme.HEADING.sized(24), RIGHT)

    def _load(self) -> None:
        place, practice = self.arcade.scores.place(self.session), self.session.practice
        self._standing = (
            f"{ordinal(place)} in the top ten" if place else f"Practice: {practice}" if practice else ""
        )
        self._recent = self.arcade.sessions.recent_scores(self.session, RECENT_GAMES)

    def _draw_recent(self, canvas: Canvas) -> None:
        inside = draw_captioned_panel(
            canvas,
            CHART_PANEL,
            f"YOUR LAST {len(self._recent)} GAMES" if len(self._recent) > 1 else "YOUR GAMES",
        )
        if len(self._recent) > 1:
            draw_chart(canvas, inside, self._recent, self.accent)
        else:
            canvas.paragraph(
                "Play again, and your scores are charted here.", inside.inset(20, 30), theme.SMALL, CENTRE
            )


class WordResults(ResultsScreen[State]):
    """The words of a game, the best first."""

    def __init__(self, app: App, session: Session[State], headline: str, facts: dict[str, str]) -> None:
        super().__init__(app, session, headline)
        self.facts = facts
        self._art = app.cabinet(session.game).art
        words = WordList(MIDDLE_PANEL.inset(18, 0).row(58, 360), self.accent)
        played = sorted(self.arcade.sessions.words(session), key=lambda each: -each.points)
        words.show([WordRow(each.word, f"{each.points:,}" if each.points else "") for each in played])
        self.widgets.append(words)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_panel(canvas, LEFT_PANEL)
        self._art.draw(canvas, LEFT_PANEL.centre, 88)
        draw_captioned_panel(canvas, MIDDLE_PANEL, "YOUR WORDS")


def draw_captioned_panel(canvas: Canvas, box: Box, caption: str) -> Box:
    """Returns the room beneath the caption."""
    draw_panel(canvas, box)
    inside = box.inset(24, 14)
    canvas.text(caption, inside.row(0, 28), theme.CAPTION)
    return inside.row(34, inside.h - 34)
