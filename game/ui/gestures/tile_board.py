"""A square board in a wooden frame, and the hands that pick its tiles up and put them down."""

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture, Turned, sprite
from game.engine.geometry import Box, Point, between
from game.engine.tween import Timeline, Timer, ease_in_out
from game.ui import theme, tiles
from game.ui.gestures.carrying import Carrier, CarryingGrid
from game.ui.shapes import draw_shadow
from game.ui.widgets.grid import Grid

LIFTED_SIZE = 1.18
FRAME = 15


def draw_frame(canvas: Canvas, box: Box, bed: str, kind: str = "frame") -> None:
    """`box` is the frame's outer edge."""
    draw_shadow(canvas, box, 22, drop=14)
    canvas.draw(sprite(kind, box.w, box.h + 8, bed=bed, shade=theme.darker(bed, 0.5)), box.moved(0, 4).centre)


class TileBoard(Grid):
    """The tiles, which every seat sees alike."""

    def __init__(self, timeline: Timeline, frame: Box, size: int, gap: float) -> None:
        super().__init__(frame.inset(FRAME), size, size, gap)
        self.frame = frame
        self.gap = gap
        self.make_tile: tiles.TileMaker = tiles.tile
        self._timeline = timeline
        self._slides: dict[int, tuple[Point, Timer]] = {}

    def tile_at(self, cell: int, size: float, is_lifted: bool = False) -> Picture | None:
        raise NotImplementedError

    def slide(self, cell: int, start: Point) -> None:
        """The tile now in `cell` arrives from `start`."""
        self._slides[cell] = (start, Timer(self._timeline, 0.2).start())

    def draw_tiles(self, canvas: Canvas, hand: CarryingGrid) -> None:
        """All but the one in the hand."""
        self._slides = {cell: slide for cell, slide in self._slides.items() if slide[1].is_running}
        for cell in range(len(self.cells)):
            if cell != hand.lifted and cell not in self._slides:
                self.draw_resting(canvas, cell, hand)
        for cell, (start, timer) in self._slides.items():
            if cell != hand.lifted and (picture := self.tile_at(cell, self.cell_size)):
                canvas.draw(picture, between(start, self.cells[cell].centre, ease_in_out(timer.progress)))

    def draw_resting(self, canvas: Canvas, cell: int, hand: CarryingGrid) -> None:
        raise NotImplementedError


class Hand(CarryingGrid):
    """One seat's cursor on the board, and the tile that it holds."""

    def __init__(self, board: TileBoard, carrier: Carrier) -> None:
        super().__init__(board.box, board.columns, board.rows, board.gap, carrier)
        self._board = board
        self._last_seen_at: Point = (0, 0)

    def slide_to(self, cell: int) -> None:
        """The tile now in `cell` arrives from this hand."""
        self._board.slide(cell, self._last_seen_at)

    def put_back(self) -> None:
        if self.lifted is not None:
            self.slide_to(self.lifted)
        super().put_back()

    def activate(self) -> None:
        if self.lifted is not None:
            self._last_seen_at = self._held_at()
        super().activate()

    def jump_to(self, cells: list[int], direction: int = 1) -> bool:
        """Move the cursor to the next of `cells` in reading order, wrapping round. False if there is none."""
        if cells:
            self.cursor = min(
                cells, key=lambda cell: (direction * (cell - self.cursor) - 1) % len(self.cells)
            )
        return bool(cells)

    def draw_tile_in_hand(self, canvas: Canvas) -> None:
        if self.lifted is not None:
            self._last_seen_at = self._held_at()
            if picture := self._board.tile_at(
                self.lifted, round(self.cell_size * LIFTED_SIZE), is_lifted=True
            ):
                canvas.draw(Turned(picture, 5) if self.dragged_to else picture, self._last_seen_at)

    def _held_at(self) -> Point:
        """Under the pointer in a drag. Otherwise beside the cursor, where it does not hide the cell."""
        shift = self.cell_size * (0.12 if self.cursor == self.lifted else 0.5)
        return self.dragged_to or self.cursor_box.moved(shift, -shift).centre
