"""The tray in a sprint, with the Word Display and the buttons beside it."""

from game.engine.drawing.pictures import Picture, Text
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.cubes.board import Path, letters_on
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.gauges import WordDisplay
from game.modes.cubes.screen.view import CubeView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import GAP, SprintBoard, SprintHooks, foot_of, square_and_side
from game.ui import theme, tiles
from game.ui.widgets.widget import Target

DISPLAY_HEIGHT = 66


class CubeSprintBoard(SprintBoard[CubeControls]):
    def __init__(
        self, view_type: type[CubeView], context: BoardContext, box: Box, hooks: SprintHooks
    ) -> None:
        tray, side = square_and_side(box)
        view = view_type(context, tray)
        super().__init__(view, hooks)
        view.tray.make_tile = self._cube
        controls = self.controls
        side, lower = foot_of(side)
        side, upper = foot_of(side)
        display = side.row(0, DISPLAY_HEIGHT)
        self.show_box = side.row(display.h + GAP, side.h - display.h - GAP)
        controls.widgets.append(
            WordDisplay(display, controls.chain, context.accent, controls.shake, controls.clear)
        )
        submit, clear = upper.columns(2, GAP)
        self._submit = self.add_button("submit", submit, tr(controls.submit_label), controls.submit, True)
        self.add_button("clear", clear, tr(controls.clear_label), controls.clear)
        self.add_tool_button(lower.column(0, lower.w - lower.h - GAP), self._rethrow)
        self.add_button("turn", lower.column(-lower.h, lower.h), "", lambda: view.turn(1)).icon = "turn"

    @property
    def pending_attempt(self) -> Path | None:
        chain = self.controls.chain
        return None if chain.stray or chain.refusal else chain.path or None

    def targets_for(self, attempt: Path) -> list[Target]:
        return [*super().targets_for(attempt), self._submit.target]

    def _rethrow(self) -> None:
        if path := self.controls.chain.path:
            letter = letters_on(self.controls.state.faces[path[-1]]).capitalize()
            self.use_tool(
                path[-1], tr("Press again to spend a word on rethrowing the {letter}", letter=letter)
            )
        else:
            self.controls.refuse(tr("Pick the cube to rethrow first"))

    def _cube(self, letters: str, size: float, skin: tiles.Skin, turn: int | None, corner: str) -> Picture:
        """The count of a cube's uses moves up, to leave the corner to its value."""
        uses = Text(corner, theme.LABEL.tinted(skin.ink)) if corner else None
        return self.hooks.tile(letters, size, skin, turn=turn, badge=uses)
