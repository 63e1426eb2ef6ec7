"""The plot in a sprint, with its list of words beside it."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import EMPTY
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.modes.growing.rules import Carry, Harvested
from game.modes.growing.screen.controls import GrowingControls
from game.modes.growing.screen.target_list import RIM, FramedTargetList
from game.modes.growing.screen.view import GrowingView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import GAP, SprintBoard, SprintHooks, foot_of, square_and_side
from game.ui import tiles

LIST_HEIGHT = 188


class GrowingSprintBoard(SprintBoard[GrowingControls]):
    how_to_move = N_("Each turn, move any letter to any empty cell. Spell a listed word, across or down.")

    def __init__(self, context: BoardContext, box: Box, hooks: SprintHooks) -> None:
        frame, side = square_and_side(box)
        view = GrowingView(context, frame)
        super().__init__(view, hooks)
        view.plot.make_tile = hooks.tile
        controls = self.controls
        side, skip = foot_of(side)
        self.show_box = side.row(LIST_HEIGHT + GAP, side.h - LIST_HEIGHT - GAP)
        self.targets = FramedTargetList(
            side.row(0, LIST_HEIGHT).inset(RIM), controls, columns=3, text_size=17
        )
        controls.word_list = self.targets
        controls.widgets.append(self.targets)
        controls.skip_button = self.add_button("skip", skip, tr("Skip turn"), controls.skip)
        controls.submit_skips = False  # turns are too few to lose one by a slip
        context.match.listeners.append(self._reap)

    @property
    def pending_attempt(self) -> Carry | None:
        lifted, over = self.controls.board.lifted, self.controls.board.over
        if lifted is None or over is None or self.controls.hot is not self.controls.board:
            return None
        return Carry(lifted, over) if self.controls.state.plot[over] == EMPTY else None

    @property
    def aimed_word(self) -> str:
        controls = self.controls
        pointed_at = controls.state.listed[self.targets.cursor]
        if controls.hot is self.targets and pointed_at in controls.state.remaining:
            return pointed_at
        return controls.plan.word if controls.plan else controls.aim or ""

    def _reap(self, seat: Seat, played: Played) -> None:
        """A finished word's tiles fly to where it is scored."""
        board = self.controls.board
        for each in (event for event in played.events if isinstance(event, Harvested)):
            for order, (letter, cell) in enumerate(zip(each.word, each.run.cells, strict=True)):
                picture = self.hooks.tile(letter, board.cell_size, tiles.GREEN)
                start = board.cells[cell].centre
                self.controls.effects.fly(
                    picture, start, self.show_box.centre, 1, delay=0.04 * order, is_tile=True
                )
