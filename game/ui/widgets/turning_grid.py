"""A square board that can be seen from any of its four sides."""

from game.engine.geometry import Box, Point
from game.ui.widgets.grid import Grid


class TurningGrid(Grid):
    """A cell keeps its number, and its box moves. So whatever points at a cell follows it round."""

    def __init__(self, box: Box, size: int, gap: float) -> None:
        super().__init__(box, size, size, gap)
        self._boxes = self.cells
        self._order = list(range(size * size))  # the cells as they are seen, row by row

    def turn(self, quarters: int) -> None:
        """Clockwise."""
        size = self.columns
        for _ in range(quarters % 4):
            self._order = [cell for column in range(size) for cell in self._order[column::size][::-1]]
        self.cells = [self._boxes[self._order.index(cell)] for cell in range(size * size)]

    def cell_at(self, at: Point) -> int | None:
        place = super().cell_at(at)
        return None if place is None else self._order[place]

    def step(self, dx: int, dy: int) -> bool:
        self.cursor = self._order.index(self.cursor)
        super().step(dx, dy)
        self.cursor = self._order[self.cursor]
        return True

    def beside_cursor(self, dx: int, dy: int) -> int | None:
        """The next cell that way on the screen, or None past the edge."""
        x, y = self.cursor_box.centre
        return self.cell_at((x + dx * self.pitch, y + dy * self.pitch))
