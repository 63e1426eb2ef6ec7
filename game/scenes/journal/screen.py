"""The word journal: every word that the player has played."""

from collections.abc import Callable, Hashable, Iterator

from game.arcade.progress.collection import Collection, Selection
from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import N_, numeral, tr, tr_n
from game.scenes.dialogs.starring import can_star, is_starred, star_label, toggle_star
from game.scenes.dialogs.word_card import WordCard
from game.scenes.journal.book import LIST, PAGE, SEPIA, draw_book, inked
from game.scenes.journal.marks import draw_case, is_rare
from game.scenes.journal.panels import BESTS, draw_bests, draw_key, draw_word_page
from game.scenes.journal.search import LONGEST_SEARCH, SearchEntry, SearchField, finder, letters_in
from game.scenes.journal.shelves import Shelves
from game.scenes.shell.app import App
from game.scenes.shell.screen import ArcadeScreen
from game.storage.tables.journal import Order
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate
from game.ui.widgets.buttons import BUTTON_HEIGHT, Stepper

SIDE = Box(36, 96, 296, 564)
CONTROLS = SIDE.row(0, 180)
BESTS_PANEL = SIDE.row(192, 248)
ROW_LIGHT = "#d9962e"
ROWS_AHEAD = 30
PAGE_TURNS = {Button.NEXT_LETTER: 1, Button.PREVIOUS_LETTER: -1}
ORDERS = {
    Order.NEWEST: N_("Newest first"),
    Order.A_TO_Z: N_("A to Z"),
    Order.POINTS: N_("Most points"),
    Order.LONGEST: N_("Longest"),
    Order.MOST_PLAYED: N_("Most played"),
}
KINDS = {"all": N_("All words"), "starred": N_("Starred words"), "rare": N_("Rare words")}


class JournalScreen(ArcadeScreen):
    """Words are read as the list nears them, and sifted between frames, so its length makes no difference."""

    scenery = "study"

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.GOLD)
        self.search = ""
        self.collection = Collection(app.records)
        self._chosen = {"order": 0, "filter": 0}
        self._filters = {id: tr(name) for id, name in KINDS.items()}
        self._filters |= {game.id: game.title for game in app.games}
        box = LIST.inset(14, 0).row(32, 520)
        self.shelves = Shelves(app, box, ROW_LIGHT, self._figure, self._open_card, self._star)
        inside = CONTROLS.inset(12)
        self.widgets += [
            SearchField(self.stage, inside.row(0, 48), lambda: self.search, self._ask),
            self._stepper("order", inside.row(54, 48), [*map(tr, ORDERS.values())]),
            self._stepper("filter", inside.row(108, 48), [*self._filters.values()]),
            self.shelves,
        ]
        export, back = (SIDE.row(top, BUTTON_HEIGHT) for top in (450, 510))
        self.add_button("export", export, tr("Export as CSV"), self._export, panel="buttons")
        leave = self.add_button("back", back, tr("Menu"), self.go_back, panel="buttons")
        self._bests = {order: self.collection.best(order) for order in BESTS}
        self._refresh()
        self.focus = self.shelves if self.collection.size else leave

    def set_search(self, text: str) -> None:
        self.search = text.lower()[:LONGEST_SEARCH]
        self._refresh()

    def close(self) -> None:
        for name in ("read", "count"):
            self.jobs.cancel(name)
        while self.work():  # an export is never left half written
            pass

    def update(self) -> None:
        super().update()
        if not self._is_whole and len(self._words) < self.shelves.top + ROWS_AHEAD:
            self.jobs.start("read", self._read_on(), is_urgent=True)
        # Counting can wait until the busy first frames are over.
        if self.collection.size and not self._bests[Order.MOST_PLAYED] and not self._entrance.is_running:
            self.jobs.start("count", self._count())

    def watched(self) -> Hashable:
        return super().watched(), len(self._words)

    @property
    def has_text_to_erase(self) -> bool:
        return bool(self.search)

    def on_typed(self, character: str) -> None:
        if letters := letters_in(character, self.app.language):
            self.set_search(self.search + letters)
            self.focus = self.shelves

    def on_button(self, button: Button) -> None:
        if self.device is Device.KEYBOARD and button in (Button.BACK, Button.CLEAR):
            self.set_search(self.search[:-1] if button is Button.BACK else "")
        elif button is self._star_button:
            self._star()
        elif button in PAGE_TURNS:
            self.shelves.turn_page(PAGE_TURNS[button])
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        word = self.shelves.current
        is_on_a_word = word and self.focus is self.shelves
        prompts = [self.choose_prompt(tr("Meaning, add or ban") if is_on_a_word else tr("Choose"))]
        if word and self._star_button and can_star(self.app, word):
            prompts.append(Prompt(self._star_button, star_label(self.app, word)))
        if self.device is Device.MOUSE:
            prompts += [Prompt(tr("Click a star"), tr("Train that word"))] if word else []
        else:
            prompts.append(Prompt(Button.NEXT_PANEL, tr("Next panel")))
            is_a_pad = self.device is Device.PAD
            prompts.append(
                Prompt(Button.NEXT_LETTER, tr("Next page")) if is_a_pad else Prompt("A–Z", tr("Search"))
            )
        return [*prompts, self.back_prompt(tr("Menu"))]

    def draw_content(self, canvas: Canvas) -> None:
        draw_case(canvas, Box(36, 14, 1214, 68))
        canvas.text(tr("Word journal"), Box(64, 16, 440, 66), theme.TITLE.tinted(self.accent))
        if self.collection.is_counted:
            size = tr_n(
                "{name} has collected {count} word",
                "{name} has collected {count} words",
                self.collection.size,
                name=self.app.roster.player,
            )
            canvas.text(size, Box(516, 16, 700, 68), theme.HEADING, RIGHT)
        for box in (CONTROLS, BESTS_PANEL):
            draw_case(canvas, box)
        draw_book(canvas)
        draw_bests(canvas, BESTS_PANEL.inset(18, 12), self._bests, self.app.language)
        if word := self.shelves.current:
            self._draw_captions(canvas)
            draw_word_page(canvas, PAGE.inset(20, 16), self.app, self.collection.look_up(word))
        else:
            self._draw_nothing(canvas)

    @property
    def _filter(self) -> str:
        return [*self._filters][self._chosen["filter"]]

    @property
    def _star_button(self) -> Button | None:
        """Space has other work away from the list. A pad has a button to spare."""
        if self.device is Device.KEYBOARD:
            return Button.PICK if self.focus is self.shelves else None
        return Button.CLEAR if self.device is Device.PAD else None

    def _stepper(self, id: str, box: Box, choices: list[str]) -> Stepper:
        def choose(index: int) -> None:
            self._chosen[id] = index
            self._refresh()

        return Stepper(self.stage, id, box, "", choices, lambda: self._chosen[id], choose)

    def _refresh(self) -> None:
        finds, lexicon = finder(self.search, self.app.language), self.app.word_book.lexicon
        tests: dict[str, Callable[[str], bool]] = {"rare": lambda word: is_rare(word, lexicon)}
        starred = self.app.deck.words() if self._filter == "starred" else []
        tests["starred"] = set(starred).__contains__
        passes = tests.get(self._filter, bool)
        self._selection = Selection(
            [*ORDERS][self._chosen["order"]],
            None if self._filter in KINDS else self._filter,
            lambda word: bool(finds(word)) and passes(word),
        )
        self._words: list[str] = []
        self._unread: Iterator[str | None] = self.collection.words(self._selection, starred)
        self._is_whole = False
        self.shelves.show(self._words)
        self.jobs.start("read", self._read_on(), is_urgent=True)

    def _read_on(self) -> Job[None]:
        for word in self._unread:
            if word:
                self._words.append(word)
                if len(self._words) > self.shelves.top + 2 * ROWS_AHEAD:
                    return
            yield
        self._is_whole = True

    def _count(self) -> Job[None]:
        yield from self.collection.count()
        self._bests[Order.MOST_PLAYED] = self.collection.best(Order.MOST_PLAYED)

    def _figure(self, word: str) -> str:
        played = self.collection.look_up(word).within(self._selection.game)
        figure = played.times if self._selection.order is Order.MOST_PLAYED else played.points
        return numeral(figure) if figure else ""

    def _draw_captions(self, canvas: Canvas) -> None:
        left, right = LIST.inset(26, 0).row(4, 28).columns(2)
        if self._is_whole:
            canvas.text(
                tr_n("{count} WORD", "{count} WORDS", len(self._words)), left, inked(canvas, theme.CAPTION)
            )
        figure = tr("TIMES") if self._selection.order is Order.MOST_PLAYED else tr("POINTS")
        canvas.text(figure, right, inked(canvas, theme.CAPTION), RIGHT)

    def _draw_nothing(self, canvas: Canvas) -> None:
        if not self._is_whole:
            why = tr("Looking…")
        elif self._filter == "starred" and not self.search:
            why = tr("No word is starred yet. Star one here, or on its card after a game.")
        elif self.collection.size:
            why = tr("No word matches")
        else:
            why = tr("Play any game, and every word that you make is kept here.")
        for line in range(1, 11):
            if line not in (6, 7):  # the message has these
                draw_plate(canvas, LIST.inset(24, 0).row(line * 52, 2), 1, SEPIA, 0.2)
        canvas.draw(sprite("quill", 240, 180), LIST.row(92, 180).moved(20, 0).centre)
        canvas.paragraph(
            why, LIST.inset(72, 0).row(276, 128), inked(canvas, theme.LABEL), CENTRE, is_centred=True
        )
        draw_key(canvas, PAGE.inset(28, 0).row(160, 240))

    def _ask(self) -> None:
        self.open(SearchEntry(self.app, self.search.upper(), self.set_search))

    def _open_card(self, word: str) -> None:
        self.open(WordCard(self.app, theme.VIOLET, word))

    def _star(self) -> None:
        if word := self.shelves.current:
            toggle_star(self.app, word)
            if is_starred(self.app, word):
                at = self.shelves.star_box(self.shelves.selected).centre
                self.effects.sparks(at, theme.GOLD, 8, reach=40)

    def _export(self) -> None:
        self.jobs.start("export", self._write_file(self._selection), self.app.notices.tell)

    def _write_file(self, selection: Selection) -> Job[str]:
        rows = yield from self.collection.rows(selection)
        try:
            path = yield from self.app.records.export_journal(rows, self.app.dealer.today)
        except OSError as error:
            return tr("The journal could not be written to the data folder: {why}.", why=error.strerror)
        count = len({row.word for row in rows})
        return tr_n("{count} word written to {path}", "{count} words written to {path}", count, path=path)
