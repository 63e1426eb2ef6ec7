"""One top ten. Choosing a row races its ghost, or plays its board."""

from functools import partial

from game.core.jobs import Jobs
from game.core.options import Options
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import short_date, tr
from game.scenes.dialogs.ghost_offer import GhostOffer, with_ghost
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import ranked_figure
from game.storage.tables.scores import PLACES, Score
from game.ui import emblems, theme
from game.ui.ranks import draw_rank, draw_rank_stripe
from game.ui.shapes import icon
from game.ui.widgets.lists import ListView

HEADER_HEIGHT = 30


class ScoreTable(ListView[tuple[int, Score]]):
    def __init__(self, app: App, jobs: Jobs, box: Box) -> None:
        rows = box.row(HEADER_HEIGHT, box.h - HEADER_HEIGHT)
        super().__init__(rows, rows.h // PLACES, self._draw_score, theme.VIOLET, on_choose=self._play)
        self.by_share_of_gold = False
        self._app = app
        self._jobs = jobs
        self._header = box.row(0, HEADER_HEIGHT).inset(12, 0)
        self._cabinet = app.cabinets[0]
        self._options: Options = {}
        self.places_shown = PLACES  # the empty ones among them are ruled
        self.shows_when_empty = True
        self._newest: int | None = None

    def load(self, cabinet: Cabinet, options: Options, newest: int | None = None) -> None:
        """`newest` is the id of a session to point out."""
        self._cabinet, self._options, self._newest, self._accent = cabinet, options, newest, cabinet.accent
        self._read()
        if not all(score.medals for _, score in self.items):
            search = self._app.records.set_missing_medals(cabinet.game, options)
            self._jobs.start("medals", search, lambda _: self._read(keep_row=True))

    def _read(self, keep_row: bool = False) -> None:
        scores = self._app.records.top_ten(self._cabinet.game, self._options, self.by_share_of_gold)
        newest = next((row for row, score in enumerate(scores) if score.session == self._newest), 0)
        self.show(list(enumerate(scores, start=1)), self.selected if keep_row else newest)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        if not (self.items or self.shows_when_empty):
            return
        _, name, value, share, board, day = self._columns(self._header)
        canvas.text(tr("NAME"), name, theme.CAPTION)
        measure = tr("TIME") if self._cabinet.game.rules.ranks_by_time(self._options) else tr("SCORE")
        for label, box in ((measure, value), (tr("% GOLD"), share), (tr("BOARD"), board), (tr("DATE"), day)):
            canvas.text(label, box, theme.CAPTION, RIGHT)
        for index in range(self.places_shown):
            draw_rank_stripe(canvas, self.row_box(index), index)
            if index >= len(self.items):
                draw_rank(canvas, self.row_box(index).inset(12, 0), index)
        super().draw(canvas, is_hot)

    def _columns(self, row: Box) -> list[Box]:
        """The place, name, score, share of gold, board and date."""
        unit = (row.w - 36) / 100
        spans = ((0, 27), (27, 15), (43, 19), (63, 17), (81, 19))
        return [row.column(0, 28), *(row.column(36 + left * unit, width * unit) for left, width in spans)]

    def _draw_score(self, canvas: Canvas, row: Box, item: tuple[int, Score], is_lit: bool) -> None:
        number, score = item
        place, name, value, share, board, day = self._columns(row)
        draw_rank(canvas, place, number - 1)
        if score.session == self._newest:
            canvas.draw(icon("star", 20, theme.GOLD), name.column(0, 20).centre)
            name = name.column(26, name.w - 26)
        canvas.text(score.name, name, theme.LABEL)
        canvas.text(
            ranked_figure(self._cabinet.game, self._options, score.value),
            value,
            theme.LABEL.tinted(self._accent),
            RIGHT,
        )
        if score.medals:
            if medal := score.medals.won_by(score.value):
                canvas.draw(emblems.medal(medal, 26), share.column(-76, 26).centre)
            percent = tr("{value}%", value=int(100 * score.medals.share_of_gold(score.value)))
            canvas.text(percent, share.column(-46, 46), theme.SMALL.tinted(theme.SOFT), RIGHT)
        canvas.text(str(score.board), board, theme.SMALL, RIGHT)
        canvas.text(short_date(score.day), day, theme.SMALL, RIGHT)

    def _play(self, item: tuple[int, Score]) -> None:
        app, game, score = self._app, self._cabinet.game, item[1]
        alone = partial(app.dealer.choose_board, game, self._options, score.board)

        def play_alone() -> None:
            app.begin(alone())

        if played := app.records.game_behind(game, score):
            offer = partial(GhostOffer, app, played)
            with_ghost(app, played, lambda ghost: app.stage.stack.push(offer(ghost, alone)), play_alone)
        else:
            play_alone()
