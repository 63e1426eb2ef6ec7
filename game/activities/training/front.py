"""Training's front screen."""

from collections.abc import Callable, Hashable

from game.activities.training.card_list import CardList
from game.activities.training.garden import draw_chalkboard, draw_gardener, draw_labelled_beds
from game.activities.training.parts import ACCENT, TrainingScreen, paint_as_wood, standing, when
from game.activities.training.workout import has_had_its_time, unfinished, words_due
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.menus.setup import Setup
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW
from game.scenes.shell.wording import what_is_learnt
from game.ui import theme, tiles
from game.ui.widgets.group import Command

PAGE = Box(330, 22, 910, 350)
FIGURES = Box(330, 392, 910, 196)
ART = tiles.Diagram(("?o?", "se?", "?ed"), dict.fromkeys((3, 4, 7, 8), tiles.GREEN))


class Front(TrainingScreen):
    is_calm = True

    def __init__(self, app: App, train: Callable[[], None]) -> None:
        super().__init__(app)
        self._train = train
        self._face = app.roster.face_of(app.roster.player)
        self._shown_for: Hashable = None
        self._refresh()

    def resume(self) -> None:
        self._refresh()
        super().resume()

    def update(self) -> None:
        super().update()
        self._refresh()

    def work(self) -> bool:
        """Stored games may yet give cards."""
        return self.app.surveys.work()

    def watched(self) -> Hashable:
        return super().watched(), self._shown_for

    def draw_content(self, canvas: Canvas) -> None:
        draw_chalkboard(canvas, PAGE)
        ART.draw(canvas, PAGE.column(20, 250).row(0, 316).centre, 64)
        text = PAGE.column(284, PAGE.w - 310)
        canvas.text(tr("Training"), text.row(22, 72), theme.DISPLAY.tinted(ACCENT))
        canvas.text(tr("The words that you missed, planted in new boards"), text.row(94, 28), theme.BODY)
        canvas.text(self._headline, text.row(138, 48), theme.TITLE.tinted(theme.GOLD))
        canvas.paragraph(self._text, text.row(188, 114), theme.BODY.tinted(theme.SOFT))
        canvas.text(what_is_learnt(), PAGE.inset(20, 0).row(306, 24), theme.SMALL, CENTRE)
        draw_labelled_beds(canvas, FIGURES, self._figures)
        draw_gardener(canvas, 136, 140, self._face)

    def _refresh(self) -> None:
        app = self.app
        if self._shown_for == (now := (app.deck.revision, app.dealer.today, app.surveys.is_behind)):
            return
        self._shown_for, self._figures = now, standing(app)
        self._headline, self._text, start = self._news()
        if is_counting := app.surveys.is_making_cards:
            self._figures = dict.fromkeys(self._figures, "…")
            self._headline = tr("Finding words…")
            self._text = tr("Your earlier games are being read for words that you missed.")
        buttons: list[Command] = [
            ("start", start, self._train)
            if start
            else ("play", tr("Play {game}", game=app.games[0].title), self._play)
        ]
        if not (app.deck.is_empty() or is_counting):
            buttons.append(("cards", tr("Your cards"), lambda: self.open(CardList(app))))
        buttons.append(("back", tr("Back"), self.go_back))
        focus = self.focus.id if self.focus else ""
        self.widgets.clear()
        self.add_buttons(BOTTOM_ROW.column(-PAGE.w, PAGE.w).columns(len(buttons), 16), buttons)
        paint_as_wood(self.widgets)
        self.focus = next((each for each in self.widgets if each.id == focus), self.widgets[0])

    def _news(self) -> tuple[str, str, str]:
        """A headline, some text, and the label of the button that trains, if there is anything to train."""
        app, deck, save = self.app, self.app.deck, unfinished(self.app)
        if save and save.body.board:
            return tr("Your board is waiting"), tr("It is just as you left it."), tr("Continue")
        how = tr(
            "Finish a game, and a few words that you missed become cards. Or star a word in the journal."
        )
        if deck.is_empty():
            return tr("You have no cards yet"), how, ""
        if words := words_due(app):
            if has_had_its_time(app) or not deck.ration_left():
                return (
                    tr("Done for today"),
                    tr("The other words will keep until tomorrow."),
                    tr("Train some more"),
                )
            headline = tr_n("{count} word is due", "{count} words are due", min(len(words), deck.due_count()))
            text = tr(
                "Read each clue, and find its word. It takes about five minutes, and nothing is scored."
            )
            return headline, text, tr("Train")
        if stuck := deck.due(1):
            word = as_shown(stuck[0].word, app.language)
            text = tr("No board can hold {word}. You can drop it from your cards.", word=word)
            return tr("Nothing to plant today"), text, ""
        day = deck.next_day()
        next_time = tr("Next training: {when}.", when=when(day, app.dealer.today)) if day else ""
        return tr("Nothing is due today"), f"{next_time} {how}".strip(), ""

    def _play(self) -> None:
        self.app.show_over_menu(Setup(self.app, self.app.cabinets[0]))
