"""The picture of a place, which fills the window behind a screen.

At the screen's true size it takes many frames' time to rasterise. So another thread paints it in strips, and
a blurred copy stands in for those still to come. When only the variant changes, as from "garden/noon" to
"garden/dusk", the old strips stand in instead.
"""

from concurrent.futures import Future
from posixpath import dirname
from typing import Any

import pygame

from game.engine.drawing.display import Display
from game.engine.drawing.loader import Loader
from game.engine.drawing.painter import Ground, Painter
from game.engine.drawing.raster import render_view
from game.engine.geometry import Box

PLACES = "places"
SHEET = Box(-240, -160, 1760, 1040)  # what every place covers: enough for any window from 5:4 to 21:9
PIXELS_IN_A_STRIP = 170_000


def view_for(bounds: Box) -> Box:
    """The part of the sheet that a window shows. One that is wider or taller still gets it enlarged."""
    shrink = min(SHEET.w / bounds.w, SHEET.h / bounds.h, 1)
    return Box.around(bounds.centre, bounds.w * shrink, bounds.h * shrink)


class Scenery:
    """Good for one place, in one size of window."""

    def __init__(self, name: str, display: Display, last: "Scenery | None") -> None:
        self.name = name
        self._painter: Painter[Any] = display.painter
        self._display = display
        self._view = view_for(display.bounds)
        self._size = width, height = display.size
        self._tops = range(0, height, PIXELS_IN_A_STRIP // width + 1)
        self._to_paint = [*self._tops]
        self._next: Future[pygame.Surface] | None = None
        self._blurred = display.workers.submit(_blurred, name, self._view)
        # Variants share a folder, and have everything in the same spot.
        if not (last and dirname(last.name) == dirname(name) != PLACES):
            self._painter.scenery.clear()

    @property
    def is_whole(self) -> bool:
        return not self._to_paint

    def paint(self) -> None:
        """Take the next strip if it is ready, and ask for the one after."""
        if self._next and self._next.done():
            self._painter.keep_scenery(self._to_paint.pop(0), self._next.result())
            self._next = None
        if self._to_paint and not self._next:
            self._next = self._display.workers.submit(self._strip, self._to_paint[0])

    def finish(self) -> None:
        for top in self._to_paint:
            self._painter.keep_scenery(top, self._strip(top))
        self._to_paint, self._next = [], None

    def draw(self, loader: Loader) -> None:
        missing = [top for top in self._tops if top not in self._painter.scenery]
        if missing and not (self._blurred.done() or self._painter.is_blank):
            loader.hold_back()
        elif missing:
            blurred = loader.at_once(self.name, lambda _: self._blurred.result())
            self._painter.commands += [
                Ground(blurred, (0, top, self._size[0], self._tops.step)) for top in missing
            ]
        self._painter.commands += self._painter.scenery.values()

    def _strip(self, top: int) -> pygame.Surface:
        width, height = self._size
        # Odd, because SDL copies aligned rows past the processor's cache. Painting over them is then slow.
        strip = pygame.Surface((width | 1, min(self._tops.step, height - top)), depth=32)
        part = self._view.row(self._view.h * top / height, self._view.h * strip.height / height)
        strip.blit(render_view(self.name, part, (width, strip.height)))
        return strip


def _blurred(name: str, view: Box) -> pygame.Surface:
    small = pygame.Surface((96, 54), depth=32)
    small.blit(render_view(name, view, small.size))
    return pygame.transform.smoothscale(small, (480, 135))
