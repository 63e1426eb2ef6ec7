"""The arcade's front door."""

from collections.abc import Hashable
from functools import partial

from game.core.medals import Medal
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device
from game.engine.tween import Timer, spring
from game.i18n import tr
from game.scenes.dialogs.code_entry import CodeEntry
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.languages import LanguageChoice
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.dialogs.starting import ask_board_number
from game.scenes.journal.screen import JournalScreen
from game.scenes.menus.activity_button import ActivityButton
from game.scenes.menus.card import Card, cards
from game.scenes.menus.setup import Setup
from game.scenes.play.demo import DemoDeal
from game.scenes.play.lesson import Lesson
from game.scenes.players.choice import choose_player
from game.scenes.players.widgets import PlayerButton
from game.scenes.records.screen import RecordsScreen
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import Activity, App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.screen import ArcadeScreen
from game.scenes.shell.wording import ranked_figure
from game.ui import tiles
from game.ui.prompts import Prompt
from game.ui.widgets.buttons import BUTTON_HEIGHT

TITLE_SKINS = (
    tiles.AMBER,
    tiles.IVORY,
    tiles.SKY,
    tiles.IVORY,
    tiles.RED,
    tiles.IVORY,
    tiles.GREEN,
    tiles.LILAC,
)
TITLE_TILTS = (-5, 3, -2, 4, -3, 2, -4, 5)
ACTIVITIES = Box(40, 520, 1200, 72)
MORE = Box(40, 608, 1200, BUTTON_HEIGHT)
IDLE_TICKS_BEFORE_DEMO = 45 * 60


class Menu(ArcadeScreen):
    is_calm = True

    def __init__(self, app: App, has_opening: bool = True) -> None:
        super().__init__(app)
        self._cards = cards(self.stage, app.cabinets, self._choose)
        self.widgets += self._cards
        boxes = ACTIVITIES.columns(len(app.activities), 18)
        self._activities = [
            ActivityButton(self.stage, box, each, partial(self._open_activity, each))
            for each, box in zip(app.activities, boxes, strict=True)
        ]
        self.widgets += self._activities
        add, (journal, records, code, top_tens, settings, quit) = (
            partial(self.add_button, panel="more"),
            MORE.columns(6, 12),
        )
        add("journal", journal, tr("Word journal"), lambda: self.open(JournalScreen(app)))
        add("records", records, tr("Records"), lambda: self.open(RecordsScreen(app)))
        add("code", code, tr("Challenge code"), lambda: self.open(CodeEntry(app)))
        add("top-tens", top_tens, tr("Top tens"), lambda: self.open(TopTens(app)))
        add("settings", settings, tr("Settings"), lambda: self.open(SettingsScreen(app)))
        add("quit", quit, tr("Quit"), self._quit)
        change = partial(choose_player, app, self.accent)
        self._player = PlayerButton(self.stage, "player", Box(40, 33, 248, 72), "", change, panel="corners")
        self.widgets.append(self._player)
        corner = Box(1016, 42, 224, BUTTON_HEIGHT)
        self._language = add("language", corner, "", self._choose_language, icon="globe", panel="corners")
        self._drops = [Timer(self.stage.timeline, 0.5) for _ in TITLE_SKINS]
        for index, drop in enumerate(self._drops if has_opening else ()):
            drop.start(index * 0.05)
        self._idle_ticks = 0
        self._refresh()  # it may open beneath a dialog

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(None)
        self._idle_ticks = 0
        self.app.surveys.look_again()
        self.app.late_medals.look_again()
        self._refresh()

    def work(self) -> bool:
        return super().work() or self.catch_up()

    def handle(self, action: Action) -> None:
        self._idle_ticks = 0
        super().handle(action)

    def update(self) -> None:
        super().update()
        if self.stage.input.has_focus and not self.stage.timeline.has_reduced_motion:
            self._idle_ticks += 1
        if self._idle_ticks >= IDLE_TICKS_BEFORE_DEMO:
            self.open(DemoDeal(self.app, self.app.cabinets[0]))
        elif self._shown_for != self._news:
            self._refresh()

    def watched(self) -> Hashable:
        return super().watched(), self._shown_for

    def on_button(self, button: Button) -> None:
        card = self.focus if isinstance(self.focus, Card) else None
        if card and (button is Button.HELP or (button is Button.SUBMIT and self.device is Device.PAD)):
            self.open(HowToPlay(self.app, card.cabinet, lesson=partial(Lesson, self.app, card.cabinet)))
        elif card and button is Button.CLEAR and self.device is Device.PAD:
            ask_board_number(self.app, card.cabinet.game)
        else:
            super().on_button(button)

    def go_back(self) -> None:
        if self.device is not Device.MOUSE:
            text = (
                tr("Every game is saved as it stands.")
                if self.app.recorder.is_saving
                else tr("Play is not being saved.")
            )
            self.open(Confirm(self.app, self.accent, tr("Quit Lexicade?"), text, tr("Quit"), self._quit))

    def prompts(self) -> list[Prompt]:
        if not isinstance(self.focus, Card):
            return [self.choose_prompt(tr("Choose"))]
        if self.device is Device.PAD:
            return [
                self.choose_prompt(tr("Play")),
                Prompt(Button.SUBMIT, tr("How to play")),
                Prompt(Button.CLEAR, tr("Enter a board number")),
            ]
        return [
            self.choose_prompt(tr("Play")),
            Prompt(Button.HELP, tr("How to play")),
            Prompt("F11", tr("Fullscreen")),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        for index, (letter, skin, tilt, drop) in enumerate(
            zip("LEXICADE", TITLE_SKINS, TITLE_TILTS, self._drops, strict=True)
        ):
            away = 1 - spring(drop.progress) if drop.is_running else 0
            at = (346 + index * 84, 69 + tilt * 0.7 - 160 * away)
            canvas.draw(Turned(tiles.tile(letter, 77, skin), tilt), at, angle=away * tilt * 24)

    def draw_widgets(self, canvas: Canvas) -> None:
        super().draw_widgets(canvas)
        for card in self._cards:
            card.draw_tag(canvas)

    @property
    def _news(self) -> Hashable:
        app = self.app
        return app.dealer.today, app.deck.revision, app.surveys.is_behind, app.late_medals.revision

    def _refresh(self) -> None:
        app = self.app
        self._shown_for: Hashable = self._news
        self._player.label, self._player.face = app.roster.player, app.roster.face_of(app.roster.player)
        self._language.label = app.language.name
        for button in self._activities:
            button.status = button.activity.status(app)
        for card in self._cards:
            game = card.cabinet.game
            options = app.settings.options_for(game)
            card.variant = game.describe(options)
            card.tag = tr("Continue") if app.dealer.unfinished(game) else ""
            if bests := app.records.own_bests(game, options):
                best, card.medal = bests
                card.status = tr("Best {score}", score=ranked_figure(game, options, best))
            else:
                card.status, card.medal = tr("Play"), Medal.NONE

    def _choose_language(self) -> None:
        self.open(LanguageChoice(self.app, self._remade))

    def _remade(self) -> "Menu":
        menu = Menu(self.app, has_opening=False)
        menu.focus = menu._language
        return menu

    def _open_activity(self, activity: Activity) -> None:
        self.open(activity.screen(self.app))

    def _choose(self, cabinet: Cabinet) -> None:
        def set_up() -> None:
            self.open(Setup(self.app, cabinet))

        if self.app.roster.needs_lesson(cabinet.game):
            self.open(Lesson(self.app, cabinet, then=set_up))
        else:
            set_up()

    def _quit(self) -> None:
        self.stage.stack.unwind(0)
