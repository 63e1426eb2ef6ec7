"""One seat at a board: its cursor and gesture, and what it is told."""

from dataclasses import dataclass, field
from typing import Any, Generic

from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.core.jobs import Jobs
from game.core.rules import Played, Refusal, State
from game.core.words.typed_letters import ACCENT_KEYS, letters_in, spelt_out, twin_of
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.engine.input.actions import MOUSE, Action, Button, Device, Source
from game.engine.stage import Stage
from game.engine.tween import Timer
from game.i18n import numeral, tr
from game.storage.settings import Settings
from game.ui import emblems, theme
from game.ui.effects import Effects
from game.ui.prompts import Prompt
from game.ui.shapes import draw_marker
from game.ui.tiles import SEAT_SKINS
from game.ui.widgets.group import PANEL_STEPS, WidgetGroup
from game.ui.widgets.widget import Target

LONG_WORD = 6


@dataclass
class BoardContext:
    """What a host gives a board, and the board gives its seats."""

    stage: Stage
    settings: Settings
    match: Match[Any]
    accent: str
    jobs: Jobs = field(default_factory=Jobs)

    def __post_init__(self) -> None:
        self.effects = Effects(self.stage.timeline)


class Controls(WidgetGroup, Generic[State]):
    """Its first widget is the board."""

    focus_follows_pointer = False  # or Enter would press whichever button the pointer was left on
    shows_points = True  # unless the host does the scoring

    def __init__(self, context: BoardContext, seat: Seat) -> None:
        super().__init__(context.stage, context.accent)
        self.match: Match[State] = context.match
        self.language = context.match.session.language
        self.seat = seat
        self.index = context.match.seats.index(seat)
        self.skin = SEAT_SKINS[seat.place]  # its colour, where there are several seats
        self.effects = context.effects
        self.message = ""
        self.message_colour = theme.MUTED
        self.unlisted_word = ""  # the one just refused, which the player may want to add
        self.shake = Timer(self.stage.timeline, 0.3)

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def source(self) -> Source:
        """A bot is shown as if it had the mouse."""
        if isinstance(self.seat.source, Source):
            return self.seat.source
        return self.stage.input.last_used if self.seat.source else MOUSE

    @property
    def device(self) -> Device:
        return self.source.device

    @property
    def shows_cursor(self) -> bool:
        return bool(self.seat.face) or super().shows_cursor

    @property
    def word_in_hand(self) -> str:
        """The one that it is spelling, in a game where words are submitted."""
        return ""

    @property
    def has_text_to_erase(self) -> bool:
        return bool(self.word_in_hand)

    def prompts(self) -> list[Prompt]:
        raise NotImplementedError

    def targets_for(self, attempt: Any) -> list[Target]:
        """The cells to pick, in order, to make an attempt. If that leaves a word in hand, Submit follows."""
        raise NotImplementedError

    def act_out(self, attempt: Any, share: float) -> None:
        """Show a rival making that much of its move. With None, it puts everything down."""

    def update(self) -> None:
        """One tick."""

    def type_letter(self, letter: str) -> None:
        """One of the language's letters has been typed."""

    def accent_last_letter(self, twin: str) -> None:
        """The word in hand should end with this letter, in place of its plain twin."""

    def on_play_button(self, button: Button) -> None:
        """A button that means something only to this game."""

    def react(self, played: Played, is_own: bool) -> None:
        """Some seat has moved."""

    def draw_foreground(self, canvas: Canvas) -> None:
        """Whatever lies over every widget, such as a tile in hand."""

    def handle(self, action: Action) -> None:
        if action.device is Device.MOUSE:
            self.focus = self.widgets[0]
        super().handle(action)

    def on_typed(self, character: str) -> None:
        tiles = self.match.session.rules.letters(self.state)
        for letter in letters_in(character, self.language):
            if not (twin := spelt_out(self.word_in_hand, letter, self.match.lexicon)) or twin not in tiles:
                self.type_letter(letter)
            elif not self.word_in_hand.endswith(twin):
                self.accent_last_letter(twin)
        if twin := twin_of(self.word_in_hand[-1:], self.language):
            if character in ACCENT_KEYS:
                self.accent_last_letter(twin)
            elif not self.message and twin in tiles:
                self.say(tr("Type {key} to make it {letter}", key=ACCENT_KEYS[0], letter=twin.upper()))

    def on_button(self, button: Button) -> None:
        is_on_a_button = self.device is Device.KEYBOARD and self.focus and self.focus.takes_submit
        if button is Button.PICK or button in PANEL_STEPS or (button is Button.SUBMIT and is_on_a_button):
            super().on_button(button)
        else:
            self.on_play_button(button)

    def draw_cursor(self, canvas: Canvas, box: Box, radius: float) -> None:
        if not self.seat.face:
            super().draw_cursor(canvas, box, radius)
        elif self.match.may_move(self.seat):
            draw_marker(canvas, box, radius, self.skin.bottom)

    def draw_face(self, canvas: Canvas) -> None:
        """Each seat's has a corner of its own, so that four cursors on one cell can be told apart."""
        if self.seat.face and self.focus and self.is_on_top and self.match.may_move(self.seat):
            box = self.focus.cursor_box
            face = emblems.face(self.seat.face, min(max(box.h * 0.36, 28), 40))
            canvas.draw(face, self.corner_of(box, inset=max(box.h * 0.2 - 12, -3)))

    def corner_of(self, box: Box, inset: float) -> Point:
        """The one nearest to the seat's panel."""
        box = box.inset(inset)
        return (box.right if self.seat.place % 2 else box.x, box.bottom if self.seat.place // 2 else box.y)

    def attempt(self, attempt: object) -> Refusal | None:
        self.say("")
        return self.match.attempt(self.seat, attempt)

    def say(self, message: str, colour: str = theme.MUTED) -> None:
        self.message, self.message_colour, self.unlisted_word = message, colour, ""

    def refuse(self, reason: str, sound: str = "refused", colour: str = theme.WARNING) -> None:
        self.say(reason, colour)
        self.shake.start()
        self.stage.audio.play(sound)
        self.rumble(0.3, 90)

    def cheer(self, word: str, points: int, at: Point) -> None:
        self.effects.sparks(
            at,
            self.skin.bottom if self.seat.face else self.accent,
            min(len(word) ** 2 // 2 + 2, 40),
            reach=50 + 14 * len(word),
        )
        if points and self.shows_points:
            self.effects.points(f"+{numeral(points * self.seat.multiplier)}", at)
        self.stage.audio.play("great" if len(word) >= LONG_WORD else "good")
        self.rumble(0.18, 60)

    def play_note(self, letters: int) -> None:
        """Each letter of a word steps up the scale."""
        self.stage.audio.play(f"note-{min(max(letters - 1, 0), 11)}")

    def rumble(self, strength: float, milliseconds: int) -> None:
        self.stage.input.rumble(self.source, strength, milliseconds)
