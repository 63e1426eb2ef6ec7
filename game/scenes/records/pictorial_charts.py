"""Line charts drawn as things: balloons that rise, and books that pile up."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Point
from game.scenes.records.charts import FACE, LineChart
from game.ui import tiles

BALLOONS = (tiles.AMBER, tiles.SKY, tiles.PINK, tiles.GREEN, tiles.LILAC)
BINDINGS = ("#d2434f", "#3f8fd8", "#e89a2c", "#3fa860", "#9a62d8", "#e8734a", "#2fb0b0")
BOOK_THICKNESS, WIDEST_BOOK = 24, 132


class BalloonChart(LineChart):
    """While it has slots to fill, each game is a balloon."""

    def _draw_data(self, canvas: Canvas, places: list[Point]) -> None:
        super()._draw_data(canvas, places)
        if self.slots == len(places):
            return
        for index, (x, y) in enumerate(places):
            skin, size = BALLOONS[index % len(BALLOONS)], 66 if index == len(places) - 1 else 44
            balloon = sprite("balloon", size, size * 1.5, top=skin.top, bottom=skin.bottom, side=skin.side)
            canvas.draw(balloon, (x, y + size / 4))


class BookChart(LineChart):
    def _perch(self, index: int) -> Point:
        x, y = self.place(index)
        return x, y - (FACE * 0.4 if index == len(self.data) - 1 else 0)

    def _draw_data(self, canvas: Canvas, places: list[Point]) -> None:
        width = round(min(self._plot.w / self.slots * 0.86, WIDEST_BOOK))
        for x, top in places:
            if height := round(self._plot.bottom - top):
                pile = sprite("book-pile", width, height, books=_books(width, height))
                canvas.draw(pile, (x, self._plot.bottom - height / 2))


def _books(width: int, height: int) -> str:
    """As SVG, so that a whole pile is one picture. The top book is as thin as the figure needs."""
    shapes = []
    for level, foot in enumerate(range(height, 0, -BOOK_THICKNESS)):
        w, h = width * (0.94 - level * 3 % 4 * 0.05), min(BOOK_THICKNESS, foot)
        x, y = (width - w) * (level * 2 % 3) / 2, foot - h
        cover = f'x="{x:.1f}" y="{y}" width="{w:.1f}" height="{h}" rx="4"'
        bands = f"M{x + w * 0.12:.1f} {y}v{h}M{x + w * 0.88:.1f} {y}v{h}"
        title = f"M{x + w * 0.32:.1f} {y + h / 2}h{w * 0.36:.1f}"
        shapes += [
            f'<rect {cover} fill="{BINDINGS[level % len(BINDINGS)]}"/>',
            f'<path d="{bands}{title}" stroke="#ffe6a0" stroke-width="{min(w / 30, 3):.1f}"/>',
            f'<rect {cover} fill="url(#round)"/>',
        ]
    return "".join(shapes)
