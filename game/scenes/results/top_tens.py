"""Every game's top tens."""

from functools import cache
from typing import Any

from game.core.options import Options
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.dialogs.starting import new_game
from game.scenes.results.score_table import ScoreTable
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.storage.tables.scores import PLACES
from game.ui import ranks, theme
from game.ui.emblems import Mood, medal
from game.ui.figures import draw_figure, draw_podium_step
from game.ui.furniture import draw_monitor
from game.ui.prompts import Prompt
from game.ui.shapes import outline
from game.ui.tiles import Skin
from game.ui.widgets.buttons import Stepper, Tabs

SIDE = Box(40, 124, 340, 448)
SCORES = Box(400, 124, 840, 448)
PODIUM = Box(560, 486, 520, 96)
STEPS = ((1, 96), (0, 76), (2, 62))  # the column and height of each, from first place


def _skin_of(accent: str) -> Skin:
    return Skin(theme.lighter(accent, 0.45), accent, theme.darker(accent, 0.35), theme.DARK)


class TopTens(ArcadeScreen):
    tabs: Tabs

    def __init__(self, app: App, just_played: Session[Any] | None = None, back: str = "") -> None:
        super().__init__(app)
        self._just_played = just_played
        self._face_of = cache(app.roster.face_of)
        titles = {game.id: game.title for game in app.games}
        chosen = app.games.index(just_played.game) if just_played else 0
        self.tabs = Tabs(self.stage, Box(400, 40, 840, 46), titles, self._show_game, chosen)
        self._scores = ScoreTable(app, self.jobs, SCORES.inset(18, 0).row(44, 390))
        self._tables: list[Options] = []
        self._table = 0
        self._table_names: list[str] = []
        self._stepper = Stepper(
            self.stage,
            "options",
            SIDE.inset(18, 14).row(364, 48),
            "",
            self._table_names,
            lambda: self._table,
            self._show_table,
        )
        orders = (tr("By score"), tr("By share of gold"))
        order = Stepper(
            self.stage,
            "order",
            SIDE.inset(18, 14).row(310, 48),
            "",
            orders,
            lambda: int(self._scores.by_share_of_gold),
            self._order_by,
        )
        self.widgets += [self.tabs, self._scores, order]
        self._start = self.add_button(
            "new-game", BOTTOM_ROW.column(360, 840), "", lambda: new_game(app, self._cabinet.game)
        )
        self.focus = self.add_button("back", BOTTOM_ROW.column(0, 340), back or tr("Back"), self.go_back)
        self._show_game()

    def prompts(self) -> list[Prompt]:
        choose = self.choose_prompt(tr("Race this game") if self.focus is self._scores else tr("Choose"))
        return [choose, self.back_prompt(tr("Back"))]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Top tens"), tr("Choose a row to race its ghost"))
        skin = _skin_of(self.accent)
        draw_monitor(canvas, SIDE, "", skin)
        spare_rows = PLACES - self._scores.places_shown
        draw_monitor(canvas, SCORES.row(0, SCORES.h - spare_rows * self._scores.row_box(0).h), "", skin)
        if spare_rows:
            self._draw_podium(canvas)
        if not canvas.is_high_contrast:
            for socket in SCORES.inset(28, 0).row(0, 36).columns(20):
                canvas.draw(sprite("bulb", 34, 34, colour=theme.GOLD), socket.centre)
        self._draw_picture(canvas, SIDE.inset(22, 0).row(56, 252))
        title = theme.HEADING.tinted(self.accent if canvas.is_high_contrast else skin.ink)
        canvas.text(self._cabinet.game.title, SIDE.inset(24, 0).row(3, 34), title, CENTRE)
        if len(self._tables) == 1:
            canvas.text(self._table_names[0], self._stepper.box, theme.BODY.tinted(theme.SOFT), CENTRE)

    def _draw_picture(self, canvas: Canvas, frame: Box) -> None:
        """The game in its place, and a cup to play for."""
        if not canvas.is_high_contrast:
            canvas.draw(self._cabinet.glimpse(frame.w - 4, frame.h - 4), frame.centre)
        canvas.draw(outline(frame, 8, self.accent, 4), frame.centre)
        self._cabinet.art.draw(canvas, frame.centre, 56)
        canvas.draw(sprite("trophies/cup", 76, 76), (frame.right - 30, frame.bottom - 24))

    def _draw_podium(self, canvas: Canvas) -> None:
        """On the floor, beneath a short table. A medal waits on each step that is still free."""
        scores = [score for _, score in self._scores.items]
        for place, (column, height) in enumerate(STEPS):
            step, skin = (
                PODIUM.columns(3)[column].row(PODIUM.h - height, height),
                _skin_of(ranks.PODIUM[place]),
            )
            draw_podium_step(canvas, step, skin)
            canvas.text(str(place + 1), step.row(20, height - 20), theme.TITLE.tinted(skin.ink), CENTRE)
            x = step.centre[0]
            if place < len(scores):
                face = self._face_of(scores[place].name)
                draw_figure(
                    canvas, (x, step.y + 4), 84, face, self.accent, mood=Mood.PLEASED, is_cheering=not place
                )
            else:
                canvas.draw(medal(len(STEPS) - place, 96), (x, step.y - 48))
        for x in (PODIUM.x - 70, PODIUM.right + 70):
            canvas.draw(sprite("trophy", 130, 130), (x, PODIUM.bottom - 62))

    def _show_game(self) -> None:
        self._cabinet = self.app.cabinets[self.tabs.chosen]
        game, played = self._cabinet.game, self._just_played
        self.accent = self._cabinet.accent
        self._start.label = tr(self._cabinet.new_game_label)
        first = played.options if played and played.game is game else self.app.settings.options_for(game)
        ranked = self.app.records.ranked_options(game)
        self._tables = [first, *(each for each in ranked if each != first)]
        if first not in ranked and not (played and played.game is game):
            self._tables = [*ranked, first]  # open on a table that has scores
        self._table_names[:] = [game.describe(options) or tr("Standard") for options in self._tables]
        self.widgets = [each for each in self.widgets if each is not self._stepper]
        if len(self._tables) > 1:
            self.widgets.append(self._stepper)
        self._show_table(0)
        if self.focus not in self.widgets or not self.focus.is_focusable:
            self.focus = self.tabs

    def _order_by(self, choice: int) -> None:
        self._scores.by_share_of_gold = bool(choice)
        self._show_table(self._table)

    def _show_table(self, index: int) -> None:
        self._table = index
        self._scores.load(
            self._cabinet, self._tables[index], self._just_played.id if self._just_played else None
        )
        self._scores.places_shown = PLACES if len(self._scores.items) > len(STEPS) else len(STEPS)
