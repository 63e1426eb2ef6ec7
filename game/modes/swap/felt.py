"""Letter Swap's board: wooden tiles on green felt."""

from collections.abc import Iterable
from typing import Protocol

from game.core.letters import BLANK
from game.core.lines import Run
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box, Point
from game.engine.tween import Timeline, Timer, spring
from game.modes.swap.board import SIZE, VALUES
from game.ui import tiles
from game.ui.gestures.carrying import Carrier
from game.ui.gestures.tile_board import TileBoard, draw_frame
from game.ui.shapes import draw_marker, icon
from game.ui.widgets.grid import Grid

FRAME = Box(327, 22, 626, 626)
FELT = "#17553b"


class Showing(Carrier, Protocol):
    @property
    def is_concealed(self) -> bool: ...

    def shown(self) -> tuple[str, set[int]]:
        """The letters, and the cells that are red."""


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
    def __init__(self, timeline: Timeline, showing: Showing) -> None:
        super().__init__(timeline, FRAME, SIZE, 4, showing)
        self._showing = showing
        self._letters, self._red = showing.shown()
        self._laying = [Timer(timeline, 0.25).start(0.025 * diagonal) for diagonal in range(2 * SIZE)]

    def tile_at(self, cell: int, size: float, is_lifted: bool = False) -> Picture:
        if self._showing.is_concealed:
            return tiles.tile("", size, tiles.WOOD)
        return swap_tile(self._letters[cell], size, cell in self._red, is_lifted)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        self._letters, self._red = self._showing.shown()
        draw_frame(canvas, FRAME, FELT)
        self.draw_tiles(canvas)

    def draw_resting(self, canvas: Canvas, cell: int) -> None:
        at: Point = self.cells[cell].centre
        if self.lifted is not None and cell == self.over and cell not in self._red:
            # It shows where it would land, so that the words of a preview can be read.
            canvas.draw(self.tile_at(cell, self.cell_size), self.cells[self.lifted].centre, opacity=0.75)
            cell = self.lifted
        laid = self._laying[sum(divmod(cell, SIZE))].progress
        canvas.draw(self.tile_at(cell, self.cell_size), at, zoom=spring(laid) if laid < 1 else 1)


def box_of(grid: Grid, run: Run) -> Box:
    return grid.cells[run.start].union(grid.cells[run.cells[-1]])


def outline_runs(canvas: Canvas, grid: Grid, runs: Iterable[Run], colour: str, opacity: float = 1) -> None:
    for run in runs:
        draw_marker(canvas, box_of(grid, run).inset(-2), grid.radius + 2, colour, opacity)
