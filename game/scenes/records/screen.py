"""The Records screen: its tabs, and the page that is open."""

from collections.abc import Hashable

from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action
from game.engine.tween import Timer
from game.i18n import N_, tr
from game.scenes.records.blind_spots import BlindSpotsPage
from game.scenes.records.charts import BarChart, LineChart
from game.scenes.records.medals import MedalsPage
from game.scenes.records.page import PAGE, Page
from game.scenes.records.shares import SharesPage
from game.scenes.records.vocabulary import VocabularyPage
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.scenes.shell.wording import with_language
from game.scenes.trophies.page import TrophyPage
from game.ui import emblems, theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_heading, draw_panel
from game.ui.widgets.buttons import Tabs

PAGES: dict[str, tuple[str, type[Page]]] = {
    "medals": (N_("Medals"), MedalsPage),
    "progress": (N_("Progress"), SharesPage),
    "vocabulary": (N_("Vocabulary"), VocabularyPage),
    "blind-spots": (N_("Blind spots"), BlindSpotsPage),
}
PATIENCE = 0.25  # seconds for which the last page stands in, so that "Counting…" does not flash


class RecordsScreen(ArcadeScreen):
    tabs: Tabs

    def __init__(self, app: App) -> None:
        super().__init__(app, theme.VIOLET)
        labels = {id: tr(label) for id, (label, _) in PAGES.items()}
        self.tabs = Tabs(self.stage, Box(440, 36, 800, 46), labels, self._turn)
        self._pages: dict[str, Page] = {}
        self._loaded_for: dict[str, Hashable] = {}
        self._shown: Page | None = None
        self._patience = Timer(self.stage.timeline, PATIENCE, is_motion=False)
        back, top_tens = BOTTOM_ROW.column(0, 227), BOTTOM_ROW.column(-227, 227)
        self.add_button("back", back, tr("Back"), self.go_back, panel="foot")
        trophies = BOTTOM_ROW.column(239, 227)
        self.add_button(
            "trophies", trophies, tr("Trophies"), lambda: self.open(TrophyPage(app)), panel="foot"
        )
        self.add_button("top-tens", top_tens, tr("Top tens"), lambda: self.open(TopTens(app)), panel="foot")
        self._foot = self.widgets
        self._turn()

    @property
    def page(self) -> Page | None:
        """None while its figures are worked out."""
        return self._pages.get(self.tabs.chosen_id)

    def resume(self) -> None:
        super().resume()
        self._face = self.app.roster.face_of(self.app.roster.player)

    def work(self) -> bool:
        return super().work() or self.catch_up()

    def update(self) -> None:
        super().update()
        if self.page:
            self._load()
        elif self._shown:
            self._gather_widgets()

    def watched(self) -> Hashable:
        return super().watched(), self._shown, self.page and self.page.is_behind

    def on_action(self, action: Action) -> None:
        super().on_action(action)
        self._gather_widgets()

    def prompts(self) -> list[Prompt]:
        if isinstance(self.focus, LineChart):
            return [self.back_prompt(tr("Back"))]
        choose = tr("Train these") if isinstance(self.focus, BarChart) else tr("Choose")
        return [self.choose_prompt(choose), self.back_prompt(tr("Back"))]

    def draw_content(self, canvas: Canvas) -> None:
        canvas.draw(emblems.face(self._face, 64), (72, 56))
        whose = with_language(self.app.roster.player, self.app.language)
        draw_heading(canvas, tr("Records"), whose, theme.GOLD, 118, 300)
        if self._shown:
            self._shown.draw(canvas)
        else:
            draw_panel(canvas, PAGE)
            canvas.text(tr("Counting…"), PAGE, theme.BODY.tinted(theme.MUTED), CENTRE)
        if self.page and self.page.is_behind:
            note = tr("Still reading your earlier games…")
            canvas.text(note, Box(640, 84, 592, 22), theme.SMALL, RIGHT)

    def _turn(self) -> None:
        self._patience.start()
        self._load()
        self._gather_widgets()

    def _load(self) -> None:
        """The open page, unless it is up to date or on its way."""
        id = self.tabs.chosen_id
        if id in self._loaded_for and (not self.page or self._loaded_for[id] == self.page.news):
            return
        page = PAGES[id][1](self)
        self._loaded_for[id] = page.news

        def show(_: None) -> None:
            self._pages[id] = page
            self._gather_widgets()

        self.jobs.start(id, page.load(), show, is_urgent=True)

    def _gather_widgets(self) -> None:
        """The cursor stays on a widget that has only been made anew."""
        self._shown = self.page or (self._shown if self._patience.is_running else None)
        self.widgets = [self.tabs, *(self._shown.widgets if self._shown else ()), *self._foot]
        if self.focus not in self.widgets:
            id = self.focus.id if self.focus else ""
            self.focus = next((each for each in self.widgets if each.id == id), self.tabs)
