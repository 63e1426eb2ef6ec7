"""The gesture that picks a tile up and puts it down: by dragging, by two clicks, or with the cursor."""

import math
from typing import Protocol

from game.engine.geometry import Box, Point
from game.ui.widgets.grid import Grid

DRAG_BEGINS = 8
SHAKY_TAP = 0.4  # a press that ends within this share of a cell from where it began is still a tap


class Carrier(Protocol):
    def can_lift(self, cell: int) -> bool: ...

    def tap(self, cell: int) -> None:
        """A cell was chosen with nothing in hand."""

    def drop(self, origin: int, cell: int) -> None:
        """The tile from `origin` was put on `cell`. They are the same when it was chosen twice."""

    def lifted_or_put_back(self) -> None: ...


class CarryingGrid(Grid):
    def __init__(
        self, box: Box, columns: int, rows: int, gap: float, carrier: Carrier, panel: str = "board"
    ) -> None:
        super().__init__(box, columns, rows, gap, panel)
        self.lifted: int | None = None
        self.dragged_to: Point | None = None  # the centre of a tile that is following the pointer
        self.reach = 0.0  # how far above or below the grid a drop still counts
        self._carrier = carrier
        self._grab: tuple[int, Point] | None = None
        self._furthest = 0.0
        self._was_in_hand = False
        self._is_over_a_cell = True

    @property
    def over(self) -> int | None:
        """The cell that the tile in hand would land on."""
        return self.cursor if self.lifted is not None and self._is_over_a_cell else None

    def lift(self, cell: int) -> None:
        self.lifted, self._is_over_a_cell = cell, True
        self._carrier.lifted_or_put_back()

    def put_back(self) -> None:
        if self.lifted is not None:
            self._let_go()
            self._carrier.lifted_or_put_back()

    def activate(self) -> None:
        if (origin := self.lifted) is None:
            self._carrier.tap(self.cursor)
        else:
            self._let_go()
            self._carrier.drop(origin, self.cursor)

    def press(self, at: Point, time: float) -> None:
        self.hover(at)
        self._grab, self._furthest, self._was_in_hand = (self.cursor, at), 0, self.lifted == self.cursor

    def drag(self, at: Point) -> None:
        if self._grab is None:
            return
        cell, start = self._grab
        self._furthest = max(self._furthest, math.dist(start, at))
        # With another tile already in hand, a press is a drop, however the pointer wanders.
        if self._furthest > DRAG_BEGINS and self.lifted in (None, cell) and self._carrier.can_lift(cell):
            if self.lifted is None:
                self.lift(cell)
            x, y = self.cells[cell].centre
            self.dragged_to = (x + at[0] - start[0], y + at[1] - start[1])
            self._aim(at)

    def release(self, at: Point) -> None:
        self.drag(at)
        if self._grab is None:
            return
        (cell, _), self._grab = self._grab, None
        is_a_tap = self._furthest < SHAKY_TAP * self.cell_size
        if self.dragged_to is None:
            if is_a_tap or self.cell_at(at) == cell:
                self.activate()
        elif is_a_tap:
            self.cursor, self.dragged_to, self.lifted = cell, None, cell if self._was_in_hand else None
            self.activate()
        elif self.over in (None, cell):
            self.put_back()
        else:
            self.activate()

    def cancel(self) -> None:
        self._grab = None
        if self.dragged_to:
            self.put_back()

    def _aim(self, at: Point) -> None:
        if self.box.inset(0, -self.reach).holds(at):
            at = (at[0], min(max(at[1], self.box.y), self.box.bottom - 1))
        self._is_over_a_cell = self.cell_at(at) is not None
        self.hover(at)

    def _let_go(self) -> None:
        self.lifted = self.dragged_to = self._grab = None
