"""After a race: who won, and the ghost's words at last."""

from collections import Counter
from functools import partial
from typing import Any

from game.arcade.ghosts import lead
from game.core.ghost import Ghost
from game.core.session import Session
from game.core.spelling import as_shown
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, PointerPressed, Press, Step, Typed
from game.engine.tween import Timer
from game.i18n import numeral, tr, tr_n
from game.scenes.dialogs.word_card import WordCard
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.wording import ghost_result, result_in_words
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_panel, draw_well
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.word_list import WordList, WordRow

QUIET_SECONDS = 0.5


class RaceResult(Dialog):
    dimming = 0.55

    def __init__(self, app: App, session: Session[Any], ghost: Ghost, follows_play: bool = False) -> None:
        self._lead = lead(session)
        title = tr("You beat the ghost!") if self._lead > 0 else tr("The ghost wins")
        super().__init__(
            app, app.cabinet(session.game).accent, title if self._lead else tr("A dead heat"), 940, 560
        )
        self._session, self._ghost = session, ghost
        self._racers, self._panel = self.inside.row(62, 370).columns(2, 20)
        self.words = WordList(
            self._panel.inset(14, 0).row(68, 288),
            self.accent,
            self._define,
            partial(as_shown, language=session.language),
        )
        self.words.show(self._rows())
        self.widgets.append(self.words)
        again, own, close = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).columns(3, 12)
        if session.is_over:
            self.add_button("race", again, tr("Race the ghost again"), lambda: self._race(ghost))
            if mine := app.records.ghost_of(session):
                self.add_button("own", own, tr("Race this game"), lambda: self._race(mine))
        self.focus = self.add_button("close", close, tr("Carry on"), self.go_back, primary=True)
        self._unsettled = Timer(self.stage.timeline, QUIET_SECONDS, is_motion=False)
        if follows_play:
            self._unsettled.start()
            if self._lead > 0:
                self.effects.confetti()
                self.stage.audio.play("level")

    def on_action(self, action: Action) -> None:
        """Presses may still be meant for the game."""
        if self._unsettled.is_running and isinstance(action, Press | Step | Typed | PointerPressed):
            self._unsettled.start()
        else:
            super().on_action(action)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        session, ghost = self._session, self._ghost
        mine, theirs = self._racers.row(0, 176), self._racers.row(194, 176)
        self._draw_racer(canvas, mine, session.player, result_in_words(session), self._lead > 0)
        self._draw_racer(canvas, theirs, ghost.name, ghost_result(session, ghost), self._lead < 0)
        canvas.draw(emblems.face(self.app.roster.face_of(session.player), 110), mine.column(22, 110).centre)
        canvas.draw(emblems.ghost(110), theirs.column(22, 110).centre)
        draw_panel(canvas, self._panel)
        heading, count = self._panel.inset(26, 10), sum(not row.is_dim for row in self.words.items)
        canvas.text(tr("THE GHOST’S WORDS"), heading.row(0, 28), theme.CAPTION)
        note = tr_n("{count} marked word was not yours", "{count} marked words were not yours", count)
        canvas.text(note if count else tr("You found them all"), heading.row(26, 26), theme.NOTE)

    def _draw_racer(self, canvas: Canvas, box: Box, name: str, result: str, has_won: bool) -> None:
        draw_well(canvas, box, theme.GOLD if has_won else theme.SLATE)
        words = box.column(152, box.w - 168)
        canvas.text(name, words.row(44, 34), theme.HEADING)
        canvas.text(result, words.row(80, 48), theme.TITLE.tinted(theme.GOLD if has_won else theme.SOFT))
        if has_won:
            canvas.draw(badge("star", theme.GOLD), (box.right - 26, box.y + 26))
            canvas.text(tr("WINNER"), Box(words.x, box.y + 12, words.w - 30, 28), theme.CAPTION, RIGHT)

    def _rows(self) -> list[WordRow]:
        """Those that only the ghost found come first. One that is never shown unasked is left out."""
        found = {scored.word for scored in self.app.records.words(self._session)}
        lexicon, points = self.app.word_book.lexicon, Counter[str]()
        for word, worth in self._ghost.words:
            points[word] += worth
        rows = [
            WordRow(word, numeral(worth) if worth else "", "" if word in found else "cross", word in found)
            for word, worth in points.most_common()
            if word in found or lexicon.is_polite(word)
        ]
        return sorted(rows, key=lambda row: row.is_dim)

    def _define(self, word: str) -> None:
        if word.isalpha():
            self.open(WordCard(self.app, self.accent, word))

    def _race(self, ghost: Ghost) -> None:
        self.app.play(self.app.dealer.race(self._session, ghost))
