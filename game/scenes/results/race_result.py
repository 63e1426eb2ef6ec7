"""After a race: who won, and the ghost's words at last."""

from collections import Counter
from functools import partial
from typing import Any

from game.arcade.sharing.ghosts import lead
from game.core.ghost import Ghost
from game.core.session import Session
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import numeral, tr, tr_n
from game.scenes.dialogs.ghost_offer import with_ghost
from game.scenes.dialogs.word_card import WordCard
from game.scenes.results.after_play import AfterPlayScreen
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import ghost_name, ghost_result, result_in_words
from game.ui import emblems, theme, tiles
from game.ui.figures import draw_figure
from game.ui.shapes import draw_rays, icon
from game.ui.widgets.word_list import WordList, WordRow

HEAD = 124
SIGN = Box(290, 20, 700, 88)
MINE, THEIRS = Box(70, 400, 640, 172).columns(2, 24)
WORDS = Box(750, 130, 460, 164)  # the panel without its list, which it grows to hold


class RaceResult(AfterPlayScreen):
    def __init__(self, app: App, session: Session[Any], ghost: Ghost, follows_play: bool = False) -> None:
        self._lead = lead(session)
        title = tr("You beat the ghost!") if self._lead > 0 else tr("The ghost wins")
        self.title = title if self._lead else tr("A dead heat")
        super().__init__(app, app.cabinet(session.game))
        self._session, self._ghost = session, ghost
        self.words = WordList(
            WORDS.inset(22, 0).row(144, 288),
            self.accent,
            self._define,
            partial(as_shown, language=session.language),
        )
        self.words.show(self._rows())
        self.words.box = self.words.box._replace(h=self.words.height_used())
        self._panel = Box.around((WORDS.centre[0], 366), WORDS.w, WORDS.h + self.words.box.h)
        self.words.box = self.words.box.moved(0, self._panel.y - WORDS.y)
        self.widgets.append(self.words)
        again, own, close = Box.around(BOTTOM_ROW.centre, 876, BOTTOM_ROW.h).columns(3, 12)
        if session.is_over:
            self.add_button("race", again, tr("Rematch"), lambda: self._race(ghost))
            if session.score:
                race_own = partial(with_ghost, app, session, self._race)
                self.add_button("own", own, tr("Race your new ghost"), race_own)
        self.focus = self.add_button("close", close, tr("Carry on"), self.go_back, primary=True)
        self.paint(self.cabinet.timber)
        if follows_play:
            self.wait_for_still_hands()
            if self._lead > 0:
                self.effects.confetti()
                self.stage.audio.play("level")

    def draw_content(self, canvas: Canvas) -> None:
        session, ghost = self._session, self._ghost
        if self._lead:
            winner = MINE if self._lead > 0 else THEIRS
            draw_rays(canvas, (winner.centre[0], winner.y - 120), 460)
        self.cabinet.draw_panel(canvas, SIGN)
        canvas.text(self.title, SIGN.inset(24, 16), theme.TITLE.sized(42).tinted(theme.GOLD), CENTRE)
        face, has_won = self.app.roster.face_of(session.player), self._lead > 0
        draw_figure(canvas, (MINE.centre[0], MINE.y), HEAD, face, self.accent, is_cheering=has_won)
        canvas.draw(emblems.ghost(190), (THEIRS.centre[0], THEIRS.y - 118))
        self._draw_stand(canvas, MINE, session.player, result_in_words(session), has_won)
        self._draw_stand(canvas, THEIRS, ghost_name(ghost), ghost_result(session, ghost), self._lead < 0)
        self._draw_words_panel(canvas)

    def _draw_words_panel(self, canvas: Canvas) -> None:
        self.cabinet.draw_panel(canvas, self._panel)
        heading, count = self._panel.inset(26, 18), sum(not row.is_dim for row in self.words.items)
        canvas.text(tr("THE GHOST’S WORDS"), heading.row(0, 28), theme.CAPTION.tinted(theme.GOLD), CENTRE)
        if self.words.items:
            best = as_shown(self.words.items[0].word, language=self._session.language)
            tiles.draw_word(canvas, best.lower(), heading.row(34, 48), tiles.IVORY)
        line = heading.row(94, 26)
        if count:
            note = tr_n("{count} word that you missed", "{count} words that you missed", count)
            width = min(canvas.width_of(note, theme.NOTE) + 1, line.w - 28)
            line = Box.around(line.centre, width + 28, line.h)
            canvas.draw(icon("star", 20, self.accent), line.column(0, 20).centre)  # as on their rows
            canvas.text(note, line.column(28, width), theme.NOTE)
        else:
            canvas.text(tr("You found them all"), line, theme.NOTE, CENTRE)

    def _draw_stand(self, canvas: Canvas, box: Box, name: str, result: str, has_won: bool) -> None:
        self.cabinet.draw_panel(canvas, box)
        words, ink = box.inset(22, 0).moved(0, 0 if has_won else 14), theme.GOLD if has_won else theme.SOFT
        canvas.text(name, words.row(24, 34), theme.HEADING, CENTRE)
        canvas.text(result, words.row(60, 54), theme.TITLE.tinted(ink), CENTRE)
        if has_won:
            canvas.draw(sprite("crown", 88, 66), (box.centre[0], box.y - 226))
            canvas.text(tr("WINNER"), words.row(116, 28), theme.CAPTION.tinted(ink), CENTRE)

    def _rows(self) -> list[WordRow]:
        """Those that only the ghost found come first. One that is never shown unasked is left out."""
        found = {scored.word for scored in self.app.records.words(self._session)}
        lexicon, points = self.app.word_book.lexicon, Counter[str]()
        for word, worth in self._ghost.words:
            points[word] += worth
        rows = [
            WordRow(word, numeral(worth) if worth else "", "" if word in found else "star", word in found)
            for word, worth in points.most_common()
            if word in found or lexicon.is_polite(word)
        ]
        return sorted(rows, key=lambda row: row.is_dim)

    def _define(self, word: str) -> None:
        if word.isalpha():
            self.open(WordCard(self.app, self.accent, word))

    def _race(self, ghost: Ghost) -> None:
        self.app.play(self.app.dealer.race(self._session, ghost))
