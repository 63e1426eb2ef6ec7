"""The word journal: every word that the player has played."""

from collections.abc import Callable, Generator

from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.dialogs.word_card import WordCard
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import counted
from game.storage.export import write_csv
from game.storage.files import replacing, unused
from game.storage.journal import ORDERS, JournalRow
from game.storage.sqlite.database import day_of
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
CSV_COLUMNS = ("word", "points", "game", "last_played", "times")


class JournalScreen(ArcadeScreen):
    """Rows are read as the list nears them, and sifted between frames, so its length makes no difference."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.search = ""
        self._choices = {"Sort": 0, "Game": 0}
        self._cabinets = {cabinet.game.id: cabinet for cabinet in app.cabinets}
        self.table = ListView(
            TABLE.inset(18, 0).row(48, 396), 36, self._draw_entry, self.accent, on_choose=self._define
        )
        inside = CONTROLS.inset(14)
        self.widgets += [
            Field(
                self.stage, inside.row(0, 50), "Search", lambda: self.search.upper() or "Any word", self._ask
            ),
            self._stepper(inside.row(56, 50), "Sort", list(ORDERS)),
            self._stepper(inside.row(112, 50), "Game", ["All", *(game.title for game in self.arcade.games)]),
            self.table,
        ]
        self.add_button(BOTTOM_ROW.column(0, 380), "Menu", self.go_back, panel="buttons")
        self.add_button(
            BOTTOM_ROW.column(400, 800), "Export as CSV", self._export, primary=True, panel="buttons"
        )
        self._bests = {
            order: self.arcade.journal.first(self.arcade.player, order) for order in list(ORDERS)[2:]
        }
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
            self.start_job("read", self._read_on(), lambda _: None)

    def on_typed(self, character: str) -> None:
        if fold(character).isalpha() and fold(character).isascii():
            self.set_search(self.search + fold(character))

    def on_button(self, button: Button) -> None:
        if self.device is Device.KEYBOARD and button in (Button.BACK, Button.CLEAR):
            self.set_search(self.search[:-1] if button is Button.BACK else "")
        else:
            super().on_button(button)

    def prompts(self) -> list[Prompt]:
        choose = self.choose_prompt("Meaning, add or ban" if self.focus is self.table else "Choose")
        panels = [] if self.device is Device.MOUSE else [Prompt(Button.NEXT_PANEL, "Next panel")]
        typing = [Prompt("A–Z", "Search")] if self.device is Device.KEYBOARD else []
        return [choose, *typing, *panels, self.back_prompt("Menu")]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(
            canvas, "Word journal", f"Every word that {self.arcade.player} has played", width=800
        )
        draw_panel(canvas, CONTROLS)
        draw_panel(canvas, TABLE)
        header = self._columns(self.table.box.inset(12, 0).row(-34, 30))
        for label, box, align in zip(
            ("WORD", "POINTS", "GAME", "DATE", "TIMES"), header, (0, RIGHT, 0, RIGHT, RIGHT), strict=True
        ):
            canvas.text(label, box, theme.CAPTION, align)
        if self._is_whole and not self._rows:
            nothing = (
                "No word matches"
                if any(self._bests.values())
                else "Play any game, and its words are kept here"
            )
            canvas.text(nothing, self.table.box, theme.BODY.tinted(theme.MUTED), CENTRE)
        inside = draw_captioned_panel(canvas, BESTS, "PERSONAL BESTS")
        for index, (order, best) in enumerate(self._bests.items()):
            row = inside.row(index * 62, 58)
            canvas.text("Most points" if order == "Points" else order, row.row(0, 24), theme.SMALL)
            canvas.text(best.word.upper() if best else "–", row.row(24, 30), theme.HEADING.sized(22))
            if best:
                figures = (
                    counted(best.points, "point"),
                    counted(len(best.word), "letter"),
                    counted(best.times, "time"),
                )
                canvas.text(figures[index], row.row(0, 24), theme.NOTE.tinted(theme.GOLD), RIGHT)

    def _stepper(self, box: Box, label: str, choices: list[str]) -> Stepper:
        def choose(index: int) -> None:
            self._choices[label] = index
            self._refresh()

        return Stepper(self.stage, box, label, choices, lambda: self._choices[label], choose)

    def _sifted(self) -> Generator[JournalRow | None, None, None]:
        """None stands for a row passed over, so that whoever is reading can pause there."""
        search, games = self.search, [None, *self._cabinets]
        game = games[self._choices["Game"]]
        for entry in self.arcade.journal.entries(self.arcade.player, list(ORDERS)[self._choices["Sort"]]):
            yield entry if search in entry.word and game in (None, entry.game) else None

    def _refresh(self) -> None:
        self._rows: list[JournalRow] = []
        self._unread, self._is_whole = self._sifted(), False
        self.table.show(self._rows)
        self.start_job("read", self._read_on(), lambda _: None)

    def _read_on(self) -> Job[None]:
        for entry in self._unread:
            if entry:
                self._rows.append(entry)
                self.stage.timeline.keep_busy()
                if len(self._rows) > self.table.top + 2 * ROWS_AHEAD:
                    return
            yield
        self._is_whole = True

    def _columns(self, row: Box) -> list[Box]:
        return [row.column(*each) for each in ((0, 240), (240, 90), (360, 160), (520, 130), (-82, 82))]

    def _draw_entry(self, canvas: Canvas, row: Box, entry: JournalRow, is_lit: bool) -> None:
        word, points, game, day, times = self._columns(row)
        cabinet, played = self._cabinets.get(entry.game), day_of(entry.played_at)
        canvas.text(entry.word.upper(), word, theme.LABEL if is_lit else theme.BODY, is_excerpt=True)
        canvas.text(f"{entry.points:,}", points, theme.LABEL, RIGHT)
        if cabinet:
            canvas.text(cabinet.game.title, game, theme.NOTE.tinted(cabinet.accent))
        canvas.text(f"{played.day} {played:%b %Y}", day, theme.SMALL, RIGHT)
        canvas.text(f"{entry.times:,}", times, theme.BODY, RIGHT)

    def _ask(self) -> None:
        self.open(SearchEntry(self.app, self.search.upper(), self.set_search))

    def _define(self, entry: JournalRow) -> None:
        self.open(WordCard(self.app, self.accent, entry.word))

    def _export(self) -> None:
        self.start_job("export", self._write_file(), self.arcade.tell)

    def _write_file(self) -> Job[str]:
        """What the list shows, in its order."""
        assert self.arcade.folder is not None
        rows = []
        for entry in self._sifted():
            rows += [entry] if entry else []
            yield
        try:
            path = unused(self.arcade.folder / f"word-journal-{self.arcade.today}.csv")
            with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
                count = yield from write_csv(CSV_COLUMNS, rows, file)
        except OSError as error:
            return f"The journal could not be written to {self.arcade.folder}: {error.strerror}."
        return f"{counted(count, 'word')} written to {path}"


class SearchEntry(TextEntry):
    keys = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")
    limit = LONGEST_SEARCH

    def __init__(self, app: App, text: str, on_done: Callable[[str], None]) -> None:
        super().__init__(
            app, theme.VIOLET, "Search", "Any part of a word. Leave it empty to see them all.", text
        )
        self._on_done = on_done

    def filtered(self, character: str) -> str:
        return "".join(letter for letter in fold(character).upper() if "A" <= letter <= "Z")

    def submit(self) -> None:
        self.go_back()
        self._on_done(self.text)
