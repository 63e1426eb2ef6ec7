"""Letter Swap's board: wooden tiles on green felt."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.core.words.letters import BLANK
from game.core.words.lines import Run
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box
from game.engine.tween import Timeline, Timer, spring
from game.modes.swap.board import SIZE, Word, values_in
from game.ui import theme, tiles
from game.ui.gestures.carrying import CarryingGrid
from game.ui.gestures.tile_board import TileBoard, draw_frame
from game.ui.shapes import draw_marker, icon
from game.ui.widgets.grid import Grid
from lexicon import Language

FELT = "#17553b"
OUT_OF_REACH = 0.62  # the opacity of a tile that can be in no claim


class Shown(NamedTuple):
    letters: str
    red: set[int]
    lit: set[int]
    words: Iterable[Word] = ()  # the last move's, whose blanks show the letters that they stood for


def swap_tile(
    letter: str,
    value: int,
    size: float,
    is_red: bool,
    is_lifted: bool = False,
    make_tile: tiles.TileMaker = tiles.tile,
    cell_size: float = 0,
) -> Picture:
    """One that is smaller than its cell shows its value if its neighbours do."""
    return make_tile(
        letter.strip(BLANK),
        size,
        tiles.RED if is_red else tiles.SKY if is_lifted else tiles.WOOD,
        corner=str(value) if max(size, cell_size) > 50 else "",
        badge=padlock(size) if is_red else None,
    )


@lru_cache(maxsize=4)  # up to a hundred are asked for in every frame
def padlock(size: float) -> Picture:
    return icon("lock", size * 0.22, "#ffd9dc")


class Felt(TileBoard):
    def __init__(self, timeline: Timeline, frame: Box, language: Language, gap: float = 4) -> None:
        super().__init__(timeline, frame, SIZE, gap)
        self.values = values_in(language)
        self._shown: Shown | None = None
        self._laying = [Timer(timeline, 0.25).start(0.025 * diagonal) for diagonal in range(2 * SIZE)]

    def tile_at(self, cell: int, size: float, is_lifted: bool = False) -> Picture:
        if self._shown is None:
            return tiles.tile("", size, tiles.WOOD)
        return self.face_up(self._shown, cell, size, is_lifted)

    def face_up(self, shown: Shown, cell: int, size: float, is_lifted: bool) -> Picture:
        letter = shown.letters[cell]
        value, is_red = self.values[letter], cell in shown.red
        return swap_tile(letter, value, size, is_red, is_lifted, self.make_tile, self.cell_size)

    def landing(self, hand: CarryingGrid) -> int:
        """Where the tile in hand would come down: at home, if it is off the board or over a red one."""
        assert hand.lifted is not None
        return (
            hand.lifted if hand.over is None or (self._shown and hand.over in self._shown.red) else hand.over
        )

    def draw_for(self, canvas: Canvas, hand: CarryingGrid, shown: Shown | None) -> None:
        """With nothing shown, the tiles lie face down."""
        self._shown = shown
        draw_frame(canvas, self.frame, FELT, "furniture/brass-rail")
        self.draw_tiles(canvas, hand)
        if shown:
            self._name_blanks(canvas, shown)

    def _name_blanks(self, canvas: Canvas, shown: Shown) -> None:
        spelt = {cell: word.text[at] for word in shown.words for at, cell in enumerate(word.run.cells)}
        for cell in (cell for cell in spelt if shown.letters[cell] == BLANK):
            ink = tiles.RED.ink if cell in shown.red else tiles.worn(tiles.WOOD).ink
            canvas.text(spelt[cell], self.cells[cell], theme.LABEL.sized(24).tinted(ink), CENTRE)

    def draw_resting(self, canvas: Canvas, cell: int, hand: CarryingGrid) -> None:
        if hand.lifted is not None and cell == self.landing(hand):
            # The two tiles show where they would land, so that the words of a preview can be read.
            canvas.draw(self.tile_at(cell, self.cell_size * 0.86), self.cells[hand.lifted].centre)
            return
        picture, laid = self.tile_at(cell, self.cell_size), self._laying[sum(divmod(cell, SIZE))].progress
        opacity = OUT_OF_REACH if self._shown and cell not in self._shown.lit else 1
        canvas.draw(picture, self.cells[cell].centre, zoom=spring(laid) if laid < 1 else 1, opacity=opacity)


def box_of(grid: Grid, run: Run) -> Box:
    return grid.cells[run.start].union(grid.cells[run.cells[-1]])


def outline_runs(canvas: Canvas, grid: Grid, runs: Iterable[Run], colour: str, opacity: float = 1) -> None:
    for run in runs:
        draw_marker(canvas, box_of(grid, run).inset(-2), grid.radius + 2, colour, opacity)
