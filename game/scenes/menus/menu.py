"""The arcade's front door."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from game.core.medals import Medal
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, PointerMoved
from game.i18n import numeral, tr
from game.scenes.menus.activity_button import ActivityButton
from game.scenes.menus.cabinet_button import CabinetButton, cabinet_buttons
from game.scenes.menus.options_button import Attraction, OptionsButton
from game.scenes.menus.title import Title
from game.scenes.players.choice import choose_player
from game.scenes.players.widgets import PlayerButton
from game.scenes.shell.app import Activity, App
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.screen import ArcadeScreen
from game.scenes.shell.wording import ranked_figure
from game.storage.tables.last_played import LastPlayed
from game.ui.prompts import Prompt
from game.ui.widgets.buttons import BUTTON_HEIGHT

if TYPE_CHECKING:
    from game.scenes.menus.doors import Doors

OPTIONS_KEY = "O"
CAPTION = Box(40, 504, 1200, 24)
ACTIVITIES = Box(40, 544, 1200, 66)
MORE = Box(40, 622, 1200, 46)
IDLE_TICKS_BEFORE_DEMO = 45 * 60


class Menu(ArcadeScreen):
    is_calm = True
    scenery = "hall"

    def __init__(self, app: App, has_opening: bool = True) -> None:
        super().__init__(app)
        self._cabinets = cabinet_buttons(self.stage, app.cabinets, self._choose)
        boxes = ACTIVITIES.columns(len(app.activities), 18)
        self._activities = [
            ActivityButton(self.stage, box, each, partial(self._choose, each.id))
            for each, box in zip(app.activities, boxes, strict=True)
        ]
        self._attractions: list[Attraction] = [*self._cabinets, *self._activities]
        self.widgets += self._attractions
        add, (journal, records, code, top_tens, settings, quit) = (
            partial(self.add_button, panel="more"),
            MORE.columns(6, 12),
        )
        add("journal", journal, tr("Word journal"), lambda: self._doors.journal())
        add("records", records, tr("Records"), lambda: self._doors.records())
        add("code", code, tr("Challenge code"), lambda: self._doors.challenge_code())
        add("top-tens", top_tens, tr("Top tens"), lambda: self._doors.top_tens())
        add("settings", settings, tr("Settings"), lambda: self._doors.settings())
        add("quit", quit, tr("Quit"), self._quit)
        change = partial(choose_player, app, self.accent)
        self._player = PlayerButton(self.stage, "player", Box(40, 34, 248, 66), "", change, panel="corners")
        self.widgets.append(self._player)
        corner = Box(1016, 40, 224, BUTTON_HEIGHT)
        self._language = add("language", corner, "", self._choose_language, icon="globe", panel="corners")
        self._title = Title(self.stage.timeline, drops_in=has_opening)
        self._idle_ticks = 0
        self._cursor_placed_for = ""  # a player
        self._refresh()  # it may open beneath a dialog

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(None)
        self._idle_ticks = 0
        self.app.surveys.look_again()
        self.app.late_medals.look_again()
        self._refresh()

    def work(self) -> bool:
        return self.app.warm_up.step() or super().work() or self.catch_up()

    def handle(self, action: Action) -> None:
        self._idle_ticks = 0
        super().handle(action)
        if isinstance(action, PointerMoved) and isinstance(self._hovered, OptionsButton):
            self.focus = self._hovered.owner

    def update(self) -> None:
        super().update()
        if self.stage.input.has_focus and not self.stage.timeline.has_reduced_motion:
            self._idle_ticks += 1
        if self._idle_ticks >= IDLE_TICKS_BEFORE_DEMO:
            self._doors.demo()
        elif self._shown_for != self._news:
            self._refresh()

    def watched(self) -> Hashable:
        return super().watched(), self._shown_for

    def on_button(self, button: Button) -> None:
        cabinet = self.focus.cabinet if isinstance(self.focus, CabinetButton) else None
        is_pad = self.device is Device.PAD
        if cabinet and button is Button.HELP:
            self._doors.how_to_play(cabinet)
        elif cabinet and button is Button.CLEAR and is_pad:
            self._doors.board_number(cabinet)
        elif isinstance(self.focus, Attraction) and button is Button.SUBMIT and is_pad:
            self._open_options(self.focus)
        else:
            super().on_button(button)

    def on_typed(self, character: str) -> None:
        if isinstance(self.focus, Attraction) and character.upper() == OPTIONS_KEY:
            self._open_options(self.focus)

    def go_back(self) -> None:
        if self.device is not Device.MOUSE:
            text = (
                tr("Every game is saved as it stands.")
                if self.app.recorder.is_saving
                else tr("Play is not being saved.")
            )
            self.open(Confirm(self.app, self.accent, tr("Quit Lexicade?"), text, tr("Quit"), self._quit))

    def prompts(self) -> list[Prompt]:
        is_a_game, is_pad = isinstance(self.focus, CabinetButton), self.device is Device.PAD
        prompts = [self.choose_prompt(tr("Play") if is_a_game else tr("Choose"))]
        if self.focus in self._unfinished:
            options = Prompt(Button.SUBMIT if is_pad else OPTIONS_KEY, tr("Options"))
            prompts = [self.choose_prompt(tr("Continue")), options]
        if is_a_game:
            prompts += [
                Prompt(Button.HELP, tr("How to play")),
                Prompt(Button.CLEAR, tr("Enter a board number"))
                if is_pad
                else Prompt("F11", tr("Fullscreen")),
            ]
        return prompts

    def draw_content(self, canvas: Canvas) -> None:
        with canvas.flourishes():
            self._title.draw(canvas)

    def draw_foreground(self, canvas: Canvas) -> None:
        if isinstance(self.hot, CabinetButton):
            self.hot.draw_caption(canvas, CAPTION)

    def draw_cursor(self, canvas: Canvas, box: Box, radius: float) -> None:
        if not isinstance(self.focus, CabinetButton):  # which has a white edge of its own shape
            super().draw_cursor(canvas, box, radius)

    @property
    def _doors(self) -> "Doors":
        from game.scenes.menus.doors import Doors  # see shell/warm_up.py

        return Doors(self.app)

    @property
    def _news(self) -> Hashable:
        app = self.app
        return app.dealer.today, app.deck.revision, app.surveys.is_behind, app.late_medals.revision

    def _refresh(self) -> None:
        app = self.app
        self._shown_for: Hashable = self._news
        self._player.label = tr("Player") if app.roster.is_nameless else app.roster.player
        self._player.face = app.roster.face_of(app.roster.player)
        self._language.label = app.language.name
        for cabinet in self._cabinets:
            self._show_best(cabinet)
        self._find_ways_back_in()

    def _find_ways_back_in(self) -> None:
        app, last = self.app, self._last_played()
        self._unfinished = [each for each in self._attractions if self._way_back(each, last)]
        for button in self._activities:
            button.status = button.activity.status(app)
        self.widgets = [each for each in self.widgets if not isinstance(each, OptionsButton)] + [
            OptionsButton(self.stage, each, partial(self._open_options, each)) for each in self._unfinished
        ]
        self._cabinets[0].is_signposted = last is None
        if self._cursor_placed_for != app.roster.player:
            self._cursor_placed_for, self.focus = app.roster.player, self._played(last)

    def _show_best(self, button: CabinetButton) -> None:
        app, game = self.app, button.cabinet.game
        options = app.settings.options_for(game)
        button.variant = game.describe(options)
        button.best, button.medal = "", Medal.NONE
        if bests := app.records.own_bests(game, options):
            best, button.medal = bests
            button.best = tr("Best {score}", score=ranked_figure(game, options, best))

    def _last_played(self) -> LastPlayed | None:
        saves = [each.saves.__name__ for each in self.app.activities if each.saves]
        return self.app.records.last_played(saves)

    def _way_back(self, button: Attraction, last: LastPlayed | None) -> Callable[[], None] | None:
        """Into whatever it has left unfinished, which the button then shows."""
        app = self.app
        if isinstance(button, ActivityButton):
            button.is_unfinished = button.activity.is_unfinished(app)
            return partial(self._resume, button.activity) if button.is_unfinished else None
        button.unfinished = ""
        if not (unfinished := app.dealer.unfinished(button.cabinet.game)):
            return None
        session = next((each for each in unfinished if last and each.id == last.session), unfinished[0])
        button.unfinished = tr("Continue") + (f" · {numeral(session.score)}" if session.score else "")
        return partial(app.play, session)

    def _played(self, last: LastPlayed | None) -> Attraction:
        if last is None:
            return self._cabinets[0]
        for button in self._activities:
            saves = button.activity.saves
            if (saves and saves.__name__ == last.kind) or (last.is_daily and button.activity.has_the_dailies):
                return button
        return next((each for each in self._cabinets if each.id == last.kind), self._cabinets[0])

    def _choose_language(self) -> None:
        self._doors.languages(self._remade)

    def _remade(self) -> "Menu":
        menu = Menu(self.app, has_opening=False)
        menu.focus = menu._language
        return menu

    def _choose(self, id: str) -> None:
        chosen = next(each for each in self._attractions if each.id == id)
        # It is looked for afresh, as another copy of Lexicade may have played on.
        if way_back := self._way_back(chosen, self._last_played()):
            way_back()
        else:
            self._open_options(chosen)

    def _resume(self, activity: Activity) -> None:
        activity.flow().resume(self.app)

    def _open_options(self, chosen: Attraction) -> None:
        self.focus = chosen
        if isinstance(chosen, ActivityButton):
            self.open(chosen.activity.flow().front(self.app))
        else:
            self._doors.setup(chosen.cabinet)

    def _quit(self) -> None:
        self.stage.stack.unwind(0)
