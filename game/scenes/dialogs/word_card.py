"""One word: what it means, and whether it counts for this player."""

from collections.abc import Callable

from game.engine.drawing.canvas import CENTRE, Canvas
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.meanings import draw_meanings, meaning_lines
from game.ui import theme
from game.ui.tiles import IVORY, draw_word
from game.ui.widgets.buttons import BUTTON_HEIGHT
from lexicon import LexiconError

LINE_LENGTH = 54  # in characters, about, with larger text
MOST_LINES = 8


class WordCard(Dialog):
    def __init__(self, app: App, accent: str, word: str) -> None:
        has_meanings = word in app.arcade.lexicon.base
        lines = sum(1 + len(line) // LINE_LENGTH for line in meaning_lines(word)) if has_meanings else 0
        super().__init__(app, accent, "", 820, 256 + 42 * min(lines, MOST_LINES))
        self.word = word
        close, change = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).columns(2, 16)
        self.add_button(close, "Close", self.go_back, primary=True)
        lexicon, my_words = self.arcade.lexicon, self.arcade.my_words
        if word in lexicon:
            self._standing = "An everyday word" if lexicon.is_common(word) else "In the word list"
            self.add_button(change, "Ban this word", lambda: self._change(my_words.ban, "is banned"))
        elif word in lexicon.banned:
            self._standing = "Banned in your word file"
            self.add_button(change, "Lift the ban", lambda: self._change(my_words.add, "counts again"))
        else:
            self._standing = "Not in the word list. A game that scores a word added by hand is practice."
            if word.isalpha():
                self.add_button(
                    change, "Add to my words", lambda: self._change(my_words.add, "is added to your words")
                )

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_word(canvas, self.word, self.inside.row(4, 64), IVORY)
        canvas.text(self._standing, self.inside.row(82, 28), theme.NOTE.sized(18).tinted(self.accent), CENTRE)
        if self.word in self.arcade.lexicon.base:
            room = self.inside.inset(12, 0).row(126, self.inside.h - 126 - BUTTON_HEIGHT - 12)
            draw_meanings(canvas, self.word, room, theme.BODY, gap=10)

    def _change(self, change: Callable[[str], None], outcome: str) -> None:
        try:
            change(self.word)
            self.arcade.tell(f"{self.word.upper()} {outcome}.")
        except LexiconError as error:
            self.arcade.tell(f"{self.word.upper()} {outcome} until you quit, but {error}.")
        self.go_back()
