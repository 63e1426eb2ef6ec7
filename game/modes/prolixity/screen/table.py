"""The rack and the play area, and the tiles that move between them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box, Point
from game.engine.tween import Glide, Timeline, Timer, spring
from game.modes.prolixity.rules import RACK_SIZE
from game.ui import tiles
from game.ui.gestures.carrying import CarryingGrid
from game.ui.tiles import Skin
from lexicon import Language

FULL_WIDTH, FULL_HEIGHT = 900, 548
GAP = 7
SKINS = {
    1: tiles.IVORY,
    5: tiles.SILVER,
    10: Skin("#ffe583", "#f5b72c", "#ab750c", "#2f1e05"),
}


def valued_tile(language: Language, letter: str, size: float, is_lifted: bool = False) -> Picture:
    value = language.rack_values[letter]
    return tiles.tile(letter, size, SKINS[value], corner=str(value), is_lifted=is_lifted)


class Table:
    """Where the parts of the table stand in a box. Its figures are for a box of the full size."""

    word_tile = 0  # the size of a played tile, if it does not suit itself to the word's length

    def __init__(self, box: Box) -> None:
        self.scale = min(box.w / FULL_WIDTH, box.h / FULL_HEIGHT)
        self._box = Box.around(box.centre, FULL_WIDTH * self.scale, FULL_HEIGHT * self.scale)
        self.play_area = self.row(0, 244)
        self.word_line = self.row(0, 156)
        self.sum_line = self.row(142, 62)
        self.rack = self.row(290, 80.1).inset(18 * self.scale, 0)
        self.shelf = self.row(352, 54)
        self.wheel = Box.around(self.row(252, 296).centre, 296 * self.scale, 296 * self.scale)

    def row(self, top: float, height: float) -> Box:
        return self._box.row(top * self.scale, height * self.scale)

    def word_row(self, letters: int) -> Box:
        size = self.word_tile or (94 if letters <= 8 else 80) * self.scale
        return Box.around(self.word_line.centre, max(letters, 1) * (size + GAP) - GAP, size)


@dataclass(eq=False)
class Tile:
    letter: str
    glide: Glide
    arrival: Timer


class TileRow(CarryingGrid):
    """One of the two rows. It is its own carrier, and reports in terms of its cells."""

    def __init__(
        self,
        box: Box,
        other_side: Box,
        panel: str,
        tiles_in_cells: Callable[[], list[Tile | None]],
        tap: Callable[[int], None],
        swap: Callable[[int, int], None],
        sound: Callable[[str], None],
    ) -> None:
        super().__init__(box, RACK_SIZE, 1, GAP, self, panel)
        self.reach = 30
        self.sway = 0.0
        self.make_tile: tiles.TileMaker = tiles.tile
        self._other_side = other_side  # a tile dropped there is as good as tapped
        self._tiles = tiles_in_cells
        self._tap = tap
        self._swap = swap
        self._sound = sound

    @property
    def is_focusable(self) -> bool:
        return bool(self._tiles())

    @property
    def is_handing_over(self) -> bool:
        """A tile is being dragged over the other side of the table."""
        near = self._other_side.inset(-self.cell_size / 2)
        return self.dragged_to is not None and self.over is None and near.holds(self.dragged_to)

    def release(self, at: Point) -> None:
        self.drag(at)
        if self.is_handing_over and (cell := self.lifted) is not None:
            self._let_go()
            self._tap(cell)
        else:
            super().release(at)

    def can_lift(self, cell: int) -> bool:
        return cell < len(self._tiles()) and self._tiles()[cell] is not None

    def tap(self, cell: int) -> None:
        if cell < len(self._tiles()):
            self._tap(cell)

    def drop(self, origin: int, cell: int) -> None:
        self._sound("press")
        if origin != cell:
            self._swap(origin, cell)

    def lifted_or_put_back(self) -> None:
        self._sound("back" if self.lifted is None else "move")

    def step(self, dx: int, dy: int) -> bool:
        """The cursor skips gaps, unless it carries a tile, which may be put in one."""
        if self.lifted is not None:
            return super().step(dx, 0)
        if dy:
            return False
        ahead = ((self.cursor + dx * count) % self.columns for count in range(1, self.columns))
        self.cursor = next(filter(self.can_lift, ahead), self.cursor)
        return True

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        """Every tile but the one in hand, which must be drawn over everything else."""
        for cell, tile in enumerate(self._tiles()):
            if tile and cell != self.lifted:
                # The tile beneath the one in hand gives way, to where the swap will leave it.
                home = self.lifted if cell == self.over and self.lifted is not None else cell
                x, y = self.cells[home].centre
                x, y = tile.glide.to((x, y - 3 * (is_hot and cell == self.cursor and self.lifted is None)))
                if tile.arrival.progress:
                    canvas.draw(
                        self.make_tile(tile.letter, self.cell_size),
                        (x + self.sway, y),
                        zoom=spring(tile.arrival.progress),
                    )

    def draw_tile_in_hand(self, canvas: Canvas) -> None:
        if self.lifted is not None and (tile := self._tiles()[self.lifted]):
            if self.dragged_to:
                tile.glide.jump(self.dragged_to)
            at = tile.glide.to(self.dragged_to or self.cursor_box.moved(0, -26).centre)
            canvas.draw(self.make_tile(tile.letter, round(self.cell_size * 1.14), is_lifted=True), at)


def new_tile(timeline: Timeline, letter: str, at: Point, delay: float) -> Tile:
    return Tile(letter, Glide(timeline, at, 0.22, spring), Timer(timeline, 0.24).start(delay))
