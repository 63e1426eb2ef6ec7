"""Drawing a picture for a file, at a size of its own."""

from collections.abc import Callable
from io import BytesIO

import pygame

from game.engine.drawing.canvas import Accessibility, Canvas
from game.engine.drawing.display import Display
from game.engine.drawing.surface_painter import SurfacePainter


class Offscreen(Display):
    """A display with no window. The layout is fitted to it just as to one."""

    def __init__(self, size: tuple[int, int]) -> None:
        surface = pygame.Surface(size, depth=32)
        self.painter = SurfacePainter(lambda: surface, show=lambda _areas: None)
        self.measure()


def render_png(size: tuple[int, int], draw: Callable[[Canvas], None]) -> bytes:
    display, file = Offscreen(size), BytesIO()
    draw(Canvas(display, Accessibility()))
    pygame.image.save(display.painter.snapshot(), file, "png")
    return file.getvalue()
