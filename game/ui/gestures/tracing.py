"""The gesture that traces a chain across a grid: by clicks, by dragging, or with the cursor."""

import math
from typing import Protocol

from game.engine.geometry import Box, Point, between
from game.ui.widgets.turning_grid import TurningGrid

# A drag catches a cell only this near its centre, as a share of the pitch. A diagonal passes its
# neighbours at 0.71, so it can stray a good way before it catches one.
CORE = 0.41
SAMPLE_DISTANCE = 6


class Tracer(Protocol):
    @property
    def double_click_seconds(self) -> float: ...

    def pick(self, cell: int) -> None: ...

    def double_click(self, cell: int) -> None: ...

    def drag(self, origin: int, cell: int) -> None:
        """The pointer, still pressed, has gone from one cell into another."""

    def end_drag(self) -> None: ...


class TracingGrid(TurningGrid):
    def __init__(self, box: Box, size: int, gap: float, tracer: Tracer) -> None:
        super().__init__(box, size, gap)
        self._tracer = tracer
        self._last_click: tuple[int, float] | None = None
        self._pointer: Point | None = None
        self._has_dragged = False

    def forget_click(self) -> None:
        """Something came between two clicks, so they are not a double-click."""
        self._last_click = None

    def turn(self, quarters: int) -> None:
        super().turn(quarters)
        self.forget_click()
        self.cancel()

    def activate(self) -> None:
        self._tracer.pick(self.cursor)

    def press(self, at: Point, time: float) -> None:
        self.hover(at)
        cell, last = self.cursor, self._last_click
        if last and last[0] == cell and time - last[1] <= self._tracer.double_click_seconds:
            self.forget_click()
            self._tracer.double_click(cell)
        else:
            self._tracer.pick(cell)
            self._last_click, self._pointer, self._has_dragged = (cell, time), at, False

    def drag(self, at: Point) -> None:
        if self._pointer is None:
            return
        # A fast drag arrives as a few long jumps, so walk along each of them.
        start, self._pointer = self._pointer, at
        samples = math.ceil(math.dist(start, at) / SAMPLE_DISTANCE)
        for sample in range(1, samples + 1):
            point = between(start, at, sample / samples)
            cell = self.cell_at(point)
            if (
                cell is None
                or cell == self.cursor
                or math.dist(point, self.cells[cell].centre) > CORE * self.pitch
            ):
                continue
            origin, self.cursor, self._has_dragged = self.cursor, cell, True
            self.forget_click()
            self._tracer.drag(origin, cell)

    def release(self, at: Point) -> None:
        self.drag(at)
        if self._pointer is not None and self._has_dragged:
            self._tracer.end_drag()
        self.cancel()

    def cancel(self) -> None:
        self._pointer = None
