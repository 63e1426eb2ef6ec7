"""The player's cards, to browse and drop."""

from bisect import bisect_left

from game.activities.training.garden import (
    LAWN,
    draw_chalkboard,
    draw_flower_bed,
    draw_gardener,
    draw_specimen,
)
from game.activities.training.parts import ACCENT, TrainingScreen, comes_back, draw_index_card
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.meanings import draw_meanings
from game.scenes.shell.screen import BOTTOM_ROW
from game.ui import theme, tiles
from game.ui.shapes import icon
from game.ui.widgets.lists import ListView

LIST = Box(40, 24, 560, 556)
DETAIL = Box(616, 24, 624, 412)
BED = Box(640, 440, 576, 144)
PLANTS = 10
ROW_HEIGHT = 44
GARDENER_HEAD = 100


class CardList(TrainingScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        words = app.deck.words()
        height = ROW_HEIGHT * min(max(len(words), 3), PLANTS)
        self._board, self._face = LIST.row(0, height + 116), app.roster.face_of(app.roster.player)
        self.rows = ListView(
            LIST.inset(20, 0).row(98, height), ROW_HEIGHT, self._draw_row, ACCENT, keeps_highlight=True
        )
        self.rows.follows_pointer = False  # or the way to the button would choose another card
        self.rows.show(words)
        self.widgets.append(self.rows)
        drop, back = BOTTOM_ROW.column(-DETAIL.w, DETAIL.w).columns(2, 16)
        self._drop = self.add_button("drop", drop, "", self._drop_or_restore)
        self.add_button("back", back, tr("Back"), self.go_back)
        self._count = len(self.rows.items)
        self._follow_the_list()

    def update(self) -> None:
        super().update()
        self._follow_the_list()

    def on_typed(self, character: str) -> None:
        """A letter leaps to its first card."""
        if character.isalpha():
            self.rows.select(bisect_left(self.rows.items, self.app.language.fold(character)))
            self.focus = self.rows

    def draw_content(self, canvas: Canvas) -> None:
        draw_chalkboard(canvas, self._board)
        if LAWN - self._board.bottom > GARDENER_HEAD * 1.8:
            draw_gardener(canvas, LIST.centre[0] - 30, GARDENER_HEAD, self._face)
        draw_chalkboard(canvas, DETAIL)
        in_view = map(self.app.deck.card, self.rows.items[self.rows.top : self.rows.top + PLANTS])
        draw_flower_bed(canvas, BED, [card.reviews > 0 for card in in_view if card])
        head = LIST.inset(32, 20)
        canvas.text(tr("Your cards"), head.row(0, 46), theme.TITLE.tinted(ACCENT))
        canvas.text(tr_n("{count} card", "{count} cards", self._count), head.row(48, 26), theme.SMALL)
        canvas.text(tr("COMES BACK"), head.row(48, 26).column(-240, 240), theme.CAPTION, RIGHT)
        if word := self.rows.current:
            inside, card = DETAIL.inset(28), self.app.deck.card(word)
            tiles.draw_word(
                canvas, word, inside.row(4, 64), tiles.GREEN if card and card.is_learnt else tiles.IVORY
            )
            canvas.text(self._history(word), inside.row(84, 28), theme.NOTE.tinted(ACCENT), CENTRE)
            paper = inside.row(120, inside.h - 120)
            ink, meanings = draw_index_card(canvas, paper), self.app.word_book.meanings(word)
            text = paper.inset(18).column(0, paper.w - 150)
            draw_meanings(canvas, meanings, text, theme.BODY.tinted(ink), 8, faint=ink)
            draw_specimen(
                canvas,
                paper.inset(18).column(-104, 104),
                self.rows.items.index(word),
                bool(card and card.reviews),
            )

    def _history(self, word: str) -> str:
        card = self.app.deck.card(word)
        if card is None or not card.reviews:
            return tr("Not yet trained") if card else tr("Dropped")
        if card.is_learnt:
            return tr_n("Learnt, in {count} review", "Learnt, in {count} reviews", card.reviews)
        return tr_n("{count} review so far", "{count} reviews so far", card.reviews)

    def _draw_row(self, canvas: Canvas, box: Box, word: str, is_lit: bool) -> None:
        card = self.app.deck.card(word)
        if card:
            canvas.draw(icon("star", 20, theme.GOLD), box.column(0, 24).centre)
        if card and card.is_learnt:
            canvas.draw(icon("tick", 20, ACCENT), box.column(-196, 24).centre)
        style = theme.LABEL if card else theme.LABEL.tinted(theme.MUTED)
        canvas.text(as_shown(word, self.app.language), box.column(34, box.w - 234), style, is_excerpt=True)
        note = comes_back(self.app, word) or tr("Dropped")
        canvas.text(note, box.column(-170, 170), theme.SMALL.tinted(theme.SOFT), RIGHT)

    def _follow_the_list(self) -> None:
        word = self.rows.current
        self._drop.is_enabled = bool(word)
        is_dropped = word and not self.app.deck.card(word)
        self._drop.label = tr("Bring it back") if is_dropped else tr("Drop this card")

    def _drop_or_restore(self) -> None:
        """A dropped card stays in the list while it is open, so that a slip can be undone."""
        deck = self.app.deck
        if word := self.rows.current:
            (deck.drop if deck.card(word) else deck.star)(word)
            self._count = deck.count()
            self._follow_the_list()
