"""One seat at the plot: the letter that it holds, and the word that it seems to be building."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import EMPTY
from game.core.words.spelling import as_shown
from game.core.words.typed_letters import reached_by
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Button, Device
from game.i18n import tr
from game.modes.growing.plans import Plan, plans_through
from game.modes.growing.rules import Attempt, Carry, LevelCleared, Skip, State, missing_letters
from game.modes.growing.screen.plot import Plot
from game.scenes.board.controls import BoardContext, Controls
from game.ui import theme
from game.ui.gestures.tile_board import Hand
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target, Widget

JUMPS = {Button.NEXT_LETTER: 1, Button.PREVIOUS_LETTER: -1}


class GrowingControls(Controls[State]):
    submit_skips = True

    def __init__(self, context: BoardContext, seat: Seat, plot: Plot) -> None:
        super().__init__(context, seat)
        self.board = Hand(plot, self)
        self.widgets.append(self.board)
        self.aim: str | None = None  # a word chosen from the list
        self.plan: Plan | None = None  # the word that the last letter moved seems to be building
        self.word_list: Widget | None = None  # where there is one to choose an aim from
        self.skip_button: Widget | None = None  # where there is none, Submit skips
        self._last_drop: int | None = None

    def targets_for(self, attempt: Attempt) -> list[Target]:
        if isinstance(attempt, Carry):
            return [self.board.target(cell) for cell in (attempt.origin, attempt.cell)]
        return [Target(self.skip_button, self.skip_button.box)] if self.skip_button else []

    def lit_cells(self) -> set[int]:
        return {*self._placed(), *(self._wanted() if self.aim else ())}

    def ghost_letters(self) -> dict[int, str]:
        return self.plan.gaps(self.state.plot) if self.plan else {}

    def can_lift(self, cell: int) -> bool:
        return self.state.plot[cell] != EMPTY

    def tap(self, cell: int) -> None:
        if self.can_lift(cell):
            self.board.lift(cell)
        else:
            self.say(tr("There is no letter there: lift one first"))

    def drop(self, origin: int, cell: int) -> None:
        if origin == cell:
            self.board.slide_to(cell)
            self.lifted_or_put_back()
        elif refusal := self.attempt(Carry(origin, cell)):
            self.board.slide_to(origin)
            self.refuse(refusal.text)
        else:
            self.board.slide_to(cell)

    def lifted_or_put_back(self) -> None:
        self.say("")
        self.stage.audio.play("back" if self.board.lifted is None else "move")

    def skip(self) -> None:
        self.board.put_back()
        self.attempt(Skip())

    def aim_at(self, word: str | None) -> None:
        about = [as_shown(word, self.language), *self.language.dictionary.lines(word)[:1]] if word else []
        self.say(", ".join(about), theme.SOFT)
        self.aim = word if word in self.state.remaining and word != self.aim else None
        self._follow_plan()
        self.focus = self.board
        self.stage.audio.play("press")

    def react(self, played: Played, is_own: bool) -> None:
        if any(isinstance(event, LevelCleared) for event in played.events):
            self.aim = self._last_drop = None
        elif is_own and isinstance(played.move, Carry):
            self._last_drop = played.move.cell
        self._follow_plan()
        if is_own and played.events and not played.words:
            self.play_note(len(self._placed()))

    def type_letter(self, letter: str) -> None:
        self.focus, meant = self.board, reached_by(letter, self.language)
        cells = [cell for cell, there in enumerate(self.state.plot) if there in meant]
        if not self.board.jump_to([cell for cell in cells if cell not in self._placed()] or cells):
            self.say(tr("No {letter} on the plot yet", letter=letter.upper()))

    def on_play_button(self, button: Button) -> None:
        if button is Button.SUBMIT and not self._means_to_skip():
            self.board.activate()
        elif button is Button.SUBMIT:
            self.skip()
        elif button is Button.BACK:
            self.board.put_back()
        elif button is Button.CLEAR:
            self._leap()
        elif button in JUMPS:
            self.focus = self.board
            wanted = self._wanted() if self.aim else []  # the player chose that word, and sees these lit
            if self.board.jump_to(
                wanted or [*filter(self.can_lift, range(len(self.state.plot)))], JUMPS[button]
            ):
                self.stage.audio.play("move")

    def prompts(self) -> list[Prompt]:
        if self.device is Device.MOUSE:
            return [Prompt(tr("Drag"), tr("Move a letter to any empty cell"))]
        if self.word_list and self.focus is self.word_list:
            return [Prompt(Button.PICK, tr("Aim at this word")), Prompt(Button.CLEAR, tr("To the plot"))]
        jump = Prompt(Button.NEXT_LETTER, tr("Next letter"))
        find = jump if self.device is Device.PAD else Prompt(tr("A–Z"), tr("Find a letter"))
        if self.board.lifted is None:
            skip = [self.skip_prompt()] if self._means_to_skip() else []
            return [Prompt(Button.PICK, tr("Lift")), find, Prompt(Button.CLEAR, tr("To the list")), *skip]
        back = [] if self._last_drop is None else [Prompt(Button.CLEAR, tr("To the last drop"))]
        return [Prompt(Button.PICK, tr("Drop")), find, *back, Prompt(Button.BACK, tr("Put back"))]

    def skip_prompt(self) -> Prompt:
        return Prompt(Button.SUBMIT, tr("Skip turn"))

    def draw_foreground(self, canvas: Canvas) -> None:
        self.board.draw_tile_in_hand(canvas)

    def _means_to_skip(self) -> bool:
        """Nobody does with a letter in hand. Nor does Enter on a letter, in a game that needs no Skip."""
        is_choosing = (
            self.device is Device.KEYBOARD and self.state.is_brisk and self.can_lift(self.board.cursor)
        )
        return self.submit_skips and self.board.lifted is None and not is_choosing

    def _leap(self) -> None:
        """It never reads the words, so it cannot give a move away."""
        if self.board.lifted is None:
            self.focus = self.word_list if self.word_list and self.focus is self.board else self.board
        elif self._last_drop is not None:
            self.focus, self.board.cursor = self.board, self._last_drop
        self.stage.audio.play("move")

    def _follow_plan(self) -> None:
        plot = self.state.plot
        self.aim = self.aim if self.aim in self.state.remaining else None
        plans = [] if self._last_drop is None else plans_through(self.state, self._last_drop)
        self.plan = min(
            (plan for plan in plans if self.aim in (None, plan.word)),
            key=lambda plan: (len(plan.gaps(plot)), missing_letters(plan.word, plot)),
            default=None,
        )

    def _placed(self) -> set[int]:
        return {cell for cell in self.plan.run.cells if self.can_lift(cell)} if self.plan else set()

    def _wanted(self) -> list[int]:
        """The letters on the plot that the aim still needs."""
        needed = self.ghost_letters().values() if self.plan else self.aim or ""
        return [
            cell
            for cell, letter in enumerate(self.state.plot)
            if letter in needed and cell not in self._placed()
        ]
