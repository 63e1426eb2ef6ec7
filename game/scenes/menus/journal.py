"""The word journal: every word that the player has played."""

from collections.abc import Callable, Generator, Hashable

from game.core.jobs import Job
from game.core.rules import points_in_words
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import N_, short_date, tr, tr_n
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.dialogs.word_card import WordCard
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.storage.journal import JournalRow, Order
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_captioned_panel, draw_panel
from game.ui.widgets.buttons import Field, Stepper
from game.ui.widgets.lists import ListView
from lexicon.wordfile import fold

CONTROLS = Box(40, 124, 380, 190)
BESTS = Box(40, 328, 380, 248)
TABLE = Box(440, 124, 800, 452)
ROWS_AHEAD = 60
LONGEST_SEARCH = 15
ORDERS = {
    Order.NEWEST: N_("Newest"),
    Order.A_TO_Z: N_("A to Z"),
    Order.POINTS: N_("Points"),
    Order.LONGEST: N_("Longest"),
    Order.MOST_PLAYED: N_("Most played"),
}
BESTS_SHOWN = {
    Order.POINTS: N_("Most points"),
    Order.LONGEST: N_("Longest"),
    Order.MOST_PLAYED: N_("Most played"),
}


class JournalScreen(ArcadeScreen):
    """Rows are read as the list nears them, and sifted between frames, so its length makes no difference."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.search = ""
        self._choices = {"order": 0, "game": 0}
        self._cabinets = {cabinet.game.id: cabinet for cabinet in app.cabinets}
        self.table = ListView(
            TABLE.inset(18, 0).row(48, 396), 36, self._draw_entry, self.accent, on_choose=self._define
        )
        inside = CONTROLS.inset(14)
        self.widgets += [
            Field(
                self.stage,
                "search",
                inside.row(0, 50),
                tr("Search"),
                lambda: self.search.upper() or tr("Any word"),
                self._ask,
            ),
            self._stepper("order", inside.row(56, 50), tr("Sort"), [*map(tr, ORDERS.values())]),
            self._stepper(
                "game", inside.row(112, 50), tr("Game"), [tr("All"), *(game.title for game in self.app.games)]
            ),
            self.table,
        ]
        self.add_button("back", BOTTOM_ROW.column(0, 380), tr("Menu"), self.go_back, panel="buttons")
        self.add_button(
            "export",
            BOTTOM_ROW.column(400, 800),
            tr("Export as CSV"),
            self._export,
            panel="buttons",
        )
        self._bests = {order: next(app.records.journal(order), None) for order in BESTS_SHOWN}
        self._refresh()

    def set_search(self, text: str) -> None:
        self.search = text.lower()[:LONGEST_SEARCH]
        self._refresh()

    def close(self) -> None:
        while self.work():  # an export is never left half written
            pass
        self._unread.close()

    def update(self) -> None:
        super().update()
        if not self._is_whole and len(self._rows) < self.table.top + ROWS_AHEAD:
            self.jobs.start("read", self._read_on())

    def watched(self) -> Hashable:
        return super().watched(), len(self._rows)

    def on_typed(self, character: str) -> None:
        if fold(character).isalpha() and fold(character).isascii():
            self.set_search(self.search + fold(character))

    def on_button(self, button: Button) -> None:
        if self.device is Device.KEYBOARD and button in (Button.BACK, Button.CLEAR):
            self.set_search(self.search[:-1] if button is Button.BACK else "")
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        choose = self.choose_prompt(tr("Meaning, add or ban") if self.focus is self.table else tr("Choose"))
        panels = [] if self.device is Device.MOUSE else [Prompt(Button.NEXT_PANEL, tr("Next panel"))]
        typing = [Prompt("A–Z", tr("Search"))] if self.device is Device.KEYBOARD else []
        return [choose, *typing, *panels, self.back_prompt(tr("Menu"))]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas,
            tr("Word journal"),
            tr("Every word that {name} has played", name=self.app.roster.player),
            width=800,
        )
        draw_panel(canvas, CONTROLS)
        draw_panel(canvas, TABLE)
        header = self._columns(self.table.box.inset(12, 0).row(-34, 30))
        for label, box, align in zip(
            (tr("WORD"), tr("POINTS"), tr("GAME"), tr("DATE"), tr("TIMES")),
            header,
            (0, RIGHT, 0, RIGHT, RIGHT),
            strict=True,
        ):
            canvas.text(label, box, theme.CAPTION, align)
        if self._is_whole and not self._rows:
            nothing = (
                tr("No word matches")
                if any(self._bests.values())
                else tr("Play any game, and its words are kept here")
            )
            canvas.text(nothing, self.table.box, theme.BODY.tinted(theme.MUTED), CENTRE)
        inside = draw_captioned_panel(canvas, BESTS, tr("PERSONAL BESTS"))
        for index, (order, best) in enumerate(self._bests.items()):
            row = inside.row(index * 62, 58)
            canvas.text(tr(BESTS_SHOWN[order]), row.row(0, 24).column(0, 190), theme.SMALL)
            canvas.text(best.word.upper() if best else "–", row.row(24, 30), theme.HEADING.sized(22))
            if best:
                figures = (
                    points_in_words(best.points),
                    tr_n("{count} letter", "{count} letters", len(best.word)),
                    tr_n("{count} time", "{count} times", best.times),
                )
                canvas.text(figures[index], row.row(0, 24), theme.NOTE.tinted(theme.GOLD), RIGHT)

    def _stepper(self, id: str, box: Box, label: str, choices: list[str]) -> Stepper:
        def choose(index: int) -> None:
            self._choices[id] = index
            self._refresh()

        return Stepper(self.stage, id, box, label, choices, lambda: self._choices[id], choose)

    def _sifted(self) -> Generator[JournalRow | None, None, None]:
        """None stands for a row passed over, so that whoever is reading can pause there."""
        search, games = self.search, [None, *self._cabinets]
        game = games[self._choices["game"]]
        for entry in self.app.records.journal(list(ORDERS)[self._choices["order"]]):
            yield entry if search in entry.word and game in (None, entry.game) else None

    def _refresh(self) -> None:
        self._rows: list[JournalRow] = []
        self._unread, self._is_whole = self._sifted(), False
        self.table.show(self._rows)
        self.jobs.start("read", self._read_on())

    def _read_on(self) -> Job[None]:
        for entry in self._unread:
            if entry:
                self._rows.append(entry)
                if len(self._rows) > self.table.top + 2 * ROWS_AHEAD:
                    return
            yield
        self._is_whole = True

    def _columns(self, row: Box) -> list[Box]:
        return [row.column(*each) for each in ((0, 240), (240, 90), (360, 160), (520, 130), (-82, 82))]

    def _draw_entry(self, canvas: Canvas, row: Box, entry: JournalRow, is_lit: bool) -> None:
        word, points, game, day, times = self._columns(row)
        cabinet = self._cabinets.get(entry.game)
        canvas.text(entry.word.upper(), word, theme.LABEL if is_lit else theme.BODY, is_excerpt=True)
        canvas.text(f"{entry.points:,}", points, theme.LABEL, RIGHT)
        if cabinet:
            canvas.text(cabinet.game.title, game, theme.NOTE.tinted(cabinet.accent))
        canvas.text(short_date(entry.day), day, theme.SMALL, RIGHT)
        canvas.text(f"{entry.times:,}", times, theme.BODY, RIGHT)

    def _ask(self) -> None:
        self.open(SearchEntry(self.app, self.search.upper(), self.set_search))

    def _define(self, entry: JournalRow) -> None:
        self.open(WordCard(self.app, self.accent, entry.word))

    def _export(self) -> None:
        self.jobs.start("export", self._write_file(), self.app.notices.tell)

    def _write_file(self) -> Job[str]:
        """What the list shows, in its order."""
        rows = []
        for entry in self._sifted():
            rows += [entry] if entry else []
            yield
        try:
            path = yield from self.app.records.export_journal(rows, self.app.dealer.today)
        except OSError as error:
            return tr("The journal could not be written to the data folder: {why}.", why=error.strerror)
        return tr_n("{count} word written to {path}", "{count} words written to {path}", len(rows), path=path)


class SearchEntry(TextEntry):
    keys = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")
    limit = LONGEST_SEARCH

    def __init__(self, app: App, text: str, on_done: Callable[[str], None]) -> None:
        super().__init__(
            app, theme.VIOLET, tr("Search"), tr("Any part of a word. Leave it empty to see them all."), text
        )
        self._on_done = on_done

    def filtered(self, character: str) -> str:
        return "".join(letter for letter in fold(character).upper() if "A" <= letter <= "Z")

    def submit(self) -> None:
        self.go_back()
        self._on_done(self.text)
