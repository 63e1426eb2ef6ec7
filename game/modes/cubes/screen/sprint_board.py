"""The tray in a sprint, with the host's sums and the buttons beside it."""

from game.engine.drawing.pictures import Picture, Text
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.modes.cubes.board import Path, letters_on
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.view import CubeView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import GAP, SprintBoard, SprintHooks, foot_of, square_and_side
from game.ui import theme, tiles
from game.ui.widgets.widget import Target

ONCE_EACH = N_("Spell a word with cubes that touch: across, down or diagonally. No cube twice.")
WITH_REUSE = N_(
    "Spell a word with cubes that touch: across, down or diagonally. You may come back to a cube."
)


class CubeSprintBoard(SprintBoard[CubeControls]):
    def __init__(
        self, view_type: type[CubeView], context: BoardContext, box: Box, hooks: SprintHooks
    ) -> None:
        tray, side = square_and_side(box)
        view = view_type(context, tray)
        super().__init__(view, hooks)
        view.tray.make_tile = self._cube
        self._tray_view, self._quarters = view, 0
        controls = self.controls
        side, lower = foot_of(side)
        self.show_box, upper = foot_of(side)
        self.how_to_move = WITH_REUSE if controls.rules.variant.reuse else ONCE_EACH
        submit, clear = upper.columns(2, GAP)
        self._submit = self.add_button("submit", submit, tr(controls.submit_label), controls.submit, True)
        self.add_button("clear", clear, tr(controls.clear_label), controls.clear)
        self.add_tool_button(lower.column(0, lower.w - lower.h - GAP), self._rethrow_last_picked)
        self.add_button("turn", lower.column(-lower.h, lower.h), "", lambda: self._turn(1)).icon = "turn"

    @property
    def pending_attempt(self) -> Path | None:
        chain = self.controls.chain
        return None if chain.stray or chain.refusal else chain.path or None

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*super().targets_for(attempt), self._submit.target]

    def take_over_from(self, old: SprintBoard[CubeControls]) -> None:
        super().take_over_from(old)
        if isinstance(old, CubeSprintBoard) and old._quarters:
            self._turn(old._quarters)

    def pull_trigger(self) -> None:
        self.controls.focus = self.controls.board
        self._rethrow(self.controls.board.cursor)

    def _turn(self, quarters: int) -> None:
        self._quarters = (self._quarters + quarters) % 4
        self._tray_view.turn(quarters)

    def _rethrow(self, cell: int) -> None:
        letter = letters_on(self.controls.state.faces[cell]).capitalize()
        self.use_tool(cell, tr("Press again to spend a word on rethrowing the {letter}", letter=letter))

    def _rethrow_last_picked(self) -> None:
        if path := self.controls.chain.path:
            self._rethrow(path[-1])
        else:
            self.controls.refuse(tr("Pick the cube to rethrow first"))

    def _cube(self, letters: str, size: float, skin: tiles.Skin, turn: int | None, corner: str) -> Picture:
        """The count of a cube's uses moves up, to leave the corner to its value."""
        uses = Text(corner, theme.LABEL.tinted(skin.ink)) if corner else None
        return self.hooks.tile(letters, size, skin, turn=turn, badge=uses)
