"""The dice tray, with a chain traced across its cubes."""

import math
from collections.abc import Container, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Collage, Picture, sprite
from game.engine.geometry import Box, Point, between
from game.engine.tween import Timeline, Timer, Tween, ease_in_out, ease_out
from game.modes.cubes.board import Path, letters_on
from game.modes.cubes.rules import State
from game.modes.cubes.stock import Cleared
from game.ui import theme, tiles
from game.ui.shapes import draw_ring, draw_shadow, outline
from game.ui.tiles import Skin
from game.ui.widgets.turning_grid import TurningGrid

RIM = 1 / 32  # the rim, and the gap between cubes, as shares of the tray's width
SPINNERS_APART = 9  # without a GPU, the other cubes only bounce
GILDED = Skin("#fff6c8", theme.GOLD, "#c79a24", "#3a2a04")


def cubes_in(tray: Box, state: State) -> tuple[Box, int, float]:
    """The box, the number of columns and the gap for a grid of cubes inside a tray."""
    size = isqrt(len(state.faces))
    return tray.inset(tray.w * RIM), size, tray.w * RIM * 4 / size


class Trace(NamedTuple):
    """A chain, in its seat's colour."""

    path: Path
    skin: Skin


class Tray:
    def __init__(self, timeline: Timeline, box: Box, state: State) -> None:
        cubes, size, gap = cubes_in(box, state)
        self.box = box
        self.cleared = Cleared.NOT_YET
        self.make_tile: tiles.TileMaker = tiles.tile
        self.quarters = 0  # clockwise, from how it was dealt
        self._grid = TurningGrid(cubes, size, gap)
        self._turned_from = self._grid.cells
        self._last_turn = 0
        self._turning = Timer(timeline, 0.28)
        self._fades = [Tween(timeline, 0, 0.5) for _ in state.faces]
        self._faces = state.faces
        self._dips = [Timer(timeline, 0.22) for _ in state.faces]
        self._falls = [Timer(timeline, 0.62) for _ in state.faces]

    def tumble(self) -> None:
        for cube, fall in enumerate(self._falls):
            fall.start(delay=cube * 7 % len(self._falls) / len(self._falls) * 0.28)

    def dip(self, cube: int, delay: float = 0) -> None:
        self._dips[cube].start(delay)

    def ripple(self) -> None:
        for cube, cell in enumerate(self._grid.cells):
            self.dip(cube, delay=(cell.x - self.box.x + cell.y - self.box.y) / self.box.w * 0.4)

    def turn(self, quarters: int) -> None:
        self.quarters += quarters
        self._turned_from, self._last_turn = self._grid.cells, quarters
        self._grid.turn(quarters)
        self._turning.start()

    def fade(self, cubes: Container[int]) -> None:
        for cube, fade in enumerate(self._fades):
            fade.to(int(cube in cubes))

    def draw(
        self,
        canvas: Canvas,
        traces: Sequence[Trace],
        turns: Sequence[int] | None = None,
        hovered: Container[int | None] = (),
        is_concealed: bool = False,
        letters_turn: bool = False,
    ) -> None:
        """`turns` gives each cube's quarter turns. Without them, letters are upright and not underlined.

        With `letters_turn`, they go round with the tray, as real cubes would.
        """
        if turns and letters_turn:
            turns = [(turn + self.quarters) % 4 for turn in turns]
        resting = GILDED if self.cleared is Cleared.EVERY_WORD else tiles.IVORY
        draw_shadow(canvas, self.box, 30, drop=16)
        canvas.draw(sprite("tray", self.box.w, self.box.h + 10), self.box.moved(0, 5).centre)
        if self.cleared:
            draw_ring(canvas, self.box.inset(2), 28, theme.GOLD)
        traces = [] if is_concealed else [trace for trace in traces if trace.path]
        links = [
            (self._centre(start), self._centre(end), skin.bottom)
            for path, skin in traces
            for start, end in pairwise(path)
            if not self._turning.is_running
        ]
        for link in links:
            self._draw_link(canvas, *link)
        for cube in sorted(range(len(self._faces)), key=lambda cube: self._falls[cube].is_running):
            path, skin = next((trace for trace in traces if cube in trace.path), Trace((), resting))
            uses = path.count(cube)
            picture = self.make_tile(
                "" if is_concealed else letters_on(self._faces[cube]),
                self._grid.cell_size,
                tiles.GREEN if uses > 1 else skin,
                turn=turns[cube] if turns else None,
                corner=f"×{uses}" if uses > 1 else "",
            )
            if self._turning.is_running:
                self._draw_turning(canvas, cube, picture, letters_turn)
            else:
                fade = 0 if uses else self._fades[cube].value
                self._draw_cube(canvas, cube, picture, fade, is_hovered=cube in hovered)
        for start, end, colour in links:
            self._draw_arrow(canvas, start, end, colour, is_two_way=(end, start, colour) in links)
        for trace in () if self._turning.is_running else traces:
            self._mark_start(canvas, trace.path[0])

    def draw_letters(self, canvas: Canvas, turns: Sequence[int] | None) -> None:
        """On cubes that were drawn concealed, so that something can lie between cube and letter."""
        size = self._grid.cell_size
        blank = tiles.tile("", size)
        for cube, face in enumerate(self._faces):
            tile = tiles.tile(letters_on(face), size, turn=turns[cube] if turns else None)
            letter = Collage(size, size, tile.parts[len(blank.parts) :])
            self._draw_cube(canvas, cube, letter, fade=0, is_hovered=False)

    def _centre(self, cube: int) -> Point:
        return self._grid.cells[cube].moved(0, -self._grid.cell_size * tiles.FACE_RISE).centre

    def _draw_turning(self, canvas: Canvas, cube: int, picture: Picture, letters_turn: bool) -> None:
        """Each cube slides straight to its new place, and shrinks to get past the others."""
        share = ease_in_out(self._turning.progress)
        canvas.draw(
            picture,
            between(self._turned_from[cube].centre, self._grid.cells[cube].centre, share),
            zoom=1 - 0.4 * math.sin(share * math.pi),
            angle=-90 * self._last_turn * (1 - share) if letters_turn else 0,
        )

    def _draw_cube(self, canvas: Canvas, cube: int, picture: Picture, fade: float, is_hovered: bool) -> None:
        x, y = self._grid.cells[cube].centre
        fall = self._falls[cube].progress
        if fall < 1:
            # Three bounces, each lower, while it slides and spins to rest.
            height = abs(math.cos(fall * 2.5 * math.pi)) * (1 - fall) ** 2
            away, side = 1 - ease_out(fall), 1 if cube * 5 % 3 else -1
            at = (x + side * away * 46, y - height * 84)
            spins = canvas.has_gpu or cube % SPINNERS_APART == 1
            canvas.draw(
                picture,
                at,
                zoom=1 + spins * height * 0.3,
                angle=spins * side * away * (200 + cube % 4 * 60),
                opacity=min(fall * 8, 1),
            )
            return
        dip = self._dips[cube].progress
        depth = math.sin(dip * 1.5 * math.pi) * (1 - dip)
        canvas.draw(
            picture,
            (x, y + 5 * depth - (2 if is_hovered else 0)),
            zoom=1 - 0.11 * depth,
            opacity=1 - 0.68 * fade,
        )

    def _draw_link(self, canvas: Canvas, start: Point, end: Point, colour: str) -> None:
        size = self._grid.cell_size * 0.8
        link = sprite("link", size, size, colour=colour, angle=_heading(start, end))
        with canvas.flourishes():  # the arrow says the same
            canvas.draw(link, between(start, end, 0.5))

    def _draw_arrow(self, canvas: Canvas, start: Point, end: Point, colour: str, is_two_way: bool) -> None:
        size, heading = max(self._grid.cell_size * 0.25, 22), _heading(start, end)
        # Off the middle, where another link may cross this one or run back along it.
        x, y = between(start, end, 0.56 if heading % 90 else 0.5)
        aside = size / 2 if is_two_way and heading % 90 == 0 else 0
        at = (x - aside * math.sin(math.radians(heading)), y + aside * math.cos(math.radians(heading)))
        canvas.draw(sprite("pointer", size, size, colour=colour, angle=heading), at)

    def _mark_start(self, canvas: Canvas, cube: int) -> None:
        cell = self._grid.cells[cube]
        dot = Box.around((cell.x + cell.w * 0.15, cell.y + cell.w * 0.16), cell.w * 0.13, cell.w * 0.13)
        canvas.draw(outline(dot, dot.w / 2, theme.DARK, 2.5, fill="#ffffff"), dot.centre)


def _heading(start: Point, end: Point) -> int:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
