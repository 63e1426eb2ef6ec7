"""The panel of words: how many common ones are left of each length, and those found, in a chosen order."""

from collections.abc import Callable
from functools import cache, partial

from game.core.options import Option
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, numeral, tr, tr_n
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.stock import LONG, Cleared, Stock, by_length, is_rare, unfound
from game.ui import theme, tiles
from game.ui.shapes import draw_bar, icon, outline
from game.ui.widgets.word_list import Inks, WordList, WordRow

WORDS_PANEL = Box(936, 124, 304, 512)
INSIDE = WORDS_PANEL.inset(20, 0)
LENGTHS_ROW = INSIDE.row(60, 60)
LIST_HEADER = INSIDE.row(134, 42)
SORT_WIDTH = 140

ORDER = Option(
    "cubes.word_order",
    N_("Order of words"),
    "newest",
    {"newest": N_("Newest"), "alphabet": N_("A to Z"), "length": N_("Length")},
)


class WordsPanel:
    def __init__(self, controls: CubeControls, define: Callable[[str], None], box: Box) -> None:
        """`box` is `WORDS_PANEL`, or the top of it."""
        self._controls = controls
        self._sort = controls.add_button(
            "sort", LIST_HEADER.column(-SORT_WIDTH, SORT_WIDTH), "", self._reorder, icon="sort", panel="list"
        )
        self.list = WordList(
            box.inset(16, 0).row(180, box.h - 188),
            controls.accent,
            define,
            partial(as_shown, language=controls.language),
        )
        self._is_rare = cache(partial(is_rare, lexicon=controls.match.lexicon))  # its page may be long gone
        controls.widgets.append(self.list)
        self.refresh()

    @property
    def order(self) -> str:
        order = self._controls.settings[ORDER]
        return order if ORDER.allows(order) else ORDER.default

    def refresh(self) -> None:
        """In any order, the newest word is lit and in view."""
        state = self._controls.state
        rows = [WordRow(word.text, "", "globe", is_dim=True) for word in reversed(state.awaited)]
        for age, word in enumerate(reversed(state.found)):
            figure = str(word.points) if age else f"+{word.points}"
            rows.append(WordRow(word.text, figure, "gem" if self._is_rare(word.text) else ""))
        shown = rows
        if self.order == "alphabet":
            shown = sorted(rows, key=lambda row: row.word)
        elif self.order == "length":
            shown = sorted(rows, key=lambda row: (-len(row.word), row.word))
        self.list.show(shown, shown.index(rows[0]) if rows else 0)
        self._sort.label = ORDER.name_of(self.order)

    def draw(self, canvas: Canvas, stock: Stock | None, inks: Inks) -> None:
        self.list.inks, self.list.thumb_colour = inks, inks.dim
        if self._controls.focus is self.list and self._controls.device is not Device.MOUSE:
            cursor = self.list.cursor_box.inset(-3)  # the white cursor alone would be lost on paper
            canvas.draw(outline(cursor, self.list.radius + 3, theme.DARK, 4), cursor.centre)
        if stock:
            self._draw_progress(canvas, stock, inks)
            self._draw_lengths(canvas, stock, inks)
        canvas.fill(INSIDE.row(125, 1), inks.dim, 0.3)
        count = tr_n("{count} WORD", "{count} WORDS", len(self._controls.state.found))
        canvas.text(
            count, LIST_HEADER.row(0, 38).column(0, INSIDE.w - SORT_WIDTH - 6), theme.NOTE.tinted(inks.text)
        )

    def _reorder(self) -> None:
        orders = [*ORDER.choices]
        self._controls.settings[ORDER] = orders[(orders.index(self.order) + 1) % len(orders)]
        self.refresh()

    def _draw_progress(self, canvas: Canvas, stock: Stock, inks: Inks) -> None:
        cleared = stock.cleared(self._controls.state)
        goal = self._goal(stock)
        left, line = len(unfound(goal, self._controls.state)), INSIDE.row(14, 28)
        if cleared is Cleared.EVERY_WORD:
            canvas.text(tr("Every word found!"), line, theme.NOTE.tinted(inks.gold), CENTRE)
        else:
            caption = tr("Rare words left") if cleared else tr("Common words left")
            style = theme.NOTE.tinted(inks.gold if cleared else inks.dim)
            canvas.text(caption, line.column(0, line.w - 50), style)
            canvas.text(numeral(left), line.column(-48, 48), theme.LABEL.tinted(inks.text), RIGHT)
        colour = theme.GOLD if cleared else self._controls.accent
        draw_bar(canvas, INSIDE.row(43, 9), 1 - left / len(goal) if goal else 0, colour)

    def _draw_lengths(self, canvas: Canvas, stock: Stock, inks: Inks) -> None:
        state, goal = self._controls.state, self._goal(stock)
        there, left = by_length(goal), by_length(unfound(goal, state))
        lengths = range(state.shortest, LONG + 1)
        for length, box in zip(lengths, LENGTHS_ROW.columns(len(lengths)), strict=True):
            is_done = there[length] and not left[length]
            face = f"{length}+" if length == LONG and state.longest != LONG else str(length)
            tile = tiles.exact_tile(face, 32, tiles.GREEN if is_done else tiles.IVORY)
            canvas.draw(tile, box.row(0, 34).centre, opacity=1 if there[length] else 0.8)
            if is_done:
                canvas.draw(icon("tick", 20, inks.text), box.row(36, 24).centre)
            else:
                canvas.text(str(left[length] or "–"), box.row(36, 24), theme.NOTE.tinted(inks.text), CENTRE)

    def _goal(self, stock: Stock) -> frozenset[str]:
        """The common words, and once those are found, all of them."""
        return stock.words if stock.cleared(self._controls.state) else stock.common
