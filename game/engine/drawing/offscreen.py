"""Drawing a picture for a file, at a size of its own."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait
from io import BytesIO

import pygame

from game.engine.drawing.canvas import Accessibility, Canvas
from game.engine.drawing.display import Display
from game.engine.drawing.surface_painter import SurfacePainter


class Offscreen(Display):
    """A display with no window. The layout is fitted to it just as to one."""

    def __init__(self, size: tuple[int, int], workers: ThreadPoolExecutor) -> None:
        surface = pygame.Surface(size, depth=32)
        self.painter = SurfacePainter(lambda: surface, show=lambda _areas: None)
        self.workers = workers
        self.measure()


def render_png(size: tuple[int, int], draw: Callable[[Canvas], None]) -> Generator[None, None, bytes]:
    """A job: its parts are made as those of a new screen are, a few in each step."""
    with ThreadPoolExecutor(1) as workers:
        display, file = Offscreen(size, workers), BytesIO()
        canvas, is_whole = Canvas(display, Accessibility()), False
        while not is_whole:
            canvas.begin_frame(is_live=True)
            with canvas.arriving(1, is_new=True):
                draw(canvas)
            is_whole = not canvas.is_behind
            yield
        saving = workers.submit(pygame.image.save, display.painter.snapshot(), file, "png")
        while wait([saving], timeout=0.001).not_done:
            yield
        saving.result()
    return file.getvalue()
