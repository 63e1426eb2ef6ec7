"""One word: what it means, and whether it counts for this player."""

from functools import partial

from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.meanings import draw_meanings, meaning_lines
from game.ui import theme
from game.ui.tiles import IVORY, draw_word
from game.ui.widgets.buttons import BUTTON_HEIGHT

LINE_LENGTH = 54  # in characters, about, with larger text
MOST_LINES = 8


class WordCard(Dialog):
    def __init__(self, app: App, accent: str, word: str) -> None:
        has_meanings = word in app.word_book.lexicon.base
        lines = sum(1 + len(line) // LINE_LENGTH for line in meaning_lines(word)) if has_meanings else 0
        super().__init__(app, accent, "", 820, 256 + 42 * min(lines, MOST_LINES))
        self.word = word
        close, change = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).columns(2, 16)
        self.add_button("close", close, tr("Close"), self.go_back, primary=True)
        lexicon = app.word_book.lexicon
        add, ban = (self.close_then(partial(edit, word)) for edit in (app.word_book.add, app.word_book.ban))
        if word in lexicon:
            self._standing = tr("An everyday word") if lexicon.is_common(word) else tr("In the word list")
            self.add_button("ban", change, tr("Ban this word"), ban)
        elif word in lexicon.banned:
            self._standing = tr("Banned in your word file")
            self.add_button("add", change, tr("Lift the ban"), add)
        else:
            self._standing = tr("Not in the word list. A game that scores a word added by hand is practice.")
            if word.isalpha():
                self.add_button("add", change, tr("Add to my words"), add)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_word(canvas, self.word, self.inside.row(4, 64), IVORY)
        canvas.text(self._standing, self.inside.row(82, 28), theme.NOTE.sized(18).tinted(self.accent), CENTRE)
        if self.word in self.app.word_book.lexicon.base:
            room = self.inside.inset(12, 0).row(126, self.inside.h - 126 - BUTTON_HEIGHT - 12)
            draw_meanings(canvas, self.word, room, theme.BODY, gap=10)
