"""A game, move by move."""

from functools import partial
from typing import Any

from game.core.jobs import Job
from game.core.parts.coaching import Note
from game.core.rules import Stop
from game.core.session import Session
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import numeral, tr
from game.scenes.dialogs.word_card import WordCard
from game.scenes.results.note_list import ROW_HEIGHT, NoteList
from game.scenes.results.stationery import draw_sheet, inks_for
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import theme
from game.ui.figures import draw_figure
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar
from game.ui.widgets.group import PANEL_STEPS

SCORE = Box(840, 18, 400, 96)
ABOVE_ROWS, BELOW_ROWS = 76, 22


class Replay(ArcadeScreen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        self._cabinet = app.cabinet(session.game)
        super().__init__(app, self._cabinet.accent)
        self.scenery = self._cabinet.scenery
        self._session = session
        self._board = board = self._cabinet.screens().replay_box
        is_wide = board.w > board.h  # then the buttons go beneath it, and the list makes way
        left, self._rows = (board.right + 30, 7) if is_wide else (700, 10)
        self._panel = Box(
            left, board.y, SCORE.right - left, ABOVE_ROWS + self._rows * ROW_HEIGHT + BELOW_ROWS
        )
        rows = self._panel.inset(18, 0).row(ABOVE_ROWS, self._rows * ROW_HEIGHT)
        self.moves = NoteList(rows, self.accent, self._define)
        self.moves.follows_pointer = False
        self._notes = [Note(tr("The deal"), "0", session.opening)]
        self.moves.show(self._notes)
        self.widgets.append(self.moves)
        buttons = BOTTOM_ROW.column(0, board.w) if is_wide else BOTTOM_ROW.column(660, 540)
        previous, following, back = buttons.columns(3, 12)
        self.add_button("previous", previous, tr("Previous"), partial(self._step, -1), icon="left")
        self.add_button("next", following, tr("Next"), partial(self._step, 1), icon="right")
        self.add_button("back", back, tr("Back"), self.go_back)
        self.jobs.start("read", self._read())

    def on_button(self, button: Button) -> None:
        if button in PANEL_STEPS and self.device is Device.PAD:
            self._step(PANEL_STEPS[button])
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        steps = [
            Prompt(Button.PREVIOUS_PANEL, tr("Previous move")),
            Prompt(Button.NEXT_PANEL, tr("Next move")),
        ]
        return [*(steps if self.device is Device.PAD else []), *super().prompts()]

    def resume(self) -> None:
        super().resume()
        self.paint(self._cabinet.timber)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas, tr("Replay"), f"{self._session.game.title} · {self._session.board_name}", width=600
        )
        step, last = self.moves.selected, len(self._notes) - 1
        self._cabinet.screens().sketch(canvas, self._board, self._notes[step].state, self._notes[step].move)
        spare_rows = max(self._rows - len(self._notes), 0)
        draw_sheet(canvas, self._cabinet, self._panel.row(0, self._panel.h - spare_rows * ROW_HEIGHT))
        inside = self._panel.inset(28, 16)
        caption = tr("MOVE {number} OF {count}", number=step, count=last)
        canvas.text(caption, inside.row(0, 28), theme.CAPTION.tinted(inks_for(canvas, self.accent).figure))
        draw_bar(canvas, inside.row(36, 10), step / max(last, 1), self.accent)
        self._draw_player(canvas, has_scored=bool(self._notes[step].word))
        score = self._notes[step].figure
        width = round(canvas.width_of(score, theme.DISPLAY)) + 64
        self._cabinet.draw_panel(canvas, SCORE.column(-width, width))
        canvas.text(score, SCORE.inset(32, 14).moved(0, -2), theme.DISPLAY, RIGHT)

    def _draw_player(self, canvas: Canvas, has_scored: bool) -> None:
        """Standing on the top edge of the list, to cheer each word."""
        feet = (self._panel.x + 54, self._panel.y + 6)
        draw_figure(
            canvas,
            feet,
            64,
            self.app.roster.face_of(self._session.player),
            self.accent,
            is_cheering=has_scored,
        )

    def _read(self) -> Job[None]:
        for played in self.app.records.history(self._session):
            (before, move, after, _), words = played, played.words
            if move != Stop():
                text = ", ".join(as_shown(word, self._session.language) for word in words) or tr("No word")
                score = numeral(self._session.rules.score(after))
                self._notes.append(
                    Note(text, score, before, move, words[0] if words else "", is_dim=not words)
                )
            yield

    def _step(self, direction: int) -> None:
        self.moves.select(self.moves.selected + direction)

    def _define(self, note: Note) -> None:
        if note.word:
            self.open(WordCard(self.app, self.accent, note.word))
