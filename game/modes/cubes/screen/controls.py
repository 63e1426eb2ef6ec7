"""One seat at a tray of cubes: its cursor, and the chain that it is building."""

from collections.abc import Callable

from game.arcade.play.seats import Seat
from game.core.rules import NOT_A_WORD, Refusal
from game.engine.input.actions import Action, Aimed, Button, Device, PickReleased, PointerPressed, Press, Step
from game.i18n import N_, tr
from game.modes.cubes.board import Path
from game.modes.cubes.chain import MAX_LETTERS, Chain
from game.modes.cubes.rules import ALREADY_PLAYED, TOO_LONG, CubeRules, State
from game.modes.cubes.screen.gauges import REPEATED_PURPLE
from game.modes.cubes.screen.tray import Tray, cubes_in
from game.scenes.board.controls import BoardContext, Controls
from game.ui import theme
from game.ui.gestures.strokes import Strokes
from game.ui.gestures.tracing import TracingGrid
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target


class CubeControls(Controls[State]):
    submit_label = N_("Accept")
    clear_label = N_("Reset")

    def __init__(self, context: BoardContext, seat: Seat, tray: Tray) -> None:
        super().__init__(context, seat)
        assert isinstance(self.match.session.rules, CubeRules)
        self.rules = self.match.session.rules
        self.settings = context.settings
        self.chain = Chain(self.rules, self.state.faces, self.language)
        self.board = TracingGrid(*cubes_in(tray.box, self.state), self)
        self.widgets.append(self.board)
        self.on_unlisted: Callable[[Refusal], None] = self.show_refusal
        self.strokes = Strokes(self.stage.timeline, self._steer)
        self.tray = tray
        self._drag_began_apart = False
        self._uses_arrows = False

    @property
    def double_click_seconds(self) -> float:
        return 0.3

    @property
    def hovered(self) -> int | None:
        return self.board.cursor if self.hot is self.board and self.device is Device.MOUSE else None

    @property
    def shortest(self) -> int:
        return self.state.shortest

    @property
    def word_in_hand(self) -> str:
        return self.chain.word

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*map(self.board.target, attempt)]

    def update(self) -> None:
        self.strokes.update()

    def handle(self, action: Action) -> None:
        match action:
            case Aimed(x, y):
                self.strokes.aim(x, y)
            case Step(dx, dy, is_picking=True) if self.strokes.is_held:
                if not action.is_from_stick:
                    self.strokes.step(dx, dy)
            case PickReleased() if self.strokes.is_held:
                self._let_go()
            case _:
                if isinstance(action, Press | Step | PointerPressed):
                    self.strokes.finish()
                if isinstance(action, Press) and action.button is Button.PICK and self.focus is self.board:
                    self.strokes.begin()
                super().handle(action)

    def suspend(self) -> None:
        super().suspend()
        self.strokes.cancel()

    def pick(self, cell: int) -> None:
        self.tray.dip(cell)
        self._drag_began_apart = False
        if self.chain.path[-1:] == (cell,) and not self.chain.refusal:
            # This may be the first half of a double-click, or the start of a trace, so it is no mistake.
            if self.device is Device.MOUSE:
                self.say(tr("Double-click the last letter to finish the word"))
            elif self.device is Device.KEYBOARD and not self._uses_arrows:
                self.submit()  # a space ends a typed word
            else:
                self.say(tr("Already picked: hold and steer to go on"))
        elif refusal := self.chain.pick(cell):
            self._drag_began_apart = True
            self.refuse(refusal.text)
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

    def on_step(self, step: Step) -> None:
        self._uses_arrows = True
        super().on_step(step)

    def type_letter(self, letter: str) -> None:
        self._uses_arrows = False
        self.chain.type(letter)
        self.focus = self.board
        if stray := self.chain.why_stray():
            self.say(stray.text, theme.WARNING)
            self.stage.audio.play("back")
        else:
            self.board.cursor = self.chain.path[-1]
            self.tray.dip(self.board.cursor)
            self._letter_added()

    def accent_last_letter(self, twin: str) -> None:
        self.chain.take_back()
        self.type_letter(twin)

    def on_play_button(self, button: Button) -> None:
        actions = {Button.SUBMIT: self.submit, Button.BACK: self.take_back, Button.CLEAR: self.clear}
        if button in actions:
            actions[button]()

    def submit(self) -> None:
        self.board.forget_click()
        if not self.chain.word:
            self.say(tr("Chain {count} or more letters first", count=self.shortest))
        elif (refusal := self.chain.why_stray() or self.attempt(self.chain.path)) is None:
            self.chain.clear()
        elif refusal == NOT_A_WORD:
            self.on_unlisted(refusal)
        else:
            self.show_refusal(refusal)

    def show_refusal(self, refusal: Refusal) -> None:
        self.chain.refusal = refusal
        if refusal == ALREADY_PLAYED:
            self.refuse(refusal.text, "repeated", REPEATED_PURPLE)
        else:
            self.refuse(refusal.text)
        self.unlisted_word = self.chain.word if refusal.is_about_the_list else ""

    def take_back(self) -> None:
        self.chain.take_back()
        self._letters_removed()

    def clear(self) -> None:
        self.chain.clear()
        self._letters_removed()

    def prompts(self) -> list[Prompt]:
        back, submit = Prompt(Button.BACK, tr("Back one")), tr(self.submit_label)
        if self.device is Device.MOUSE:
            return [Prompt(tr("Drag"), tr("Trace a word")), Prompt(tr("Double-click"), submit), back]
        pick = Prompt(Button.PICK, tr("Pick, or hold to trace"))
        if self.device is Device.KEYBOARD:
            pick = (
                Prompt(Button.PICK, tr("Pick or trace"))
                if self._uses_arrows
                else Prompt(tr("A–Z"), tr("Type a word"))
            )
        return [pick, Prompt(Button.SUBMIT, submit), back, Prompt(Button.CLEAR, tr(self.clear_label))]

    def _steer(self, dx: int, dy: int) -> None:
        """The cursor stays on the end of the chain, and does not wrap."""
        if (cell := self.board.beside_cursor(dx, dy)) is not None:
            self.drag(self.board.cursor, cell)
            self.board.cursor = self.chain.path[-1] if self.chain.path else cell

    def _let_go(self) -> None:
        """One stroke may be only a tap of Pick that ran into the next move, so it submits nothing."""
        self.strokes.finish()
        if self.strokes.count > 1 and not 1 < len(self.chain.word) < self.shortest:
            self.end_drag()

    def _letter_added(self) -> None:
        is_too_long = len(self.chain.word) > (self.state.longest or MAX_LETTERS)
        self.say(TOO_LONG.text if is_too_long else "", theme.WARNING)
        self.play_note(len(self.chain.word))

    def _letters_removed(self) -> None:
        self.board.forget_click()
        stray = self.chain.why_stray()
        self.say(stray.text if stray else "", theme.WARNING)
        self.stage.audio.play("back")
