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
from game.core.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import what_is_learnt
from game.ui import theme
from game.ui.shapes import badge, draw_plate

PAGE = Box(40, 16, 1200, 456)
FIGURES = Box(280, 480, 720, 104)
BEDS = (Box(24, 476, 244, 180), Box(1012, 476, 244, 180))
ROWS = 7  # in each of two columns: enough for a day's ration, and a last board that runs over it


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
        page = PAGE if len(clues) > ROWS else PAGE.inset(140, 0)
        draw_chalkboard(canvas, page)
        for side, bed in enumerate(BEDS):
            draw_flower_bed(canvas, bed, [clue.is_found for clue in clues[side :: len(BEDS)]])
        inside = page.inset(28, 24)
        title = tr("That is plenty for today") if self.day.ticks >= LAST_CALL else tr("Training done")
        canvas.text(title, inside.row(0, 50), theme.TITLE.tinted(ACCENT), CENTRE)
        canvas.text(self._tally(), inside.row(50, 28), theme.BODY.tinted(theme.SOFT), CENTRE)
        table = inside.row(88, inside.h - 112)
        columns = table.columns(2, 32) if len(clues) > ROWS else [table.inset(120, 0)]
        rows = ceil(len(clues) / len(columns))
        for index, column in enumerate(columns):
            canvas.text(tr("COMES BACK"), column.row(0, 26).inset(12, 0), theme.CAPTION, RIGHT)
            pitch = min((table.h - 28) / rows, 48)
            for row, clue in enumerate(clues[index * rows : (index + 1) * rows]):
                self._draw_row(canvas, column.row(28 + row * pitch, pitch - 4), clue)
        canvas.text(what_is_learnt(), inside.row(inside.h - 18, 24), theme.SMALL, CENTRE)
        draw_figures(canvas, FIGURES, self._figures)

    def _read_the_deck(self) -> None:
        self._figures = standing(self.app)
        self._returns = {clue.word: comes_back(self.app, clue.word) for clue in self.day.clues}

    def _tally(self) -> str:
        clues = self.day.clues
        found = sum(clue.is_found for clue in clues)
        others = sum(len(board.words) for board in self.day.boards) - found
        planted = tr_n(
            "{found} of {count} planted word found",
            "{found} of {count} planted words found",
            len(clues),
            found=found,
        )
        return (
            f"{planted} · {tr_n('{count} other word', '{count} other words', others)}" if others else planted
        )

    def _draw_row(self, canvas: Canvas, box: Box, clue: Clue) -> None:
        """A word that is still to be recalled is not given away."""
        draw_plate(canvas, box, 10, "#ffffff", 0.06)
        colour = ACCENT if clue.is_found else theme.MUTED if clue.is_open else theme.GOLD
        canvas.draw(badge(mark_of(clue), colour), box.column(10, 28).centre)
        begun = clue.word[: clue.letters_shown].upper().ljust(len(clue.word), "•")
        word = begun if clue.is_open else as_shown(clue.word, self.app.language)
        canvas.text(word, box.column(48, 180), theme.LABEL, is_excerpt=True)
        canvas.text(outcome_of(clue), box.column(234, 180), theme.SMALL.tinted(theme.SOFT))
        canvas.text(self._returns[clue.word], box.column(-138, 126), theme.NOTE, RIGHT)
