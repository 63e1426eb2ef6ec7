"""Every different word played, by date, beside the words learnt in Training."""

from game.arcade.progress.growth import Vocabulary
from game.core.jobs import Job
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import numeral, short_date, tr, tr_n
from game.scenes.dialogs.word_card import WordCard
from game.scenes.records.charts import Datum
from game.scenes.records.page import PAGE, Page, draw_nothing_yet
from game.scenes.records.pictorial_charts import BookChart
from game.scenes.shell.wording import what_is_learnt
from game.ui import theme, tiles
from game.ui.furniture import draw_monitor, glass_of
from game.ui.widgets.lists import ListView

CHART = PAGE.column(0, 800)
LEARNT = PAGE.column(-384, 384)
GREEN = tiles.GREEN.bottom
TILE = 34
MOST_LISTED = 200


def datum_of(point: Vocabulary) -> Datum:
    day = short_date(point.day)
    reading = tr_n(
        "By {day}: {count} word, up by {new}",
        "By {day}: {count} words, up by {new}",
        point.words,
        day=day,
        new=point.new,
    )
    return Datum(day, point.words, reading)


class VocabularyPage(Page):
    def load(self) -> Job[None]:
        self.points = yield from self.app.progress.vocabulary()
        if self.points:
            box, data = CHART.inset(24, 14).row(32, 412), [*map(datum_of, self.points)]
            chart = BookChart(
                "vocabulary", box, data, tiles.AMBER.bottom, lambda count: numeral(round(count))
            )
            chart.chosen, chart.face = len(data) - 1, self.app.roster.face_of(self.app.roster.player)
            self.widgets.append(chart)
        self.learnt = ListView(
            LEARNT.inset(14).row(84, 360), 45, self._draw_word, GREEN, on_choose=self._define
        )
        self.learnt.show([card.word for card in self.app.deck.learnt(MOST_LISTED)])
        self._learnt_count = self.app.deck.learnt_count()
        self.widgets.append(self.learnt)

    def draw(self, canvas: Canvas) -> None:
        inside = draw_monitor(canvas, CHART, tr("DIFFERENT WORDS PLAYED"), tiles.AMBER)
        if self.points:
            if not canvas.is_high_contrast:
                glass = glass_of(CHART)
                canvas.draw(sprite("reading-room", glass.w, glass.h), glass.centre)
            total = theme.TITLE.sized(30).tinted(
                tiles.AMBER.bottom if canvas.is_high_contrast else tiles.AMBER.ink
            )
            canvas.text(numeral(self.points[-1].words), CHART.inset(24, 2).row(0, 36), total, RIGHT)
        else:
            draw_nothing_yet(
                canvas, inside, tiles.AMBER, tr("Play one word in any game, and this chart begins.")
            )
        inside = draw_monitor(canvas, LEARNT, tr("LEARNT IN TRAINING"), tiles.GREEN)
        if count := self._learnt_count:
            canvas.text(
                tr_n("{count} word", "{count} words", count), inside.row(0, 40), theme.TITLE.tinted(GREEN)
            )
        else:
            text = what_is_learnt()
            draw_nothing_yet(canvas, inside, tiles.GREEN, text)

    def _draw_word(self, canvas: Canvas, box: Box, word: str, is_lit: bool) -> None:
        width = len(word) * TILE * 1.115
        if width * 0.7 > box.w:  # its tiles would be too small to read
            canvas.text(as_shown(word, self.app.language), box, theme.LABEL, is_excerpt=True)
        else:
            row = Box(box.x, box.centre[1] - TILE / 2, min(width + 1, box.w), TILE)
            tiles.draw_word(canvas, word, row, tiles.GREEN if is_lit else tiles.IVORY)

    def _define(self, word: str) -> None:
        self.screen.open(WordCard(self.app, GREEN, word))
