"""The arcade's front door."""

from functools import partial

from game.activities.daily.screen import Daily, finished_today
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device
from game.engine.tween import Timer, spring
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.players import choose_player
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.dialogs.sharing import CodeEntry
from game.scenes.dialogs.starting import ask_board_number
from game.scenes.menus.card import Card, cards
from game.scenes.menus.credits import Credits
from game.scenes.menus.journal import JournalScreen
from game.scenes.menus.setup import Setup
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.scenes.results.top_tens import TopTens
from game.scenes.shell.app import App
from game.scenes.shell.cabinet import Cabinet
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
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
IDLE_TICKS_BEFORE_DEMO = 45 * 60


class Menu(ArcadeScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards = cards(self.stage, app.cabinets, self._choose)
        self.widgets += self._cards
        row, add = BOTTOM_ROW.moved(0, -6), partial(self.add_button, panel="more")
        self._daily = add(row.column(0, 310), "", lambda: self.open(Daily(app)), primary=True)
        add(row.column(326, 196), "Word journal", lambda: self.open(JournalScreen(app)))
        add(row.column(538, 206), "Challenge code", lambda: self.open(CodeEntry(app)))
        add(row.column(760, 150), "Top tens", lambda: self.open(TopTens(app)))
        add(row.column(926, 148), "Settings", lambda: self.open(SettingsScreen(app)))
        add(row.column(1090, 110), "Quit", self._quit)
        corner, add = Box(40, 58, 224, BUTTON_HEIGHT), partial(self.add_button, panel="corners")
        self._player = add(corner, "", lambda: choose_player(app, self.accent), icon="player")
        add(corner.moved(976, 0), "Credits", lambda: self.open(Credits(app)), icon="star")
        self._drops = [
            Timer(self.stage.timeline, 0.5).start(index * 0.05) for index in range(len(TITLE_SKINS))
        ]
        self._idle_ticks = 0
        self._day = self.arcade.today

    def resume(self) -> None:
        super().resume()
        self.app.apply_settings(None)
        self._idle_ticks = 0
        self._refresh()

    def handle(self, action: Action) -> None:
        self._idle_ticks = 0
        super().handle(action)

    def update(self) -> None:
        super().update()
        self._idle_ticks += self.stage.input.has_focus and not self.stage.timeline.has_reduced_motion
        if self._idle_ticks >= IDLE_TICKS_BEFORE_DEMO:
            self.open(Demo(self.app))
        elif self._day != self.arcade.today:
            self._refresh()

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
                "Every game is saved as it stands."
                if self.arcade.database.is_saving
                else "Play is not being saved."
            )
            self.open(Confirm(self.app, self.accent, "Quit Lexicade?", text, "Quit", self._quit))

    def prompts(self) -> list[Prompt]:
        if not isinstance(self.focus, Card):
            return [self.choose_prompt("Choose")]
        if self.device is Device.PAD:
            return [
                self.choose_prompt("Play"),
                Prompt(Button.SUBMIT, "How to play"),
                Prompt(Button.CLEAR, "Enter a board number"),
            ]
        return [self.choose_prompt("Play"), Prompt(Button.HELP, "How to play"), Prompt("F11", "Fullscreen")]

    def draw_content(self, canvas: Canvas) -> None:
        for index, (letter, skin, tilt, drop) in enumerate(
            zip("LEXICADE", TITLE_SKINS, TITLE_TILTS, self._drops, strict=True)
        ):
            away = 1 - spring(drop.progress) if drop.is_running else 0
            at = (346 + index * 84, 85 + tilt * 0.7 - 160 * away)
            canvas.draw(Turned(tiles.tile(letter, 77, skin), tilt), at, angle=away * tilt * 24)

    def _refresh(self) -> None:
        arcade, self._day = self.arcade, self.arcade.today
        self._player.label = arcade.player
        self._daily.label = f"Daily five · {len(finished_today(self.app))} of {len(self._cards)} played"
        self.stage.timeline.keep_busy()
        for card in self._cards:
            game = card.cabinet.game
            options = arcade.settings.options_for(game)
            if arcade.unfinished(game):
                card.status = "Continue"
            elif best := arcade.scores.top_ten(game, options):
                card.status = f"Best {ranked_figure(game, options, best[0].value)}"
            else:
                card.status = "Play"

    def _choose(self, cabinet: Cabinet) -> None:
        def set_up() -> None:
            self.open(Setup(self.app, cabinet))

        if self.arcade.players.needs_lesson(self.arcade.player, cabinet.game):
            self.open(Lesson(self.app, cabinet, then=set_up))
        else:
            set_up()

    def _quit(self) -> None:
        self.stage.stack.unwind(0)
