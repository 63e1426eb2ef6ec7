"""The play screen that the cube games share."""

from game.core.rules import Event, Refusal, Scored
from game.core.session import TICKS_PER_SECOND, Session
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Text
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.modes.cubes.board import Path
from game.modes.cubes.chain import MAX_LETTERS, Chain
from game.modes.cubes.gauges import REPEATED_PURPLE, WORD_STYLE, WordDisplay, draw_clock
from game.modes.cubes.rules import ALREADY_PLAYED, TOO_LONG, CubeRules, State
from game.modes.cubes.tray import Tray, cubes_in
from game.scenes.play.screen import LAST_SECONDS, PlayScreen
from game.scenes.shell.app import App
from game.storage.settings import UPRIGHT
from game.ui import theme
from game.ui.gestures.tracing import Tracer, TracingGrid
from game.ui.prompts import Prompt
from game.ui.shapes import draw_panel
from game.ui.tiles import Skin
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import WordList, WordRow

TRAY = Box(384, 124, 512, 512)
DISPLAY = Box(385, 24, 510, 66)
MESSAGE = Box(384, 94, 512, 26)
CLOCK_PANEL = Box(40, 124, 304, 326)
BUTTON_ROW = Box(40, 468, 304, BUTTON_HEIGHT)
WORDS_PANEL = Box(936, 124, 304, 512)


class CubeBoard(TracingGrid):
    def __init__(self, screen: "CubeScreen", tracer: Tracer) -> None:
        super().__init__(*cubes_in(TRAY, screen.state), tracer)
        self._screen = screen

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        screen = self._screen
        hovered = self.cursor if is_hot and screen.device is Device.MOUSE else None
        screen.tray.draw(canvas, screen.chain.path, hovered, screen.is_concealed)


class CubeScreen(PlayScreen[State, Path]):
    lit: Skin
    submit_label: str
    clear_label: str
    word_rows = WORDS_PANEL.inset(16, 0).row(76, 432)

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session)
        assert isinstance(session.rules, CubeRules)
        self.rules = session.rules
        self.chain = Chain(self.rules, self.state.faces)
        self.board = CubeBoard(self, self)
        self.tray = Tray(self.stage.timeline, TRAY, self.board, self.state, self.lit, self._turns)
        self.words = WordList(self.word_rows, self.accent, self.define)
        self.widgets += [self.board, WordDisplay(DISPLAY, self.chain, self.accent, self.shake, self.clear)]
        submit, clear = BUTTON_ROW.columns(2, 12)
        self._submit = self.add_button(submit, self.submit_label, self.submit, primary=True, panel="buttons")
        self.add_button(clear, self.clear_label, self.clear, panel="buttons")
        self.add_controls()
        if self.state.seconds is None:
            self.add_button(
                CLOCK_PANEL.inset(62, 0).row(116, BUTTON_HEIGHT), "Finish", self.ask_to_end, panel="buttons"
            )
        self.widgets.append(self.words)
        self.add_corner_buttons(offer=Box(914, 30, 128, BUTTON_HEIGHT))
        self._drag_began_apart = False
        self.list_words()
        self.tray.tumble()
        self.stage.audio.play("tumble")

    def add_controls(self) -> None:
        """Whatever stands beneath the two buttons."""

    @property
    def double_click_seconds(self) -> float:
        return 0.3

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*map(self.board.target, attempt), self._submit.target]

    def pick(self, cell: int) -> None:
        self.tray.dip(cell)
        self._drag_began_apart = False
        if self.device is Device.MOUSE and self.chain.path[-1:] == (cell,) and not self.chain.refusal:
            # This may be the first half of a double-click, or the start of a drag, so it is no mistake.
            self.say("Double-click the last letter to finish the word")
        elif refusal := self.chain.pick(cell):
            self._drag_began_apart = True
            self.refuse(refusal.reason)
        else:
            self._letter_added()

    def double_click(self, cell: int) -> None:
        if self.chain.path[-1:] == (cell,):
            self.submit()

    def drag(self, origin: int, cell: int) -> None:
        if self._drag_began_apart:
            self._drag_began_apart = False
            self.chain.clear()
            self.chain.pick(origin)
        if not self.rules.variant.reuse and self.chain.path[-2:-1] == (cell,):
            self.take_back()
        elif self.chain.pick(cell) is None:
            self.tray.dip(cell)
            self._letter_added()

    def end_drag(self) -> None:
        """Dragging all the way back to the first cube is a change of mind."""
        if len(self.chain.path) > 1:
            self.submit()
        else:
            self.clear()

    def on_typed(self, character: str) -> None:
        for letter in self.letters_in(character):
            self.chain.type(letter)
            self.focus = self.board
            if stray := self.chain.why_stray():
                self.say(stray.reason, theme.WARNING)
                self.stage.audio.play("back")
            else:
                self.board.cursor = self.chain.path[-1]
                self.tray.dip(self.board.cursor)
                self._letter_added()

    def on_play_button(self, button: Button) -> None:
        action = {Button.SUBMIT: self.submit, Button.BACK: self.take_back, Button.CLEAR: self.clear}.get(
            button
        )
        if action:
            action()

    def submit(self) -> None:
        self.board.forget_click()
        if not self.chain.word:
            self.say(f"Chain {self.state.shortest} or more letters first")
        elif refusal := self.chain.why_stray() or self.attempt(self.chain.path):
            self.on_refusal(refusal)
        else:
            self.chain.clear()

    def on_refusal(self, refusal: Refusal) -> None:
        self.chain.refusal = refusal
        if refusal == ALREADY_PLAYED:
            self.refuse(refusal.reason, "repeated", REPEATED_PURPLE)
        else:
            self.refuse(refusal.reason)
        self.offer(self.chain.word if refusal.is_about_the_list else "")

    def take_back(self) -> None:
        self.chain.take_back()
        self._letters_removed()

    def clear(self) -> None:
        self.chain.clear()
        self._letters_removed()

    def react(self, events: list[Event]) -> None:
        self.list_words()
        for scored in events:
            if isinstance(scored, Scored):
                path = self.state.found[-1].path
                for order, cube in enumerate(path):
                    self.tray.dip(cube, delay=order * 0.025)
                word = Text(scored.word.upper(), WORD_STYLE.tinted(self.accent), DISPLAY.w)
                self.effects.fly(word, DISPLAY.centre, self.words.landing)
                if self.state.is_race:
                    self.effects.points(f"+{len(scored.word)} s", CLOCK_PANEL.row(40, 60).centre)
                self.cheer(scored.word, scored.points, self.board.cells[path[-1]].centre)

    def list_words(self) -> None:
        waiting = [WordRow(word.text, "", "globe", is_dim=True) for word in reversed(self.state.awaited)]
        self.words.show_played(((word.text, word.points) for word in self.state.found), waiting)

    def prompts(self) -> list[Prompt]:
        back = Prompt(Button.BACK, "Back one")
        if self.device is Device.MOUSE:
            return [
                Prompt("Drag", "Trace a word"),
                Prompt("Double-click", self.submit_label),
                back,
                *self.common_prompts(),
            ]
        pick = Prompt(Button.PICK, "Pick") if self.device is Device.PAD else Prompt("A–Z", "Type a word")
        submit, clear = Prompt(Button.SUBMIT, self.submit_label), Prompt(Button.CLEAR, self.clear_label)
        return [pick, submit, back, clear, *self.common_prompts()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_title(canvas)
        self.draw_message(canvas, MESSAGE)
        draw_panel(canvas, CLOCK_PANEL)
        draw_panel(canvas, WORDS_PANEL)
        self._draw_clock(canvas)
        inside = CLOCK_PANEL.inset(16, 0)
        canvas.text(self.shown_score, inside.row(206, 66), theme.DISPLAY, CENTRE)
        canvas.text(self.goal(), inside.row(278, 24), theme.SMALL, CENTRE)

    def _draw_clock(self, canvas: Canvas) -> None:
        left, allowed = self.session.seconds_left, self.state.seconds
        if left is None or allowed is None:
            canvas.text("No clock", CLOCK_PANEL.row(44, 50), theme.TITLE.tinted(self.accent), CENTRE)
            return
        is_urgent = 0 < left <= LAST_SECONDS
        is_pulsing = is_urgent and not self.stage.timeline.has_reduced_motion
        pulse = (1 - self.session.ticks % TICKS_PER_SECOND / TICKS_PER_SECOND) ** 3 if is_pulsing else 0
        share = left / (60 if self.state.is_race else allowed)
        draw_clock(
            canvas,
            CLOCK_PANEL.row(24, 162).centre,
            left,
            share,
            theme.WARNING if is_urgent else self.accent,
            pulse,
        )

    def _turns(self) -> Path | None:
        if not self.rules.variant.turned:
            return None
        return (0,) * len(self.state.turns) if self.app.settings[UPRIGHT] else self.state.turns

    def _letter_added(self) -> None:
        is_too_long = len(self.chain.word) > (self.state.longest or MAX_LETTERS)
        self.say(TOO_LONG.reason if is_too_long else "", theme.WARNING)
        self.play_note(len(self.chain.word))

    def _letters_removed(self) -> None:
        self.board.forget_click()
        stray = self.chain.why_stray()
        self.say(stray.reason if stray else "", theme.WARNING)
        self.stage.audio.play("back")
