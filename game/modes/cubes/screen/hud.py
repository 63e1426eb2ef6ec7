"""The panels that the cube games share: the Word Display, the clock, and the words played."""

from collections.abc import Hashable

from game.arcade.play.seats import Seat
from game.core.rules import TICKS_PER_SECOND, Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Text, sprite
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, Typed
from game.i18n import tr
from game.modes.cubes.board import Path
from game.modes.cubes.rules import State
from game.modes.cubes.screen.clearing import Clearing
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.gauges import WORD_STYLE, WordDisplay, draw_dial, draw_time
from game.modes.cubes.screen.view import CubeView
from game.modes.cubes.screen.words_panel import WORDS_PANEL, WordsPanel
from game.modes.cubes.stock import is_rare
from game.scenes.board.host import Host
from game.scenes.board.hud import LAST_SECONDS, Hud
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import draw_label, draw_panel, icon
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import Inks

TRAY = Box(384, 124, 512, 512)
DISPLAY = Box(385, 24, 510, 66)
MESSAGE = Box(384, 94, 512, 26)
DIAL = (192, 212)
CLOCK_SIGN = Box(172, 230, 172, 82)
SCORE_SIGN = Box(40, 320, 304, 138)
BUTTON_ROW = Box(40, 468, 304, BUTTON_HEIGHT)
TURN_BUTTONS = {Button.PREVIOUS_LETTER: -1, Button.NEXT_LETTER: 1}
TURN_KEYS = {"[": -1, "]": 1}


class CubeHud(Hud[State, CubeControls]):
    view: CubeView
    view_type = CubeView
    sign: str  # the sprite that figures are written on, in this game's place
    timber: str  # the colour of its buttons
    words_box = WORDS_PANEL
    goal_box = Box(72, 400, 240, 32)
    ghost_box = Box(194, 338, 134, 56)

    def __init__(self, host: Host) -> None:
        super().__init__(host, self.view_type(host.context, TRAY))
        controls, add = self.controls, self.controls.add_button
        controls.widgets.append(
            WordDisplay(DISPLAY, controls.chain, self.accent, controls.shake, controls.clear)
        )
        submit, clear = BUTTON_ROW.column(0, 242).columns(2, 8)
        self._submit = add(
            "submit", submit, tr(controls.submit_label), controls.submit, primary=True, panel="buttons"
        )
        add("clear", clear, tr(controls.clear_label), controls.clear, panel="buttons")
        add("turn", BUTTON_ROW.column(-54, 54), "", lambda: self.view.turn(1), icon="turn", panel="buttons")
        self.add_own_buttons()
        if self.state.seconds is None:
            box = CLOCK_SIGN.row(-BUTTON_HEIGHT - 10, BUTTON_HEIGHT)
            add("end", box, tr("End game"), host.ask_to_end, panel="buttons")
        self.words = WordsPanel(controls, host.define, self.words_box)
        self.clearing = Clearing(host, self.view)
        self.add_corner_buttons(add_word=Box(914, 30, 128, BUTTON_HEIGHT))
        self.paint_buttons(self.timber)

    def add_own_buttons(self) -> None:
        """Whatever stands beneath the row of buttons."""

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*self.controls.targets_for(attempt), self._submit.target]

    def handle(self, action: Action) -> None:
        if isinstance(action, Typed) and action.character in TURN_KEYS:
            self.view.turn(TURN_KEYS[action.character])
        else:
            super().handle(action)

    def takes_button(self, button: Button) -> bool:
        if button in TURN_BUTTONS:
            self.view.turn(TURN_BUTTONS[button])
        return button in TURN_BUTTONS or super().takes_button(button)

    def update(self) -> None:
        super().update()
        self.controls.update()
        self.clearing.update()

    def own_prompts(self) -> list[Prompt]:
        turn = Button.NEXT_LETTER if self.controls.device is Device.PAD else " ".join(TURN_KEYS)
        extra = [] if self.controls.device is Device.MOUSE else [Prompt(turn, tr("Turn"))]
        return [*super().own_prompts(), *extra]

    def ending_note(self) -> str:
        return self.clearing.ending_note() or super().ending_note()

    def react(self, seat: Seat, played: Played) -> None:
        self.words.refresh()
        for word in played.words:
            picture = Text(word.upper(), WORD_STYLE.tinted(self.accent), DISPLAY.w)
            self.effects.fly(picture, DISPLAY.centre, self.words.list.landing)
            if is_rare(word, self.view.match.lexicon):
                self._cheer_rare(word)
            if self.state.is_race:
                self.effects.points(tr("+{seconds} s", seconds=len(word)), DIAL)

    def watched(self) -> Hashable:
        return super().watched(), self.pulse, self.controls.chain.path

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas)
        status, colour = self.status
        draw_label(canvas, status, MESSAGE, theme.NOTE.tinted(colour), CENTRE)
        if not (self.host.covered and self.host.covered.holds(self.words_box.centre)):
            self.words.draw(canvas, self.clearing.stock, self.draw_words_backing(canvas))
        if self.session.seconds_left is None:
            self.draw_sign(canvas, CLOCK_SIGN)
            canvas.text(
                tr("No clock"),
                CLOCK_SIGN.inset(16, 0).moved(0, -2),
                theme.HEADING.tinted(self.accent),
                CENTRE,
            )
        else:
            self.draw_clock(canvas, self.session.seconds_left)
        self.draw_sign(canvas, SCORE_SIGN)
        inside = SCORE_SIGN.column(16, 132) if self.ghost_tag else SCORE_SIGN.inset(16, 0)
        canvas.text(self.shown_score, inside.row(13, 66), theme.DISPLAY, CENTRE)

    def draw_sign(self, canvas: Canvas, box: Box) -> None:
        if canvas.shows_scenery:
            canvas.draw(sprite(self.sign, box.w, box.h), box.centre)
        else:
            draw_panel(canvas, box)

    def draw_words_backing(self, canvas: Canvas) -> Inks:
        """Returns the inks that can be read on it."""
        self.draw_sign(canvas, self.words_box)
        return Inks(self.accent)

    def draw_clock(self, canvas: Canvas, seconds: int, ink: str = theme.TEXT) -> None:
        draw_dial(canvas, DIAL, self.time_share, theme.WARNING if self.is_urgent else self.accent, self.pulse)
        draw_time(canvas, DIAL, seconds, ink, self.pulse)

    def _cheer_rare(self, word: str) -> None:
        x, y = self.words.list.landing
        self.controls.say(tr("A rare find: {word}", word=word.upper()), theme.GOLD)
        self.effects.fly(icon("gem", 64, theme.GOLD), DISPLAY.centre, (x + 150, y), 0.3, delay=0.1)
        self.effects.sparks((x + 150, y), theme.GOLD, 16, reach=90)
        self.stage.audio.play("sprout")

    @property
    def is_urgent(self) -> bool:
        return 0 < (self.session.seconds_left or 0) <= LAST_SECONDS

    @property
    def pulse(self) -> float:
        if not self.is_urgent or self.stage.timeline.has_reduced_motion:
            return 0
        return (1 - self.session.ticks % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 3

    @property
    def time_share(self) -> float:
        """How full the clock is. A race has no limit, so there a minute fills it."""
        left, allowed = self.session.seconds_left, self.state.seconds
        return left / (60 if self.state.is_race else allowed) if left and allowed else 0
