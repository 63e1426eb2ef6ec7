"""The window. This is the only module that uses pygame's experimental renderer."""

import os
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.geometry import HEIGHT, WIDTH, Box, Point

MINIMUM_SIZE = (320, 180)
SCREENS_OF_TEXTURE = 5  # how much is cached, as a multiple of the window's area


class DisplayError(Exception):
    """There is nowhere to draw. The message is fit to show a player."""


class Display:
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
                raise DisplayError("there is no display to open a window on")
            pygame.font.init()
            self._window = pygame.Window(
                title, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
            )
            self._window.minimum_size = MINIMUM_SIZE
            self._renderer = Renderer(self._window, vsync=True)
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from error
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self.is_fullscreen = fullscreen
        self._textures: OrderedDict[Hashable, Texture] = OrderedDict()
        self._cached_pixels = 0
        self.measure()

    def measure(self) -> None:
        """Fit the layout to the window as it now is."""
        self._renderer.set_viewport(None)
        self.size = width, height = self._renderer.get_viewport().size
        self.scale = max(min(width / WIDTH, height / HEIGHT), 0.01)
        self.origin = (round((width - WIDTH * self.scale) / 2), round((height - HEIGHT * self.scale) / 2))
        self._textures.clear()
        self._cached_pixels = 0

    @property
    def bounds(self) -> Box:
        """The whole window in layout units: more than 1280×720 unless the window is 16:9."""
        return Box(*(each / self.scale for each in (-self.origin[0], -self.origin[1], *self.size)))

    def to_layout(self, position: Point) -> Point:
        # On a HiDPI screen the pointer is reported in points, and there are several pixels to each.
        density = self.size[0] / max(self._window.size[0], 1)
        return (
            (position[0] * density - self.origin[0]) / self.scale,
            (position[1] * density - self.origin[1]) / self.scale,
        )

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.is_fullscreen:
            return
        self.is_fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def alert(self, title: str, text: str) -> None:
        """The system's own message box, for when we cannot draw."""
        with suppress(pygame.error):
            pygame.display.message_box(title, text, "error", self._window)

    def set_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    def texture(self, key: Hashable, render: Callable[[], pygame.Surface]) -> Texture:
        if texture := self._textures.get(key):
            self._textures.move_to_end(key)
            return texture
        texture = self._textures[key] = Texture.from_surface(self._renderer, render())
        self._cached_pixels += texture.width * texture.height
        return texture

    def fill(self, rectangle: tuple[int, int, int, int], colour: str, opacity: float) -> None:
        self._renderer.draw_color = (*pygame.Color(colour)[:3], round(255 * opacity))
        self._renderer.fill_rect(rectangle)

    def present(self) -> None:
        self._renderer.present()
        allowance = SCREENS_OF_TEXTURE * max(self.size[0] * self.size[1], WIDTH * HEIGHT)
        while self._cached_pixels > allowance:
            _, oldest = self._textures.popitem(last=False)
            self._cached_pixels -= oldest.width * oldest.height

    def snapshot(self) -> pygame.Surface:
        """What has been drawn since the last `present`."""
        return self._renderer.to_surface()

    def save_snapshot(self, path: Path) -> None:
        pygame.image.save(self.snapshot(), path)

    def close(self) -> None:
        # SDL frees textures with their renderer, and the renderer with its window, so the order matters.
        self._textures.clear()
        del self._renderer
        self._window.destroy()
        pygame.quit()
