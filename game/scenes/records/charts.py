"""Charts with axes, whose every point can be read by pointing at it or stepping to it."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box, Point, lerp
from game.i18n import tr
from game.ui import emblems, theme
from game.ui.shapes import badge, draw_label, draw_plate, plate
from game.ui.widgets.widget import Widget

MOST_GRID_LINES = 5
DATE_WIDTH = 150
FACE = 52


class Datum(NamedTuple):
    label: str  # on the axis
    value: float | None  # None where there is too little to go on
    reading: str  # in full, while it is chosen
    mark: float | None = None  # what a bar is compared with
    is_flagged: bool = False


def percent(value: float) -> str:
    return tr("{number}%", number=round(value))


def axis_values(highest: float, most: int) -> range:
    """From nought, in at most that many round steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * most >= highest)
    return range(0, max(-int(-highest // step), 1) * step + 1, step)


class Chart(Widget):
    """It needs one datum or more."""

    def __init__(
        self, id: str, box: Box, data: Sequence[Datum], colour: str, figure: Callable[[float], str] = percent
    ) -> None:
        super().__init__(box, panel=id)
        self.id = id
        self.data = data
        self.chosen = 0
        self.slots = len(data)  # along the axis. Any beyond the data are still to come
        self._colour = colour
        self._figure = figure
        self._plot = Box(box.x + 72, box.y + 74, box.w - 80, box.h - 104)
        highest = max(max(each.value or 0, each.mark or 0) for each in data)
        self._axis = axis_values(highest, MOST_GRID_LINES if self._plot.h > 180 else 3)

    def place(self, index: int) -> Point:
        return self._x(index), self._y(self.data[index].value or 0)

    def hover(self, at: Point) -> None:
        self.chosen = min(range(len(self.data)), key=lambda index: abs(self._x(index) - at[0]))

    def step(self, dx: int, dy: int) -> bool:
        if dy or not 0 <= self.chosen + dx < len(self.data):
            return False
        self.chosen += dx
        return True

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        reading = theme.NOTE.tinted(theme.TEXT if is_hot else theme.SOFT)
        canvas.paragraph(self.data[self.chosen].reading, self.box.row(0, 48), reading)
        for value in self._axis:
            line = Box(self._plot.x, self._y(value), self._plot.w, 1)
            canvas.fill(line, "#ffffff", 0.6 if not value else 0.35 if canvas.is_high_contrast else 0.12)
            draw_label(
                canvas,
                self._figure(value),
                Box(self.box.x - 8, line.y - 11, 68, 22),
                theme.SMALL.tinted(theme.SOFT),
                RIGHT,
            )

    def _x(self, index: int) -> float:
        return self._plot.x + self._plot.w * (index + 0.5) / self.slots

    def _y(self, value: float) -> float:
        return lerp(self._plot.bottom, self._plot.y, value / self._axis[-1])


class LineChart(Chart):
    radius = 10
    face = ""  # the player's, which stands on the latest point

    @property
    def cursor_box(self) -> Box:
        size = FACE if self.face and self.chosen == len(self.data) - 1 else 20
        return Box.around(self._perch(self.chosen), size, size)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        places = [self.place(index) for index in range(len(self.data))]
        self._draw_data(canvas, places)
        x, y = self.cursor_box.centre
        canvas.draw(plate(16, 16, 8, "#ffffff"), (x, y))
        if self.face:
            canvas.draw(emblems.face(self.face, FACE), self._perch(len(places) - 1))
        figure, reach = self._figure(self.data[self.chosen].value or 0), self.cursor_box.h / 2 + 21
        tag = Box.around((x, y - reach if y - reach > self._plot.y - 14 else y + reach), 0, 26)
        tag = tag.inset(-round(canvas.width_of(figure, theme.NOTE) / 2) - 9, 0)
        tag = tag.moved(min(self.box.right + 16 - tag.right, 0) + max(self._plot.x - 4 - tag.x, 0), 0)
        draw_plate(canvas, tag, 9, self._colour)
        canvas.text(figure, tag, theme.NOTE.tinted(theme.DARK), CENTRE)
        self._draw_dates(canvas)

    def _perch(self, index: int) -> Point:
        """Where the cursor, or the face, rests on a point."""
        return self.place(index)

    def _draw_data(self, canvas: Canvas, places: list[Point]) -> None:
        sheet = self._plot._replace(
            y=self._plot.y - 4, w=places[-1][0] - self._plot.x + 4, h=self._plot.h + 6
        )
        points = " ".join(f"{x - sheet.x:.1f},{y - sheet.y:.1f}" for x, y in places)
        left, right = places[0][0] - sheet.x, places[-1][0] - sheet.x
        line = sprite("chart", sheet.w, sheet.h, points=points, left=left, right=right, colour=self._colour)
        canvas.draw(line, sheet.centre)
        for place in places:
            canvas.draw(plate(9, 9, 4.5, self._colour), place)
        x, y = places[self.chosen]
        canvas.fill(Box(x - 1, y, 2, self._plot.bottom - y), "#ffffff", 0.45)

    def _draw_dates(self, canvas: Canvas) -> None:
        """From the latest back, as many as have room."""
        edge, shown = self.box.right + 16, ""
        for index in reversed(range(len(self.data))):
            x, label = self._x(index), self.data[index].label
            box = Box(x - DATE_WIDTH / 2, self._plot.bottom + 9, DATE_WIDTH, 22)
            if not shown:
                box = box.moved(min(edge - box.right, 0), 0)
            if box.right <= edge + 1 and label != shown:
                canvas.fill(Box(x - 1, self._plot.bottom, 2, 7), "#ffffff", 0.6)
                draw_label(canvas, label, box, theme.SMALL, CENTRE)
                edge, shown = box.x - 8, label


class BarChart(Chart):
    on_pick: Callable[[int], None] | None = None

    @property
    def cursor_box(self) -> Box:
        return self._column(self.chosen)

    def activate(self) -> None:
        if self.on_pick:
            self.on_pick(self.chosen)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(canvas, self.cursor_box, self.radius, "#ffffff", 0.1 if is_hot else 0.05)
        super().draw(canvas, is_hot)
        for index, datum in enumerate(self.data):
            (x, y), column = self.place(index), self._column(index)
            colour = theme.WARNING if datum.is_flagged else self._colour
            bar = Box(x - 18, y, 36, self._plot.bottom - y)
            if bar.h >= 1:
                draw_plate(canvas, bar, min(6, bar.h / 2), colour)
            if datum.mark is not None:
                draw_plate(canvas, Box.around((x, self._y(datum.mark)), 48, 4), 2, "#ffffff")
                if 0 < y - self._y(datum.mark) < 30:  # no room for the figure between the two
                    y = self._y(datum.mark)
            if datum.is_flagged:
                canvas.draw(badge("cross", colour), (x + 24, self._plot.bottom - 14))
            figure = "?" if datum.value is None else self._figure(datum.value)
            canvas.text(figure, Box(column.x, y - 25, column.w, 22), theme.NOTE, CENTRE)
            canvas.text(datum.label, column.row(column.h - 26, 22), theme.NOTE.tinted(colour), CENTRE)

    def _column(self, index: int) -> Box:
        return self._plot._replace(y=self._plot.y - 26, h=self._plot.h + 56).columns(len(self.data), 2)[index]
