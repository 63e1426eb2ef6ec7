"""One seat's cursor on the shared rack."""

from collections.abc import Callable

from game.engine.geometry import Box, Point
from game.modes.prolixity.screen.rack import slot_aimed_at
from game.ui.widgets.grid import Grid

COLUMNS, ROWS, GAP = 5, 2, 18
CLOCKWISE = (2, 3, 4, 9, 8, 7, 6, 5, 0, 1)  # the slots round the rack, from the middle of its top row


class Picker(Grid):
    def __init__(self, box: Box, pick: Callable[[int], None]) -> None:
        super().__init__(box, COLUMNS, ROWS, GAP)
        # The tiles are square, which leaves room between the rows for the seats' marks.
        spare = self.cells[0].h - self.cell_size
        self.cells = [cell.row(slot // COLUMNS * spare, cell.w) for slot, cell in enumerate(self.cells)]
        self._pick = pick
        self._aimed_at, self._held = -1.0, 0

    def aim(self, x: float, y: float, now: float) -> None:
        """The stick points straight at a tile, so that every letter is one tilt away."""
        if now != self._aimed_at:  # the axes come one at a time, and only where both end up counts
            self._aimed_at, self._held = now, CLOCKWISE.index(self.cursor)
        self.cursor = CLOCKWISE[slot_aimed_at(x, y, self._held)]

    def activate(self) -> None:
        self._pick(self.cursor)

    def press(self, at: Point, time: float) -> None:
        self.activate()

    def release(self, at: Point) -> None:
        """The press has picked already."""
