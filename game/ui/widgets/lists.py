"""A scrolling list. Only the rows in view are drawn, however many there are."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.ui import theme
from game.ui.shapes import draw_plate
from game.ui.widgets.widget import Widget

Item = TypeVar("Item")

WHEEL_ROWS = 3
SCROLL_BAR_REACH = 14


class ListView(Widget, Generic[Item]):
    radius = 10
    takes_submit = False
    follows_pointer = True
    thumb_colour = theme.MUTED

    def __init__(
        self,
        box: Box,
        row_height: float,
        draw_row: Callable[[Canvas, Box, Item, bool], None],
        accent: str,
        *,
        on_choose: Callable[[Item], None] | None = None,
        panel: str = "list",
        keeps_highlight: bool = False,
    ) -> None:
        super().__init__(box, panel)
        self.items: Sequence[Item] = ()
        self.selected = 0
        self.top = 0
        self.keeps_highlight = keeps_highlight
        self._row_height = row_height
        self._draw_row = draw_row
        self._accent = accent
        self._on_choose = on_choose
        self._grabbed: tuple[Point, int] = ((0, 0), 0)
        self._has_scrolled = False
        self._was_selected = False

    def show(self, items: Sequence[Item], selected: int = 0) -> None:
        self.items = items
        self.top = 0
        self.select(selected)

    def select(self, index: int) -> None:
        self.selected = max(min(index, len(self.items) - 1), 0)
        self.top = min(max(self.top, self.selected - self._rows_in_view + 1), self.selected)

    @property
    def current(self) -> Item | None:
        return self.items[self.selected] if self.items else None

    @property
    def is_focusable(self) -> bool:
        return bool(self.items)

    @property
    def cursor_box(self) -> Box:
        return self.row_box(self.selected).inset(2)

    @property
    def _rows_in_view(self) -> int:
        return int(self.box.h // self._row_height)

    def row_box(self, index: int) -> Box:
        return self.box.row((index - self.top) * self._row_height, self._row_height)

    def activate(self) -> None:
        if self._on_choose and self.items:
            self._on_choose(self.items[self.selected])

    def step(self, dx: int, dy: int) -> bool:
        if not dy or not 0 <= self.selected + dy < len(self.items):
            return False
        self.select(self.selected + dy)
        return True

    def hover(self, at: Point) -> None:
        if self.follows_pointer:
            self._select_at(at)

    def press(self, at: Point, time: float) -> None:
        self._grabbed, self._has_scrolled = (at, self.top), False
        self._was_selected = self._index_at(at) == self.selected or self.follows_pointer
        self._select_at(at)

    def drag(self, at: Point) -> None:
        """Dragging scrolls, for a finger or a mouse with no wheel."""
        (x, y), top = self._grabbed
        if x > self.box.right - SCROLL_BAR_REACH:
            rows = (at[1] - y) / self.box.h * len(self.items)
        else:
            rows = (y - at[1]) / self._row_height
        if self._has_scrolled or abs(rows) > 0.6:
            self._has_scrolled = True
            self._scroll_to(top + round(rows))

    def release(self, at: Point) -> None:
        if self._was_selected and not self._has_scrolled and self._index_at(at) == self.selected:
            self.activate()

    def scroll(self, rows: int) -> None:
        self._scroll_to(self.top + rows * WHEEL_ROWS)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        for index in range(self.top, min(self.top + self._rows_in_view, len(self.items))):
            row = self.row_box(index)
            is_lit = index == self.selected and (is_hot or self.keeps_highlight)
            if is_lit:
                draw_plate(canvas, row, self.radius, self._accent, 0.22)
            self._draw_row(canvas, row.inset(12, 0), self.items[index], is_lit)
        if hidden_rows := max(len(self.items) - self._rows_in_view, 0):
            height = max(self.box.h * self._rows_in_view / len(self.items), 24)
            thumb = Box(
                self.box.right + 2, self.box.y + (self.box.h - height) * self.top / hidden_rows, 5, height
            )
            draw_plate(canvas, thumb, 2.5, self.thumb_colour, 0.55)

    def _select_at(self, at: Point) -> None:
        if (index := self._index_at(at)) is not None:
            self.selected = index

    def _index_at(self, at: Point) -> int | None:
        row = int((at[1] - self.box.y) // self._row_height)
        is_a_row = self.box.holds(at) and row < min(self._rows_in_view, len(self.items) - self.top)
        return self.top + row if is_a_row else None

    def _scroll_to(self, top: int) -> None:
        self.top = max(min(top, len(self.items) - self._rows_in_view), 0)
        self.selected = min(max(self.selected, self.top), self.top + self._rows_in_view - 1)


class TextView(ListView[str]):
    """Lines to read. The cursor is on the whole page, and up and down scroll it."""

    @property
    def cursor_box(self) -> Box:
        return self.box.inset(-6, -4)

    def step(self, dx: int, dy: int) -> bool:
        before = self.top
        self.scroll(dy)
        return self.top != before

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot=False)
