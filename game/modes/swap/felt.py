"""Letter Swap's board: wooden tiles on green felt."""

from collections.abc import Iterable
from typing import TypeAlias

from game.core.letters import BLANK
from game.core.lines import Run
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box, Point
from game.engine.tween import Timeline, Timer, spring
from game.modes.swap.board import SIZE, VALUES
from game.ui import tiles
from game.ui.gestures.carrying import CarryingGrid
from game.ui.gestures.tile_board import TileBoard, draw_frame
from game.ui.shapes import draw_marker, icon
from game.ui.widgets.grid import Grid

FELT = "#17553b"

Shown: TypeAlias = tuple[str, set[int]]  # the letters, and the cells that are red


def swap_tile(letter: str, size: float, is_red: bool, is_lifted: bool = False) -> Picture:
    return tiles.tile(
        letter.strip(BLANK),
        size,
        tiles.RED if is_red else tiles.WOOD,
        corner=str(VALUES[letter]) if size > 50 else "",
        badge=icon("lock", size * 0.22, "#ffd9dc") if is_red else None,
        is_lifted=is_lifted,
    )


class Felt(TileBoard):
    def __init__(self, timeline: Timeline, frame: Box) -> None:
        super().__init__(timeline, frame, SIZE, 4)
        self._shown: Shown | None = None
        self._laying = [Timer(timeline, 0.25).start(0.025 * diagonal) for diagonal in range(2 * SIZE)]

    def tile_at(self, cell: int, size: float, is_lifted: bool = False) -> Picture:
        if self._shown is None:
            return tiles.tile("", size, tiles.WOOD)
        letters, red = self._shown
        return swap_tile(letters[cell], size, cell in red, is_lifted)

    def draw_for(self, canvas: Canvas, hand: CarryingGrid, shown: Shown | None) -> None:
        """With nothing shown, the tiles lie face down."""
        self._shown = shown
        draw_frame(canvas, self.frame, FELT)
        self.draw_tiles(canvas, hand)

    def draw_resting(self, canvas: Canvas, cell: int, hand: CarryingGrid) -> None:
        at: Point = self.cells[cell].centre
        if hand.lifted is not None and cell == hand.over and self._shown and cell not in self._shown[1]:
            # The two tiles show where they would land, so that the words of a preview can be read.
            canvas.draw(self.tile_at(cell, self.cell_size), self.cells[hand.lifted].centre, opacity=0.75)
            cell = hand.lifted
        laid = self._laying[sum(divmod(cell, SIZE))].progress
        canvas.draw(self.tile_at(cell, self.cell_size), at, zoom=spring(laid) if laid < 1 else 1)


def box_of(grid: Grid, run: Run) -> Box:
    return grid.cells[run.start].union(grid.cells[run.cells[-1]])


def outline_runs(canvas: Canvas, grid: Grid, runs: Iterable[Run], colour: str, opacity: float = 1) -> None:
    for run in runs:
        draw_marker(canvas, box_of(grid, run).inset(-2), grid.radius + 2, colour, opacity)
