"""Letter Swap's board in a sprint."""

from game.engine.geometry import Box
from game.engine.input.actions import Button
from game.i18n import N_, tr
from game.modes.swap.rules import Play
from game.modes.swap.screen.controls import SwapControls
from game.modes.swap.screen.view import SwapView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import GAP, SprintBoard, SprintHooks, foot_of, square_and_side
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target


class CarefulControls(SwapControls):
    """Moves are few, so only a tile in hand is marked, and Submit makes the move that is on show."""

    def mark(self) -> None:
        if self.board.lifted is None:
            self.focus = self.board
            self.say(tr("Lift a tile first, and then mark it"))
        else:
            super().mark()

    def on_play_button(self, button: Button) -> None:
        is_hovering = self.focus is self.board and self.board.over not in (None, self.board.lifted)
        if button is Button.SUBMIT and is_hovering:
            self.board.activate()
        else:
            super().on_play_button(button)

    def prompts(self) -> list[Prompt]:
        is_marking = self.board.lifted == self.board.cursor
        return [each for each in super().prompts() if is_marking or each.control is not Button.SUBMIT]


class CarefulView(SwapView):
    controls_type = CarefulControls


class SwapSprintBoard(SprintBoard[SwapControls]):
    how_to_move = N_(
        "Swap any two tiles to make a word, across or down, or mark a tile in one that stands. "
        "A red tile never moves again."
    )

    def __init__(self, context: BoardContext, box: Box, hooks: SprintHooks) -> None:
        frame, side = square_and_side(box)
        view = CarefulView(context, frame)
        super().__init__(view, hooks)
        view.felt.make_tile = hooks.tile
        self.show_box, buttons = foot_of(side)
        mark, put_back = buttons.columns(2, GAP)
        self._mark = self.add_button("mark", mark, tr("Mark"), self.controls.mark)
        self.add_button("clear", put_back, tr("Put back"), self.controls.board.put_back)

    @property
    def pending_attempt(self) -> Play | None:
        board = self.controls.board
        over = board.lifted if self.controls.hot is self._mark else board.over
        return None if board.lifted is None or over is None else Play((board.lifted, over))

    def targets_for(self, attempt: Play) -> list[Target]:
        targets = super().targets_for(attempt)
        return [*targets, self._mark.target] if len(targets) == 1 else targets
