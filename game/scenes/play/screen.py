"""What the play screen of every game shares: the clock, saving, pausing, feedback and the ending."""

from typing import Generic

from game.core.rules import Attempt, Event, Refusal, State, Stop
from game.core.session import TICKS_PER_SECOND, Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box, Point
from game.engine.input.actions import Action, Button, Device, Interrupted
from game.engine.tween import Timer, Tween
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.word_card import WordCard
from game.scenes.play.hinting import Hinting
from game.scenes.play.pause import Pause
from game.scenes.play.top_ten_entry import celebrate
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.screen import ArcadeScreen
from game.scenes.shell.wording import clock_face, ranked_figure
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.screen import Screen
from game.ui.shapes import badge, draw_marker
from game.ui.widgets.buttons import PushButton
from game.ui.widgets.grid import Grid
from game.ui.widgets.widget import Target
from lexicon.wordfile import fold

LAST_SECONDS = 10
LONG_WORD = 6
# Long enough to read the banner, and for a word still being typed not to land in the name entry.
CURTAIN_SECONDS = 1.3


class PlayScreen(ArcadeScreen, Generic[State, Attempt]):
    focus_follows_pointer = False  # or Enter would press whichever button the pointer was left on
    banner_at: Point = (640, 370)

    def __init__(self, app: App, session: Session[State]) -> None:
        self.cabinet = app.cabinet(session.game)
        super().__init__(app, self.cabinet.accent)
        self.session = session
        self.caption = ""  # in place of the board number, in a lesson or a demo
        self.message = ""
        self.message_colour = theme.MUTED
        self.shake = Timer(self.stage.timeline, 0.3)
        self.dealing = Timer(self.stage.timeline, 0.9).start()
        self._rolling_score = Tween(self.stage.timeline, session.score, 0.4)
        self.hinting = Hinting(self, session)
        self._offer: PushButton | None = None
        self._offered = ""
        self._curtain: Timer | None = None
        self._was_ranked = session.ranked_value is not None
        self._best = self.arcade.scores.top_ten(session.game, session.options)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def is_stopped(self) -> bool:
        return self.session.is_over or self.session.seconds_left == 0 or self._curtain is not None

    @property
    def is_concealed(self) -> bool:
        """While the clock is stopped, a timed board must not be readable."""
        return not self.is_on_top and self.session.is_timed

    @property
    def status(self) -> str:
        """The last thing said, or else the hint in hand."""
        return self.message or (self.hinting.current.text if self.hinting.current else "")

    @property
    def status_colour(self) -> str:
        return self.message_colour if self.message else theme.HINT

    @property
    def shown_score(self) -> str:
        return f"{round(self._rolling_score.to(self.session.score)):,}"

    def targets_for(self, attempt: Attempt) -> list[Target]:
        """What to click, in order, to make an attempt. This is how a bot plays through the real screen."""
        raise NotImplementedError

    def react(self, events: list[Event]) -> None:
        """Show and sound what a move brought about."""

    def on_play_button(self, button: Button) -> None:
        """A button that means something only to this game."""

    def attempt(self, attempt: Attempt) -> Refusal | None:
        outcome = self.arcade.attempt(self.session, attempt)
        if isinstance(outcome, Refusal):
            return outcome
        self.say("")
        self.react(outcome)
        return None

    def play(self, move: object) -> None:
        self.react(self.arcade.play(self.session, move))

    def say(self, message: str, colour: str = theme.MUTED) -> None:
        self.message, self.message_colour = message, colour
        self.offer("")
        self.stage.timeline.keep_busy()

    def refuse(self, reason: str, sound: str = "refused", colour: str = theme.WARNING) -> None:
        self.say(reason, colour)
        self.shake.start()
        self.stage.audio.play(sound)
        self.stage.input.rumble(0.3, 90)

    def cheer(self, word: str, points: int, at: Point) -> None:
        self.effects.sparks(at, self.accent, min(len(word) ** 2 // 2 + 2, 40), reach=50 + 14 * len(word))
        if points:
            self.effects.points(f"+{points:,}", at)
        self.stage.audio.play("great" if len(word) >= LONG_WORD else "good")
        self.stage.input.rumble(0.18, 60)

    def announce(self, text: str) -> None:
        self.effects.banner(text, self.banner_at, self.accent)
        self.effects.sparks(self.banner_at, theme.GOLD, 36, reach=300)
        self.stage.audio.play("level")
        self.stage.input.rumble(0.4, 200)

    def letters_in(self, character: str) -> list[str]:
        """A typed character as letters that a tile can show."""
        return [letter for letter in fold(character) if "a" <= letter <= "z"]

    def play_note(self, letters: int) -> None:
        """Each letter of a word steps up the scale."""
        self.stage.audio.play(f"note-{min(max(letters - 1, 0), 11)}")

    def add_corner_buttons(self, y: float = 30, offer: Box | None = None) -> None:
        """`offer` is where a button appears for a word that the list refused."""
        buttons = {"bulb": self.hint, "help": self.show_help, "pause": self.pause}
        for index, (icon, action) in enumerate(buttons.items()):
            self.add_button(Box(1054 + 66 * index, y, 54, 54), "", action, icon=icon, panel="corner")
        if offer:
            self._offer = PushButton(
                self.stage, offer, "Add word", lambda: self.define(self._offered), panel="offer"
            )

    def offer(self, word: str) -> None:
        """Show the button that adds a refused word. With no word, take it away."""
        self._offered = word
        self.widgets = [each for each in self.widgets if each is not self._offer]
        if self._offer and word.isalpha() and not self.caption:
            self.widgets.insert(1, self._offer)
        elif self.focus is self._offer:
            self.focus = self.widgets[0]

    def define(self, word: str) -> None:
        self.open(WordCard(self.app, self.accent, word))

    def hint(self) -> None:
        self.say("")
        self.focus = self.widgets[0]
        self.hinting.ask()

    def pause(self) -> None:
        if not self.session.is_over:
            self.open(Pause(self.app, self.session, self.ask_to_end, self.hint))

    def show_help(self) -> None:
        self.open(HowToPlay(self.app, self.cabinet, self.hint))

    def ask_to_end(self) -> None:
        def end() -> None:
            self.stage.stack.unwind(self.stage.stack.scenes.index(self) + 1)
            self.end_game()

        self.open(Confirm(self.app, self.accent, "End this game?", self.ending_note(), "End game", end))

    def ending_note(self) -> str:
        return "It ends with the score as it stands, and cannot be continued."

    def end_game(self) -> None:
        self.play(Stop())

    def farewell(self) -> str:
        return self.cabinet.headline(self.session)

    def suspend(self) -> None:
        super().suspend()
        self.arcade.sessions.save_clock(self.session)

    def handle(self, action: Action) -> None:
        if isinstance(action, Interrupted):
            self.pause()
        elif not self.is_stopped:
            if action.device is Device.MOUSE:
                self.focus = self.widgets[0]
            super().handle(action)

    def on_button(self, button: Button) -> None:
        is_enter_on_a_button = self.device is Device.KEYBOARD and self.focus and self.focus.takes_submit
        if button is Button.PAUSE:
            self.pause()
        elif button is Button.HELP:
            self.show_help()
        elif button in (Button.PICK, Button.NEXT_PANEL, Button.PREVIOUS_PANEL) or (
            button is Button.SUBMIT and is_enter_on_a_button
        ):
            super().on_button(button)
        else:
            self.on_play_button(button)

    def update(self) -> None:
        super().update()
        if self.session.is_over or (not self._was_ranked and self.session.ranked_value is not None):
            self._lower_curtain()
        elif not self.is_stopped and not self.dealing.is_running:
            self._tick()

    def common_prompts(self) -> list[Prompt]:
        panels = [] if self.device is Device.MOUSE else [Prompt(Button.NEXT_PANEL, "Next panel")]
        return [*panels, Prompt(Button.HELP, "Help"), Prompt(Button.PAUSE, "Pause")]

    def draw_title(self, canvas: Canvas, detail: str = "", x: float = 40, width: float = 330) -> None:
        parts = (detail, self.caption or self.session.board_name)
        self.draw_heading(canvas, self.session.game.title, " · ".join(filter(None, parts)), x, width)
        if self.session.practice:
            canvas.text(
                f"Practice: {self.session.practice}", Box(x, 88, width, 22), theme.SMALL.tinted(theme.GOLD)
            )

    def draw_message(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.status, box, theme.NOTE.tinted(self.status_colour), CENTRE)

    def draw_foreground(self, canvas: Canvas) -> None:
        board, hint = self.widgets[0], self.hinting.current
        if hint and isinstance(board, Grid) and not self.is_concealed:
            for cell in hint.cells:
                draw_marker(canvas, board.cells[cell].inset(-2), board.radius + 2, theme.HINT)
                canvas.draw(badge("bulb", theme.HINT), (board.cells[cell].right - 4, board.cells[cell].y + 4))

    def goal(self) -> str:
        """The next thing to beat."""
        if self.caption:
            return ""
        if to_beat := self.session.to_beat:
            return f"The challenge: {ranked_figure(self.session.game, self.session.options, to_beat)}"
        if self.session.practice:
            return "Practice is not ranked"
        if self.session.rules.ranks_by_time(self.session.options):
            return (
                f"Best time: {clock_face(self._best[0].value)}" if self._best else "Set the first best time"
            )
        ahead = [score for score in self._best if score.value >= self.session.score]
        if not ahead:
            return "Heading for a new best" if self._best else "Set the first top score"
        if len(ahead) == 10:
            return f"Top ten starts at {ahead[-1].value + 1:,}"
        return f"Next to beat: {ahead[-1].value:,}"

    def _tick(self) -> None:
        self.session.ticks += 1
        if self.session.ticks % TICKS_PER_SECOND:
            return
        left = self.session.seconds_left
        if left == 0:
            self.end_game()
            return
        self.arcade.sessions.save_clock(self.session)
        if left is not None and left <= LAST_SECONDS:
            self.stage.timeline.keep_busy(1)
            self.stage.audio.play("tick")
        elif self.session.is_timed:
            self.stage.timeline.keep_busy()

    def _lower_curtain(self) -> None:
        """The game has ended, or has reached the point where it is ranked and will go on."""
        if self._curtain is None:
            self._curtain = Timer(self.stage.timeline, CURTAIN_SECONDS, is_motion=False).start()
            self.effects.banner(self.farewell(), self.banner_at, self.accent, CURTAIN_SECONDS)
            self.stage.audio.play("finish" if self.session.is_over else "level")
        elif not self._curtain.is_running:
            screen: Screen = self
            if self.session.is_over:
                screen = self.cabinet.results(self.app, self.session)
                self.app.show(screen, self.session)
            if not self._was_ranked and celebrate(self.app, self.session):
                screen.effects.confetti()
            self._curtain, self._was_ranked = None, True
