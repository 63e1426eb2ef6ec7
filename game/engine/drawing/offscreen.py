"""Drawing a picture for a file, at a size of its own."""

import struct
import zlib
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor

import pygame

from game.engine.drawing.canvas import Accessibility, Canvas
from game.engine.drawing.display import Display
from game.engine.drawing.surface_painter import SurfacePainter

PNG, RGB_8, UNFILTERED = b"\x89PNG\r\n\x1a\n", bytes([8, 2, 0, 0, 0]), b"\0"


class Offscreen(Display):
    """A display with no window. The layout is fitted to it just as to one."""

    def __init__(self, size: tuple[int, int], workers: ThreadPoolExecutor) -> None:
        self.surface = surface = pygame.Surface(size, depth=32)
        self.painter = SurfacePainter(lambda: surface, show=lambda _areas: None)
        self.workers = workers
        self.measure()


def render_png(size: tuple[int, int], draw: Callable[[Canvas], None]) -> Generator[None, None, bytes]:
    """A job: its parts are made as those of a new screen are, a few in each step."""
    with ThreadPoolExecutor(1) as workers:
        display = Offscreen(size, workers)
        canvas, is_whole = Canvas(display, Accessibility()), False
        while not is_whole:
            canvas.begin_frame(is_live=True)
            with canvas.arriving(1, is_new=True):
                draw(canvas)
            is_whole = not canvas.is_behind
            yield
    display.painter.present()
    return (yield from _as_png(display.surface))


def _as_png(image: pygame.Surface) -> Generator[None, None, bytes]:
    """A row in each step. pygame's own `save` stops every thread for several frames."""
    packer, packed = zlib.compressobj(), bytearray()
    for y in range(image.height):
        row = pygame.image.tobytes(image.subsurface(0, y, image.width, 1), "RGB")
        packed += packer.compress(UNFILTERED + row)
        yield
    chunks = (b"IHDR" + struct.pack(">II", *image.size) + RGB_8, b"IDAT" + packed + packer.flush(), b"IEND")
    return PNG + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
