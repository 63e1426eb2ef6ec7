"""Cells in rows and columns, with a cursor. On a board it wraps."""

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.ui.widgets.widget import Target, Widget


class Grid(Widget):
    takes_submit = False

    def __init__(self, box: Box, columns: int, rows: int, gap: float, panel: str = "board") -> None:
        super().__init__(box, panel)
        self.cursor = 0
        self.lay_out(box, columns, rows, gap)

    def lay_out(self, box: Box, columns: int, rows: int, gap: float) -> None:
        self.box = box
        self.columns = columns
        self.rows = rows
        self.cursor = min(self.cursor, columns * rows - 1)
        self.pitch = (box.w + gap) / columns
        self.cell_size = self.pitch - gap
        self._row_pitch = (box.h + gap) / rows
        self.radius = min(self.cell_size, self._row_pitch - gap) * 0.18
        strips = (box.row(row * self._row_pitch, self._row_pitch - gap) for row in range(rows))
        self.cells = [cell for strip in strips for cell in strip.columns(columns, gap)]

    @property
    def cursor_box(self) -> Box:
        return self.cells[self.cursor]

    def target(self, cell: int) -> Target:
        return Target(self, self.cells[cell])

    def cell_at(self, at: Point) -> int | None:
        """The gaps belong to the nearest cell, so that no click is lost between two."""
        half_gap = (self.pitch - self.cell_size) / 2
        column = int((at[0] - self.box.x + half_gap) // self.pitch)
        row = int((at[1] - self.box.y + half_gap) // self._row_pitch)
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        """Several cursors can share one board, so it is drawn by whatever owns it."""

    def hover(self, at: Point) -> None:
        if (cell := self.cell_at(at)) is not None:
            self.cursor = cell

    def step(self, dx: int, dy: int) -> bool:
        if dy and self.rows == 1:
            return False
        row, column = divmod(self.cursor, self.columns)
        self.cursor = (row + dy) % self.rows * self.columns + (column + dx) % self.columns
        return True


class Showcase(Grid):
    """Things on show, whose last row may be short. The cursor does not wrap, but leaves at the edges."""

    def __init__(self, box: Box, count: int, columns: int, rows: int, gap: float) -> None:
        super().__init__(box, columns, rows, gap)
        del self.cells[count:]

    def hover(self, at: Point) -> None:
        if (cell := self.cell_at(at)) is not None and cell < len(self.cells):
            self.cursor = cell

    def step(self, dx: int, dy: int) -> bool:
        row, column = divmod(self.cursor, self.columns)
        if not (0 <= row + dy < self.rows and 0 <= column + dx < self.columns):
            return False
        before, self.cursor = self.cursor, min(self.cursor + dy * self.columns + dx, len(self.cells) - 1)
        return self.cursor != before
