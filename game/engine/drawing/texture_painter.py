"""Painting with a GPU. This is the only module that uses pygame's experimental renderer."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.drawing.painter import Command, Ground, Painter, Tint
from game.engine.drawing.slices import stretched_pieces


class TexturePainter(Painter[Texture]):
    has_gpu = True

    def __init__(self, window: pygame.Window) -> None:
        """Raises RuntimeError if there is no such renderer."""
        super().__init__()
        self._renderer = Renderer(window, accelerated=True, vsync=True)
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND

    def snapshot(self) -> pygame.Surface:
        self._paint(self.commands)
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
        self._painted = self.commands
        self._paint(self._painted)
        self._renderer.present()

    def _show_over(self, tint: Tint) -> None:
        if self._painted:
            self._paint([*self._painted, tint])
            self._renderer.present()

    def _paint(self, commands: list[Command[Texture]]) -> None:
        for index, command in enumerate(commands):
            if isinstance(command, Tint):
                self._renderer.draw_color = command.colour
                self._renderer.fill_rect(command.place)
            elif isinstance(command, Ground):
                if not index:  # once and whole, since its parts would leave seams
                    command.image.draw()
            else:
                image, place = command.image, command.place
                image.alpha = command.alpha
                if command.is_sliced:
                    for piece in stretched_pieces((image.width, image.height), place):
                        image.draw(*piece)
                else:
                    image.draw(None, place, command.angle)
