"""Painting with a GPU. This is the only module that uses pygame's experimental renderer."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.drawing.painter import Blit, Painter, Rectangle


class TexturePainter(Painter[Texture]):
    has_gpu = True

    def __init__(self, window: pygame.Window) -> None:
        """Raises RuntimeError if there is no such renderer."""
        super().__init__()
        self._renderer = Renderer(window, accelerated=True, vsync=True)
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND

    def draw(self, blit: Blit[Texture]) -> None:
        blit.image.alpha = blit.alpha
        for part, place in blit.pieces() if blit.is_sliced else [(None, blit.place)]:
            blit.image.draw(part, place, blit.angle)

    def cover(self, image: Texture) -> None:
        image.draw()

    def fill(self, place: Rectangle, colour: pygame.Color) -> None:
        self._renderer.draw_color = colour
        self._renderer.fill_rect(place)

    def snapshot(self) -> pygame.Surface:
        return self._renderer.to_surface()

    def close(self) -> None:
        # SDL frees textures with their renderer, and the renderer with its window, so the order matters.
        super().close()
        del self._renderer

    def _prepared(self, surface: pygame.Surface) -> Texture:
        return Texture.from_surface(self._renderer, surface)

    def _size(self) -> tuple[int, int]:
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def _flip(self) -> None:
        self._renderer.present()
