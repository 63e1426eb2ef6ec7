"""The end of a day: what was recalled, and what comes back when."""

from math import ceil

from game.activities.training.card_list import CardList
from game.activities.training.clue_card import mark_of, outcome_of
from game.activities.training.garden import draw_chalkboard, draw_flower_bed
from game.activities.training.parts import (
    ACCENT,
    TrainingScreen,
    comes_back,
    draw_figures,
    standing,
)
from game.activities.training.rules import LAST_CALL, Clue, TrainingDay
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import what_is_learnt
from game.ui import theme, tiles
from game.ui.shapes import badge, draw_plate

PAGE = Box(40, 16, 1200, 456)
FIGURES = Box(280, 480, 720, 104)
BEDS = (Box(24, 476, 244, 180), Box(1012, 476, 244, 180))
NARROW_PAGE_HOLDS = 6  # in two columns. The wide one has three
LARGEST_TILE = 46


class Summary(TrainingScreen):
    is_calm = True

    def __init__(self, app: App, day: TrainingDay) -> None:
        super().__init__(app)
        self.day = day
        done, cards = BOTTOM_ROW.inset(260, 0).columns(2, 16)
        self.add_button("done", done, tr("Done"), self.go_back)
        self.add_button("cards", cards, tr("Your cards"), lambda: self.open(CardList(app)))
        self._read_the_deck()
        self.stage.audio.play("finish")
        if any(clue.is_found for clue in day.clues):
            self.effects.sparks(PAGE.row(16, 56).centre, ACCENT, 36, reach=300)

    def resume(self) -> None:
        super().resume()
        self._read_the_deck()

    def draw_content(self, canvas: Canvas) -> None:
        clues = self.day.clues
        page, across = (PAGE, 3) if len(clues) > NARROW_PAGE_HOLDS else (PAGE.inset(140, 0), 2)
        draw_chalkboard(canvas, page)
        for side, bed in enumerate(BEDS):
            draw_flower_bed(canvas, bed, [clue.is_found for clue in clues[side :: len(BEDS)]])
        inside = page.inset(28, 24)
        self._draw_head(canvas, inside.row(0, 84))
        table, rows = inside.row(86, inside.h - 108), max(ceil(len(clues) / across), 1)
        pitch = min((table.h - 24) / rows, 104)
        for index, column in enumerate(table.columns(across, 16)[: len(clues)]):
            canvas.text(tr("COMES BACK"), column.row(0, 22).inset(12, 0), theme.CAPTION, RIGHT)
            for row, clue in enumerate(clues[index::across]):
                self._draw_clue(canvas, column.row(24 + row * pitch, pitch - 4), clue)
        canvas.text(what_is_learnt(), inside.row(inside.h - 18, 24), theme.SMALL, CENTRE)
        draw_figures(canvas, FIGURES, self._figures)

    def _read_the_deck(self) -> None:
        self._figures = standing(self.app)
        self._returns = {clue.word: comes_back(self.app, clue.word) for clue in self.day.clues}

    def _draw_head(self, canvas: Canvas, box: Box) -> None:
        clues, style = self.day.clues, theme.DISPLAY.sized(84).tinted(theme.GOLD)
        score = tr("{best} of {goal}", best=sum(clue.is_found for clue in clues), goal=len(clues))
        width = min(canvas.width_of(score, style) + 1, 360)
        canvas.text(score, box.column(12, width), style)
        words = box.column(width + 44, box.w - width - 44)
        title = tr("That is plenty for today") if self.day.ticks >= LAST_CALL else tr("Training done")
        canvas.text(self._tally(), words.row(8, 38), theme.HEADING.sized(30).tinted(theme.GOLD))
        canvas.text(title, words.row(46, 30), theme.HEADING.sized(22).tinted(ACCENT))

    def _tally(self) -> str:
        clues = self.day.clues
        found = sum(clue.is_found for clue in clues)
        others = sum(len(board.words) for board in self.day.boards) - found
        planted = tr("Planted words found")
        return (
            f"{planted} · {tr_n('{count} other word', '{count} other words', others)}" if others else planted
        )

    def _draw_clue(self, canvas: Canvas, box: Box, clue: Clue) -> None:
        """A word that is still to be recalled is not given away."""
        draw_plate(canvas, box, 10, "#ffffff", 0.06)
        inside = box.inset(12, box.h // 20)
        begun = clue.word[: clue.letters_shown].ljust(len(clue.word), "?")
        word = begun if clue.is_open else as_shown(clue.word, self.app.language).lower()
        row, foot = inside.row(0, inside.h - 24), inside.row(inside.h - 24, 24)
        size = min(row.w / len(word) // 1.115, row.h // 1 - 2, LARGEST_TILE)
        skin = tiles.IVORY if not clue.is_found else tiles.AMBER if clue.hints else tiles.GREEN
        tiles.Diagram((word,), {}, skin).draw(canvas, row.column(0, size * 1.115 * len(word)).centre, size)
        colour = ACCENT if clue.is_found else theme.MUTED if clue.is_open else theme.GOLD
        canvas.draw(badge(mark_of(clue), colour), foot.column(2, 24).centre)
        canvas.text(outcome_of(clue), foot.column(34, foot.w - 166), theme.SMALL.tinted(theme.SOFT))
        canvas.text(self._returns[clue.word], foot.column(-126, 126), theme.NOTE, RIGHT)
