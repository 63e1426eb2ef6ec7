"""The window."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine import sdl
from game.engine.drawing.gpu import painter_for
from game.engine.geometry import HEIGHT, WIDTH, Box, Point
from game.i18n import tr

MINIMUM_SIZE = (320, 180)


class DisplayError(Exception):
    """There is nowhere to draw. The message is fit to show a player."""


def _give_way() -> None:
    """A thread that paints must not take the loop's core. Only on Linux does this hold for one thread."""
    if sys.platform == "linux":
        os.nice(10)


def _spare_cores() -> int:
    """A thread that loses its core while it holds Python's lock stops the loop too."""
    return 2 if (os.cpu_count() or 1) > 2 else 1


class Display:
    workers: ThreadPoolExecutor  # they rasterise SVG, for which pygame lets other threads run

    def __init__(self, title: str, size: tuple[int, int], fullscreen: bool) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "lexicade")
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
                "SDL_VIDEODRIVER"
            ):
                raise DisplayError(tr("there is no display to open a window on"))
            pygame.font.init()
            self.window = pygame.Window(
                title, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
            )
            self.window.minimum_size = MINIMUM_SIZE
            self.painter = painter_for(self.window)
        except pygame.error as error:
            raise DisplayError(tr("cannot open a window: {why}", why=error)) from error
        self.workers = ThreadPoolExecutor(_spare_cores(), initializer=_give_way)
        self.is_fullscreen = fullscreen
        self._was_maximised = False
        self.measure()

    def measure(self) -> None:
        """Fit the layout to the window as it now is."""
        self.painter.measure()
        self.size = width, height = self.painter.size
        self.scale = max(min(width / WIDTH, height / HEIGHT), 0.01)
        self.origin = (round((width - WIDTH * self.scale) / 2), round((height - HEIGHT * self.scale) / 2))

    @property
    def bounds(self) -> Box:
        """The whole window in layout units: more than 1280×720 unless the window is 16:9."""
        return Box(*(each / self.scale for each in (-self.origin[0], -self.origin[1], *self.size)))

    def to_layout(self, position: Point) -> Point:
        # On a HiDPI screen the pointer is reported in points, and there are several pixels to each.
        density = self.size[0] / max(self.window.size[0], 1)
        return (
            (position[0] * density - self.origin[0]) / self.scale,
            (position[1] * density - self.origin[1]) / self.scale,
        )

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.is_fullscreen:
            return
        self.is_fullscreen = fullscreen
        if fullscreen:
            self._was_maximised = sdl.is_maximised(self.window)
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.minimum_size = MINIMUM_SIZE  # SDL forgets both
            if self._was_maximised:
                self.window.maximize()

    @property
    def refresh_rate(self) -> int:
        return sdl.refresh_rate(self.window)

    def alert(self, title: str, text: str) -> None:
        """The system's own message box, for when we cannot draw."""
        with suppress(pygame.error):
            pygame.display.message_box(title, text, "error", self.window)

    def set_icon(self, icon: pygame.Surface) -> None:
        self.window.set_icon(icon)

    def save_snapshot(self, path: Path) -> None:
        pygame.image.save(self.painter.snapshot(), path)

    def close(self) -> None:
        self.workers.shutdown(cancel_futures=True)
        self.painter.close()
        self.window.destroy()
        pygame.quit()
