"""One word: what it means, whether it counts for this player, and whether they train it."""

from collections.abc import Hashable
from functools import partial

from game.core.player.preferences import VERIFY_ONLINE
from game.engine.drawing.canvas import CENTRE, Canvas
from game.i18n import tr
from game.online.answers import Unchecked
from game.scenes.dialogs.starring import can_star, is_starred, star_label, toggle_star
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.scenes.shell.meanings import draw_meanings
from game.ui import theme
from game.ui.tiles import IVORY, draw_word
from game.ui.widgets.buttons import BUTTON_HEIGHT

LINE_LENGTH = 54  # in characters, about, with larger text
MOST_LINES = 8


class WordCard(Dialog):
    def __init__(self, app: App, accent: str, word: str) -> None:
        lexicon, self._meanings = app.word_book.lexicon, app.word_book.meanings(word)
        self._is_listed = word in lexicon or word in lexicon.banned
        lines = sum(1 + len(line) // LINE_LENGTH for line in self._meanings or [""]) if self._is_listed else 0
        super().__init__(app, accent, "", 880, 256 + 42 * min(lines, MOST_LINES))
        self.word = word
        self._is_fetching = False
        can_fetch = self._is_listed and not self._meanings and app.settings[VERIFY_ONLINE]
        has_star = can_star(app, word)
        close, *others, change = self.foot.columns(2 + has_star + bool(can_fetch), 12)
        if not (self._is_listed or has_star or app.language.can_spell(word)):
            close = self.foot.inset(self.foot.w / 4, 0)
        self.add_button("close", close, tr("Close"), self.go_back)
        if has_star:
            self._star = self.add_button("star", others[0], "", self._toggle_star)
            self._label_star()
        if can_fetch:
            self.add_button("fetch", others[-1], tr("Look it up"), self._fetch, icon="globe")
        add, ban = (self.close_then(partial(edit, word)) for edit in (app.word_book.add, app.word_book.ban))
        if word in lexicon:
            self._standing = tr("A common word") if lexicon.is_common(word) else tr("In the word list")
            self.add_button("ban", change, tr("Ban this word"), ban)
        elif word in lexicon.banned:
            self._standing = tr("Banned in your word file")
            self.add_button("add", change, tr("Lift the ban"), add)
        elif app.language.can_spell(word):
            self._standing = tr("Not in the word list. If you add it, games that score it are practice.")
            self.add_button("add", change, tr("Add to my words"), add)
        elif "?" in word:
            self._standing = tr("It was played with a blank tile that was never given a letter.")
        else:
            self._standing = tr("Not in the word list")
        if (spelling := app.language.spelling(word)) != word:
            self._standing = f"{spelling}  ·  {self._standing}"

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        draw_word(canvas, self.word, self.inside.row(4, 64), IVORY)
        canvas.text(self._standing, self.inside.row(82, 28), theme.NOTE.sized(18).tinted(self.accent), CENTRE)
        if self._is_listed:
            room = self.inside.inset(12, 0).row(126, self.inside.h - 126 - BUTTON_HEIGHT - 12)
            draw_meanings(canvas, self._meanings, room, theme.BODY, gap=10)

    def update(self) -> None:
        super().update()
        if self._is_fetching and (answer := self.app.word_book.verifier.poll(self.word)) is not None:
            self._is_fetching = False
            if isinstance(answer, Unchecked):
                self._meanings = [tr("Could not look it up: {why}", why=answer.why)]
            elif self.app.word_book.meanings(self.word):
                self.stage.stack.replace(WordCard(self.app, self.accent, self.word))
            else:
                self._meanings = [tr("Wiktionary has no meaning to show for it either.")]

    def watched(self) -> Hashable:
        return super().watched(), self._is_fetching

    def _toggle_star(self) -> None:
        toggle_star(self.app, self.word)
        self._label_star()

    def _label_star(self) -> None:
        self._star.label = star_label(self.app, self.word)
        self._star.icon = "star" if is_starred(self.app, self.word) else "empty-star"

    def _fetch(self) -> None:
        self._is_fetching, self._meanings = True, [tr("Asking Wiktionary…")]
