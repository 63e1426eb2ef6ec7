"""The picture of a place, which fills the window behind a screen.

At the screen's true size it takes many frames' time to rasterise. So it is painted a strip in each frame,
and a blurred copy stands in until it is whole. When only the variant changes, as from "garden/noon" to
"garden/dusk", the last one stands in instead, and is then let go.
"""

from posixpath import dirname
from typing import Any

import pygame

from game.engine.drawing.display import Display
from game.engine.drawing.painter import Blit, Painter
from game.engine.drawing.raster import render_view
from game.engine.geometry import Box

SHEET = Box(-240, -160, 1760, 1040)  # what every place covers: enough for any window from 5:4 to 21:9
PIXELS_IN_A_STRIP = 80_000


def view_for(bounds: Box) -> Box:
    """The part of the sheet that a window shows. One that is wider or taller still gets it enlarged."""
    shrink = min(SHEET.w / bounds.w, SHEET.h / bounds.h, 1)
    return Box.around(bounds.centre, bounds.w * shrink, bounds.h * shrink)


class Scenery:
    """Good for one place, in one size of window."""

    def __init__(self, name: str, display: Display) -> None:
        self.name = name
        self._painter: Painter[Any] = display.painter
        self._view = view_for(display.bounds)
        self._size = display.size
        self._unfinished: pygame.Surface | None = pygame.Surface(self._size, depth=32)
        self._rows_painted = 0

    @property
    def is_whole(self) -> bool:
        return self._unfinished is None

    def is_variant_of(self, name: str) -> bool:
        """Whether both are in one place's folder, and so have everything in the same spot."""
        return dirname(self.name) == dirname(name) != "places"

    def paint(self, pixels: int = PIXELS_IN_A_STRIP) -> None:
        """The next strip."""
        if self._unfinished is None:
            return
        (width, height), top = self._size, self._rows_painted
        rows = min(pixels // width + 1, height - top)
        part = self._view.row(self._view.h * top / height, self._view.h * rows / height)
        self._unfinished.blit(render_view(self.name, part, (width, rows)), (0, top))
        self._rows_painted += rows
        if self._rows_painted == height:
            self._painter.keep_scenery(self._unfinished)
            self._unfinished = None

    def finish(self) -> None:
        self.paint(self._size[0] * self._size[1])

    def draw(self) -> None:
        if self._painter.scenery is not None:
            self._painter.draw(Blit(self._painter.scenery, (0, 0, *self._size)))
        else:
            self._painter.cover(self._painter.image(self.name, self._blurred))

    def _blurred(self, name: str) -> pygame.Surface:
        small = pygame.Surface((160, 90), depth=32)
        small.blit(render_view(name, self._view, small.size))
        return pygame.transform.smoothscale(small, (480, 270))
