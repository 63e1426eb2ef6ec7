"""The top of the results, where the triumph comes before any table."""

from typing import Any

from game.core.session import Session
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.tween import Timer, spring
from game.i18n import tr
from game.scenes.results import triumph
from game.scenes.results.medal_panel import draw_medal_panel
from game.scenes.shell.app import App
from game.ui import emblems, theme, tiles
from game.ui.shapes import draw_bar, draw_plate, draw_rays, draw_well

MEDAL_AT, MEDAL_SIZE = (116, 100), 124
BOARD = Box(40, 6, 1200, 202)
TITLES = Box(200, 20, 1016, 30)
PLAQUE = Box(120, 56, 390, 104)
BEST, RAREST = Box(522, 52, 364, 58), Box(522, 113, 364, 52)
RIVALS = Box(892, 50, 332, 110)


class Head:
    def __init__(self, app: App, session: Session[Any], headline: str) -> None:
        self._session, self._headline = session, headline
        self._cabinet = app.cabinet(session.game)
        self._accent = self._cabinet.accent
        self._face = app.roster.face_of(session.player)
        self.highlights = triumph.highlights(app, session)
        self.medal_lands = Timer(app.stage.timeline, 0.5)
        self.words_land = Timer(app.stage.timeline, 0.9)

    def draw(self, canvas: Canvas, standing: str) -> None:
        if canvas.shows_scenery:
            self._cabinet.draw_panel(canvas, BOARD)
        if self._session.medal:  # beneath the plaque, clear of the score
            draw_rays(canvas, MEDAL_AT, 200)
        self._draw_plaque(canvas)
        zoom = spring(self.medal_lands.progress) if self.medal_lands.is_running else 1
        triumph.draw_award(canvas, MEDAL_AT, MEDAL_SIZE, self._session.medal, self._face, self._accent, zoom)
        self._draw_titles(canvas, standing)
        (best, rarest), shown = self.highlights, self.words_land.progress
        if best:
            box = BEST if rarest else BEST.row(14, 84)
            triumph.draw_highlight(canvas, box, triumph.best_caption(best), best.word, tiles.AMBER, shown)
        if rarest:
            triumph.draw_highlight(canvas, RAREST, tr("Rarest word"), rarest.word, tiles.LILAC, shown)
        draw_medal_panel(canvas, RIVALS, self._session)

    def _draw_titles(self, canvas: Canvas, standing: str) -> None:
        session, game = self._session, self._session.game
        loud, proud = theme.HEADING.tinted(self._accent), theme.LABEL.tinted(theme.GOLD)
        left = min(canvas.width_of(self._headline, loud), 240) + 1
        right = min(canvas.width_of(standing, proud), 340) + 1
        details = " · ".join(filter(None, (game.title, game.describe(session.options), session.board_name)))
        between = TITLES.column(left + 24, TITLES.w - left - right - 48).inset(0, 4)
        canvas.text(self._headline, TITLES.column(0, left), loud)
        canvas.text(details, between, theme.SMALL)
        canvas.text(standing, TITLES.column(-right, right), proud, RIGHT)

    def _draw_plaque(self, canvas: Canvas) -> None:
        session, medals, medal = self._session, self._session.medals, self._session.medal
        colour = emblems.MEDAL_COLOURS[medal] if medal else self._accent
        if canvas.is_high_contrast:
            draw_well(canvas, PLAQUE, colour)
        else:
            draw_plate(canvas, PLAQUE, 18, theme.darker(self._cabinet.timber, 0.72))
        inside, figure = PLAQUE.column(72, PLAQUE.w - 90), triumph.result_figure(session)
        top = inside.row(6, 62)
        score = top.column(0, min(canvas.width_of(figure, theme.DISPLAY) + 1, 180))
        canvas.text(figure, score, theme.DISPLAY)
        beside = top.column(score.w + 14, top.w - score.w - 14)
        if medal:
            canvas.text(medal.label, beside, theme.TITLE.tinted(colour), RIGHT)
        elif medals and not medals.are_times:
            bar = beside.column(0, beside.w - 38).inset(0, 24)
            draw_bar(canvas, bar, session.result / max(medals.bronze, 1), emblems.MEDAL_COLOURS[1])
            canvas.draw(emblems.medal(1, 32), beside.column(-32, 32).centre)
        canvas.text(triumph.against_the_rivals(session), inside.row(66, 30), theme.LABEL.sized(22))
