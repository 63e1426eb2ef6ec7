"""The soil bed, its seedlings, and the vines on its frame."""

from functools import lru_cache

from game.core.rules import Played
from game.core.words.letters import EMPTY
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Picture, Text, sprite
from game.engine.geometry import Box
from game.engine.tween import Timeline, Timer, spring
from game.modes.growing.rules import SIZE, Sprouted, State
from game.modes.growing.screen.vines import Vines
from game.ui import theme, tiles
from game.ui.gestures.carrying import CarryingGrid
from game.ui.gestures.tile_board import TileBoard, draw_frame
from game.ui.shapes import outline
from game.ui.widgets.grid import Grid

BED = "#35241a"
SOILS = ("#4f3727", "#472f22")
LEAF = "#a5ec8a"
SEEDLING_SHARE = 0.55  # of the time that a letter takes to come up


class Plot(TileBoard):
    def __init__(self, timeline: Timeline, frame: Box, columns: int = SIZE, rows: int = SIZE) -> None:
        super().__init__(timeline, frame, columns, 3)
        self.lay_out(self.box, columns, rows, self.gap)
        self.skin = tiles.GREEN  # of the letters that are lit or lifted
        self._letters = EMPTY * len(self.cells)
        self._lit: set[int] = set()
        self._sprouting = [Timer(timeline, 0.5) for _ in self.cells]
        self._vines = Vines(timeline, frame)

    def sprout(self, played: Played) -> int:
        """The letters that a move brought come up. Returns how many there were."""
        cells = [event.cell for event in played.events if isinstance(event, Sprouted)]
        for order, cell in enumerate(cells):
            self._sprouting[cell].start(0.06 * order)
        return len(cells)

    def plant(self, letters: str, delay: float = 0) -> None:
        """A whole deal comes up."""
        cells = [cell for cell, letter in enumerate(letters) if letter != EMPTY]
        for order, cell in enumerate(cells):
            self._sprouting[cell].start(delay + 0.4 * order / len(cells))

    def tile_at(self, cell: int, size: float, is_lifted: bool = False) -> Picture | None:
        letter = self._letters[cell]
        skin = self.skin if is_lifted or cell in self._lit else tiles.IVORY
        return None if letter == EMPTY else self.make_tile(letter, size, skin, is_lifted=is_lifted)

    def draw_for(
        self, canvas: Canvas, hand: CarryingGrid, state: State, lit: set[int], ghost_letters: dict[int, str]
    ) -> None:
        self._letters, self._lit = state.plot, lit
        draw_bed(canvas, self.frame, self)
        self._vines.draw(canvas, state.fullness)
        coming = {each.cell: each.letter for each in state.seedlings}
        for cell, letter in coming.items():
            draw_seedling(canvas, self.cells[cell], letter)
        for cell in ghost_letters.keys() - coming.keys():
            ghost = Text(ghost_letters[cell].upper(), theme.HEADING.tinted(LEAF))
            canvas.draw(ghost, self.cells[cell].centre, opacity=0.8)
        if hand.over is not None:
            canvas.draw(sprite("dashes", self.cell_size, self.cell_size, colour=LEAF), hand.cursor_box.centre)
        self.draw_tiles(canvas, hand)

    def draw_resting(self, canvas: Canvas, cell: int, hand: CarryingGrid) -> None:
        growth, at = self._sprouting[cell].progress, self.cells[cell].centre
        picture = self.tile_at(cell, self.cell_size)
        if picture and growth < SEEDLING_SHARE:
            canvas.draw(sprite("seedling", 40, 40), at, zoom=spring(min(2 * growth / SEEDLING_SHARE, 1)))
        elif picture:
            canvas.draw(picture, at, zoom=spring((growth - SEEDLING_SHARE) / (1 - SEEDLING_SHARE)))


def draw_seedling(canvas: Canvas, box: Box, letter: str) -> None:
    """A letter that is about to sprout."""
    canvas.draw(outline(box.inset(2), 9, theme.GOLD, 2, fill=BED), box.centre)
    canvas.draw(sprite("seedling", 22, 22), (box.x + 12, box.y + 10))
    canvas.draw(Text(letter.upper(), theme.HEADING.sized(24).tinted(theme.GOLD)), box.moved(2, 3).centre)


def draw_bed(canvas: Canvas, frame: Box, grid: Grid) -> None:
    draw_frame(canvas, frame, BED)
    for row in range(grid.rows):
        cells = grid.cells[row * grid.columns].union(grid.cells[(row + 1) * grid.columns - 1])
        canvas.draw(_furrow(grid.columns, grid.cell_size, grid.pitch, row % 2), cells.centre)


@lru_cache(maxsize=8)
def _furrow(columns: int, size: float, pitch: float, shade: int) -> Collage:
    """A row of soil as one picture, which is quicker to draw than twelve."""
    soils = [sprite("soil", size, size, colour=colour) for colour in SOILS]
    parts = (
        (soils[(shade + column) % 2], (column - (columns - 1) / 2) * pitch, 0.0) for column in range(columns)
    )
    return Collage(columns * pitch, size, tuple(parts))
