"""A hand that carries tiles without hiding any, and draws along words."""

import math
from typing import Protocol

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Point
from game.modes.swap.board import SIZE
from game.modes.swap.screen.felt import Felt
from game.ui.gestures.carrying import Carrier
from game.ui.gestures.tile_board import Hand

DOUBLE_CLICK_SECONDS = 0.45


class Tracer(Carrier, Protocol):
    def can_trace(self, cell: int) -> bool: ...

    def trace(self, first: int, last: int) -> None: ...

    def end_trace(self, is_meant: bool) -> None: ...


class SwapHand(Hand):
    def __init__(self, felt: Felt, tracer: Tracer) -> None:
        super().__init__(felt, tracer)
        self.is_double_click = False
        self._felt = felt
        self._tracer = tracer
        self._pressed_cell, self._pressed_at = 0, -math.inf
        self._anchor: int | None = None  # where the word being traced began

    @property
    def is_tracing(self) -> bool:
        return self._anchor is not None

    def press(self, at: Point, time: float) -> None:
        super().press(at, time)
        is_quick = time - self._pressed_at <= DOUBLE_CLICK_SECONDS
        self.is_double_click = is_quick and self.cursor == self._pressed_cell
        self._pressed_cell, self._pressed_at = self.cursor, time

    def drag(self, at: Point) -> None:
        first, cell = self._pressed_cell, self.cell_at(at)
        if not self._tracer.can_trace(first):
            super().drag(at)
        elif cell is not None and (cell != first or self._anchor is not None):
            self._anchor, self.cursor = first, _in_line_with(first, cell)
            self._tracer.trace(first, self.cursor)

    def release(self, at: Point) -> None:
        self.drag(at)
        if self._anchor is None:
            super().release(at)
        else:
            self.end_trace(is_meant=self._felt.frame.holds(at))
        self.is_double_click = False

    def cancel(self) -> None:
        super().cancel()
        self.end_trace(is_meant=False)
        self.is_double_click = False

    def put_down(self) -> int:
        """Let the tile in hand rest where it was. Returns its cell, or with an empty hand the cursor's."""
        if self.lifted is not None:
            self.cursor = self.lifted
        self._let_go()
        return self.cursor

    def steer(self, dx: int, dy: int) -> None:
        """A step with the Pick button held."""
        if self._anchor is None:
            self._anchor = self.cursor
        self.step(dx, dy)
        self._tracer.trace(self._anchor, self.cursor)

    def end_trace(self, is_meant: bool) -> None:
        if self._anchor is not None:
            self._anchor = None
            self._tracer.end_trace(is_meant)

    def draw_tile_in_hand(self, canvas: Canvas) -> None:
        if self.lifted is not None:
            self._last_seen_at = self._held_at()
            canvas.draw(self._felt.tile_at(self.lifted, self.pitch, is_lifted=True), self._last_seen_at)

    def _held_at(self) -> Point:
        """In the cell where it would land, and never between cells, so that every letter can be read."""
        return self.cells[self._felt.landing(self)].centre


def _in_line_with(first: int, cell: int) -> int:
    """A drag that wanders keeps to the row or the column that it has gone further along."""
    rows, columns = cell // SIZE - first // SIZE, cell % SIZE - first % SIZE
    return first + (rows * SIZE if abs(rows) > abs(columns) else columns)
