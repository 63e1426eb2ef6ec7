"""One top ten. Choosing a row plays its board."""

from game.core.options import Options
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import short_date, tr
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.wording import ranked_figure
from game.storage.scores import PLACES, Score
from game.ui import theme
from game.ui.shapes import icon, plate
from game.ui.widgets.lists import ListView

HEADER_HEIGHT = 30
MEDALS = {1: "#ffd24a", 2: "#d5dbec", 3: "#e39b62"}


class ScoreTable(ListView[tuple[int, Score]]):
    def __init__(self, app: App, box: Box) -> None:
        rows = box.row(HEADER_HEIGHT, box.h - HEADER_HEIGHT)
        super().__init__(rows, rows.h // PLACES, self._draw_score, theme.VIOLET, on_choose=self._play)
        self._app = app
        self._header = box.row(0, HEADER_HEIGHT).inset(12, 0)
        self._cabinet = app.cabinets[0]
        self._options: Options = {}
        self._newest: int | None = None

    def load(self, cabinet: Cabinet, options: Options, newest: int | None = None) -> None:
        """`newest` is the id of a session to point out."""
        self._cabinet, self._options, self._newest, self._accent = cabinet, options, newest, cabinet.accent
        scores = self._app.records.top_ten(cabinet.game, options)
        row = next((row for row, score in enumerate(scores) if score.session == newest), 0)
        self.show(list(enumerate(scores, start=1)), row)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        _, name, value, board, day = self._columns(self._header)
        canvas.text(tr("NAME"), name, theme.CAPTION)
        measure = tr("TIME") if self._cabinet.game.rules.ranks_by_time(self._options) else tr("SCORE")
        for label, box in ((measure, value), (tr("BOARD"), board), (tr("DATE"), day)):
            canvas.text(label, box, theme.CAPTION, RIGHT)
        for index in range(len(self.items), PLACES):
            row = self.row_box(index).inset(12, 0)
            canvas.text(str(index + 1), self._columns(row)[0], theme.SMALL, CENTRE, opacity=0.5)
            canvas.fill(Box(name.x, row.centre[1], row.right - name.x, 1), theme.MUTED, 0.13)
        super().draw(canvas, is_hot)

    def _columns(self, row: Box) -> tuple[Box, Box, Box, Box, Box]:
        unit = (row.w - 44) / 100
        edges = [
            (0, 32),
            (44, 33 * unit),
            (44 + 34 * unit, 19 * unit),
            (44 + 55 * unit, 22 * unit),
            (44 + 78 * unit, 22 * unit),
        ]
        place, name, value, board, day = (row.column(*edge) for edge in edges)
        return place, name, value, board, day

    def _draw_score(self, canvas: Canvas, row: Box, item: tuple[int, Score], is_lit: bool) -> None:
        number, score = item
        place, name, value, board, day = self._columns(row)
        if number in MEDALS:
            canvas.draw(plate(28, 28, 14, MEDALS[number]), place.centre)
        canvas.text(
            str(number), place, theme.NOTE.tinted(theme.DARK if number in MEDALS else theme.MUTED), CENTRE
        )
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
        canvas.text(str(score.board), board, theme.SMALL, RIGHT)
        canvas.text(short_date(score.day), day, theme.SMALL, RIGHT)

    def _play(self, item: tuple[int, Score]) -> None:
        self._app.play(self._app.dealer.choose_board(self._cabinet.game, self._options, item[1].board))
