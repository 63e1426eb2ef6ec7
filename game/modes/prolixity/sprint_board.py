"""The table in a sprint: the word above, the host's sums beneath it, and the rack on the desk."""

from game.core.letters import VALUES
from game.core.rules import Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.prolixity.controls import RackControls
from game.modes.prolixity.rules import Attempt, Spell
from game.modes.prolixity.table import GAP, Table
from game.modes.prolixity.view import RackView
from game.scenes.board.controls import BoardContext
from game.scenes.board.sprint_board import SprintBoard, SprintHooks, foot_of
from game.ui import theme, tiles
from game.ui.effects import shake
from game.ui.shapes import draw_panel, draw_ring
from game.ui.widgets.widget import Target

TILE = 80
SHOW_WIDTH, SHOW_HEIGHT = 400, 250
BUTTON_SPANS = ((18, 240), (270, 170), (452, 170), (634, 280))


class Desk(Table):
    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._word_line = box.row(0, TILE + 8)
        self.show_box = Box.around(
            box.row(self._word_line.h + 4, SHOW_HEIGHT).centre, SHOW_WIDTH, SHOW_HEIGHT
        )
        self.play_area = self._word_line.union(self.show_box)  # a tile dropped anywhere on it is played
        self.rack = Box.around(box.row(350, TILE).centre, 10 * (TILE + GAP) - GAP, TILE)
        self.shelf = box.row(408, 42).inset(16, 0)
        room = self.show_box.x - box.x - 4
        self.wheel = Box(box.x, self.shelf.bottom - room, room, room)

    def word_row(self, letters: int) -> Box:
        return Box.around(self._word_line.centre, max(letters, 1) * (TILE + GAP) - GAP, TILE)


class DeskView(RackView):
    table_type = Desk

    def react(self, mover: RackControls, played: Played) -> None:
        for word in played.words:
            mover.cheer(word, 0, mover.word.box.centre)

    def draw_board(self, canvas: Canvas) -> None:
        controls, accent = self.in_turn, self.context.accent
        table = controls.table
        if not controls.word_in_hand:
            note = Box.around(table.word_row(0).centre, 572, 52)
            draw_panel(canvas, note)
            canvas.text(self._invitation(), note.inset(16, 0), theme.BODY.tinted(theme.SOFT), CENTRE)
        if controls.rack.is_handing_over:
            draw_ring(canvas, table.play_area, 20, accent)
        controls.rack.draw_stand(canvas, table, accent)
        controls.word.sway = shake(controls.shake.progress)


class RackSprintBoard(SprintBoard[RackControls]):
    def __init__(self, context: BoardContext, box: Box, hooks: SprintHooks) -> None:
        super().__init__(DeskView(context, box), hooks)
        controls = self.controls
        controls.rack.make_tile = controls.word.make_tile = self._tile
        self.show_box = Desk(box).show_box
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

    def targets_for(self, attempt: Attempt) -> list[Target]:
        return [*super().targets_for(attempt), self._submit.target] if isinstance(attempt, Spell) else []

    def _tile(self, letter: str, size: float, is_lifted: bool = False) -> Picture:
        """Gold is kept for the letters that the host has raised."""
        skin = tiles.SILVER if VALUES[letter] > 1 else tiles.IVORY
        return self.hooks.tile(letter, size, skin, is_lifted=is_lifted)
