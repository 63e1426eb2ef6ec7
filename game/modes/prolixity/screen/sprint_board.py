"""The table in a sprint: the word above, the host's sums beneath it, and the rack on the desk."""

from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.modes.prolixity.rules import Attempt, Spell
from game.modes.prolixity.screen.controls import RackControls
from game.modes.prolixity.screen.table import GAP, Table
from game.modes.prolixity.screen.view import RackView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import SprintBoard, SprintHooks, foot_of
from game.ui import tiles
from game.ui.widgets.widget import Target

TILE = 80
SHOW_WIDTH, SHOW_HEIGHT = 760, 250
WHEEL = 290
BUTTON_SPANS = ((18, 240), (270, 170), (452, 170), (634, 280))


class Desk(Table):
    word_tile = TILE

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.word_line = box.row(0, TILE + 8)
        self.show_box = Box.around(box.row(self.word_line.h + 4, SHOW_HEIGHT).centre, SHOW_WIDTH, SHOW_HEIGHT)
        self.play_area = self.word_line.union(self.show_box)  # a tile dropped anywhere on it is played
        self.rack = Box.around(box.row(350, TILE).centre, 10 * (TILE + GAP) - GAP, TILE)
        self.shelf = box.row(408, 42).inset(16, 0)
        self.wheel = Box.around(box.row(168, WHEEL).centre, WHEEL, WHEEL)


class DeskView(RackView):
    table_type = Desk
    shows_sum = False

    def react(self, mover: RackControls, played: Played) -> None:
        for word in played.words:
            mover.cheer(word, 0, mover.word.box.centre)

    def draw_play_area(self, canvas: Canvas, table: Table) -> None:
        """The host shows its sums there."""


class RackSprintBoard(SprintBoard[RackControls]):
    how_to_move = N_("Spell a word with tiles from the rack, and submit it. New tiles replace those played.")

    def __init__(self, context: BoardContext, box: Box, hooks: SprintHooks) -> None:
        super().__init__(DeskView(context, box), hooks)
        controls = self.controls
        controls.rack.make_tile = controls.word.make_tile = self._tile
        desk = Desk(box)
        self.show_box, self.word_box = desk.show_box, desk.word_line.inset(0, 2)
        submit, clear, shuffle, redraw = (foot_of(box)[1].column(*span) for span in BUTTON_SPANS)
        self._submit = self.add_button("submit", submit, tr("Submit"), controls.submit, primary=True)
        self.add_button("clear", clear, tr("Clear"), controls.clear)
        self.add_button("shuffle", shuffle, tr("Shuffle"), controls.shuffle)
        self.add_tool_button(
            redraw, lambda: self.use_tool(0, tr("Press again to spend a word on a new rack"))
        )

    @property
    def pending_attempt(self) -> Spell | None:
        return self.controls.spelling if self.controls.played else None

    @property
    def obstacle(self) -> Box | None:
        return self.controls.rack.box if self.controls.rack.is_wheel else None

    def targets_for(self, attempt: Attempt) -> list[Target]:
        return [*super().targets_for(attempt), self._submit.target] if isinstance(attempt, Spell) else []

    def _tile(self, letter: str, size: float, is_lifted: bool = False) -> Picture:
        """Gold is kept for the letters that the host has raised."""
        skin = (
            tiles.SILVER
            if min(self.controls.language.rack_values[letter], self.hooks.value_of(letter)) > 1
            else tiles.IVORY
        )
        return self.hooks.tile(letter, size, skin, is_lifted=is_lifted)
