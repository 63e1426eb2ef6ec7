"""The arcade's front door."""

from functools import partial

from game.engine.actions import Button, Device
from game.engine.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.pictures import Turned, sprite
from game.engine.tween import Timer, Tween, spring
from game.scenes.app import App
from game.scenes.base import BOTTOM_ROW, ArcadeScreen
from game.scenes.cabinet import Cabinet
from game.scenes.credits import Credits
from game.scenes.dialog import Confirm
from game.scenes.entry import ask_name
from game.scenes.how_to_play import HowToPlay
from game.scenes.settings import SettingsScreen
from game.scenes.setup import Setup
from game.scenes.starting import ask_board_number
from game.scenes.top_tens import TopTens
from game.scenes.wording import ranked_figure
from game.ui import theme, tiles
from game.ui.prompts import Prompt
from game.ui.shapes import draw_ring
from game.ui.widget import Widget

CARD_WIDTH = 224
CARD_GAP = 20
CARD_LIFT = 12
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


class Card(Widget):
    radius = 20

    def __init__(self, app: App, box: Box, cabinet: Cabinet) -> None:
        super().__init__(box, panel="games")
        self.cabinet = cabinet
        self.label = cabinet.game.title
        self.status = ""
        self._app = app
        self._lift = Tween(app.stage.timeline, 0)

    @property
    def cursor_box(self) -> Box:
        return self.box.moved(0, -CARD_LIFT)

    def refresh(self) -> None:
        game, arcade = self.cabinet.game, self._app.arcade
        options = arcade.settings.options_for(game)
        if arcade.sessions.unfinished(game):
            self.status = "Continue"
        elif best := arcade.scores.top_ten(game, options):
            self.status = f"Best {ranked_figure(game, options, best[0].value)}"
        else:
            self.status = "Play"

    def activate(self) -> None:
        self._app.stage.audio.play("press")
        self._app.stage.stack.push(Setup(self._app, self.cabinet))

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        accent, box = self.cabinet.accent, self.box
        top, rim = (
            theme.blend(theme.DARK, accent, 0.38 if is_hot else 0.2),
            theme.blend(theme.DARK, accent, 0.3),
        )
        with canvas.layer(dy=-self._lift.to(CARD_LIFT if is_hot else 0)):
            if is_hot and self._app.stage.input.device is Device.MOUSE:
                draw_ring(canvas, box.inset(-5), self.radius + 5)
            canvas.draw(sprite("card", box.w, box.h, top=top, rim=rim), box.centre)
            self.cabinet.art.draw(canvas, box.row(24, 168).centre, 52)
            text = box.inset(10, 0)
            canvas.text(self.label, text.row(214, 36), theme.HEADING.tinted(accent), CENTRE)
            canvas.paragraph(self.cabinet.blurb, text.row(255, 44), theme.SMALL.tinted("#d8d4f5"), CENTRE)
            canvas.text(self.status, text.row(322, 26), theme.LABEL.sized(18), CENTRE)


class Menu(ArcadeScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        count = len(app.cabinets)
        shelf = Box.around((640, 364), count * (CARD_WIDTH + CARD_GAP) - CARD_GAP, 372)
        self._cards = [
            Card(app, *each) for each in zip(shelf.columns(count, CARD_GAP), app.cabinets, strict=True)
        ]
        self.widgets += self._cards
        boxes = BOTTOM_ROW.moved(0, -6).columns(5, CARD_GAP)
        add = partial(self.add_button, panel="more")
        self._player = add(boxes[0], "", lambda: ask_name(app, self.accent), icon="player", primary=True)
        add(boxes[1], "Top tens", lambda: self.open(TopTens(app)))
        add(boxes[2], "Settings", lambda: self.open(SettingsScreen(app)))
        add(boxes[3], "Credits", lambda: self.open(Credits(app)))
        add(boxes[4], "Quit", self._quit)
        self._drops = [
            Timer(self.stage.timeline, 0.5).start(index * 0.05) for index in range(len(TITLE_SKINS))
        ]

    def resume(self) -> None:
        super().resume()
        self.app.set_sound_for(None)
        self._player.label = self.app.settings.name
        for card in self._cards:
            card.refresh()

    def on_button(self, button: Button) -> None:
        card = self.focus if isinstance(self.focus, Card) else None
        if card and (button is Button.HELP or (button is Button.SUBMIT and self.device is Device.PAD)):
            self.open(HowToPlay(self.app, card.cabinet))
        elif card and button is Button.CLEAR and self.device is Device.PAD:
            ask_board_number(self.app, card.cabinet.game)
        else:
            super().on_button(button)

    def go_back(self) -> None:
        if self.device is not Device.MOUSE:
            self.open(
                Confirm(
                    self.app,
                    self.accent,
                    "Quit Lexicade?",
                    "Every game is saved as it stands.",
                    "Quit",
                    self._quit,
                )
            )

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
            away = 1 - spring(drop.progress)
            at = (346 + index * 84, 85 + tilt * 0.7 - 160 * away)
            canvas.draw(Turned(tiles.tile(letter, 77, skin), tilt), at, angle=away * tilt * 24)

    def _quit(self) -> None:
        self.stage.stack.unwind(0)
