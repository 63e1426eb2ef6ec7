"""The coach: what was found and what was missed, each shown on the board with its meaning."""

from collections.abc import Hashable
from typing import Any

from game.core.parts.coaching import Note, Review
from game.core.session import Session
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.dialogs.word_card import WordCard
from game.scenes.results.note_list import ROW_HEIGHT, NoteList
from game.scenes.results.screen import FOOT, ResultsScreen
from game.scenes.results.stationery import draw_sheet, inks_for
from game.scenes.shell.app import App
from game.scenes.shell.meanings import draw_meanings
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar
from game.ui.widgets.buttons import Tabs

BOARD = Box(46, 222, 374, 374)
WORD_PANEL = Box(904, 408, 336, 130)  # at its lowest and tallest
NOTES_PANEL = Box(444, 218, 444, 386)
VERDICT = Box(630, 166, 586, 24)
ROWS = 7
TICKS_BETWEEN_LOOKS = 12


class Coach(ResultsScreen):
    tabs: Tabs

    def __init__(self, app: App, session: Session[Any], back: str = "") -> None:
        super().__init__(app, session, app.cabinet(session.game).screens().headline(session), back)
        self.review = Review()
        inside = NOTES_PANEL.inset(20, 14)
        self.tabs = Tabs(self.stage, inside.row(-3, 42), {"": ""}, self._choose_tab)
        self.tabs.panel = "tabs"
        self.notes = NoteList(inside.row(96, ROWS * ROW_HEIGHT), self.accent, self._define)
        self.widgets += [self.tabs, self.notes]
        self._is_reviewing = True
        self._has_chosen_a_tab = False
        self._ticks = 0
        job = session.game.coach(
            self.review, session.state, self.app.records.history(session), self.app.word_book.lexicon
        )
        self.jobs.start("review", job, self._on_reviewed)

    def update(self) -> None:
        super().update()
        if self._is_reviewing:
            self._ticks += 1
            self._catch_up()

    def watched(self) -> Hashable:
        return super().watched(), self._ticks // TICKS_BETWEEN_LOOKS

    def prompts(self) -> list[Prompt]:
        choose, back = super().prompts()
        if self.focus is self.notes:
            choose = self.choose_prompt(tr("More about this word"))
        return [choose, back]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.text(self.review.verdict, VERDICT, theme.NOTE.tinted(theme.GOLD), RIGHT)
        spare_rows = max(ROWS - max(len(self.notes.items), 1), 0)
        inks = inks_for(canvas, self.accent)
        draw_sheet(canvas, self.cabinet, NOTES_PANEL.row(66, NOTES_PANEL.h - 66 - spare_rows * ROW_HEIGHT))
        self.cabinet.draw_panel(canvas, NOTES_PANEL.row(0, 66))
        if self.review.tabs:
            canvas.text(
                self.review.tabs[self.tabs.chosen].caption,
                NOTES_PANEL.column(32, 380).row(83, 26),
                theme.CAPTION.tinted(inks.figure),
            )
        if not self.notes.items:
            canvas.text(
                tr("Looking…") if self._is_reviewing else tr("None at all"),
                self.notes.box.row(0, ROW_HEIGHT),
                theme.BODY.tinted(inks.dim),
                CENTRE,
            )
        note = self.notes.current or Note(self.session.game.title, "", self.session.state)
        self.cabinet.screens().sketch(canvas, BOARD, note.state, note.move)
        tallies, facts = self.review.tallies, self.review.facts
        figures = self._draw_tallies(canvas) if tallies else self.draw_facts(canvas, facts)
        self._draw_word(canvas, note, WORD_PANEL._replace(y=figures.bottom + FOOT + 8))

    def _on_reviewed(self, _: None) -> None:
        self._is_reviewing = False
        if not self._has_chosen_a_tab:
            self.tabs.chosen = next((index for index, tab in enumerate(self.review.tabs) if tab.notes), 0)
        self._catch_up()

    def _catch_up(self) -> None:
        if self.review.tabs and not self.notes.items:
            self.tabs.labels = {str(index): tab.title for index, tab in enumerate(self.review.tabs)}
            self._show_tab()

    def _choose_tab(self) -> None:
        self._has_chosen_a_tab = True
        self._show_tab()

    def _show_tab(self) -> None:
        if self.review.tabs:
            self.notes.show(self.review.tabs[self.tabs.chosen].notes)

    def _define(self, note: Note) -> None:
        if note.word:
            self.open(WordCard(self.app, self.accent, note.word))

    def _draw_word(self, canvas: Canvas, note: Note, panel: Box) -> None:
        draw_sheet(canvas, self.cabinet, panel if note.word else panel.row(0, 108))
        inside, inks = panel.inset(26, 14), inks_for(canvas, self.accent)
        heading = as_shown(note.word, self.session.language) if note.word else note.text
        canvas.text(heading, inside.row(0, 32), theme.HEADING.sized(24).tinted(inks.figure))
        if note.word:
            draw_meanings(
                canvas,
                self.app.word_book.meanings(note.word),
                inside.row(32, 70),
                theme.SMALL.tinted(inks.text),
                faint=inks.dim,
            )
        else:
            canvas.paragraph(
                tr("The board as it stood at the end."), inside.row(32, 48), theme.SMALL.tinted(inks.text)
            )

    def _draw_tallies(self, canvas: Canvas) -> Box:
        inside = self.draw_figures_panel(canvas, tr("COMMON WORDS FOUND"), len(self.review.tallies) * 23)
        inks = inks_for(canvas, self.accent)
        most = max(tally.there for tally in self.review.tallies) or 1
        for index, (label, found, there) in enumerate(self.review.tallies):
            row = inside.row(index * 23, 23)
            canvas.text(label, row, theme.NOTE.tinted(inks.text))
            bar = Box(row.x + 38, row.centre[1] - 7, round(14 + 160 * there / most), 14)
            draw_bar(canvas, bar, found / max(there, 1), self.accent)
            canvas.text(f"{found}/{there}", row.column(-72, 72), theme.SMALL.tinted(inks.text), RIGHT)
        return inside
