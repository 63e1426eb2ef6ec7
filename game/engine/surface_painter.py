"""Painting with no GPU.

pygame's own blits are many times faster than SDL's software renderer, but a whole screen still takes
milliseconds. So a frame is first noted down, and only the parts that differ from the last are painted.
"""

from math import hypot
from typing import NamedTuple

import pygame

from game.engine.painter import Painter, Rectangle

STRIP_HEIGHT = 32


class Stroke(NamedTuple):
    paint: pygame.Surface | tuple[int, ...]  # an image, or a colour
    place: Rectangle
    angle: float = 0
    alpha: int = 255

    @property
    def reach(self) -> pygame.Rect:
        """All that it can touch."""
        place = pygame.Rect(self.place)
        across = hypot(*place.size) + 4
        return place.inflate(across - place.w, across - place.h) if self.angle else place


class SurfacePainter(Painter[pygame.Surface]):
    def __init__(self, window: pygame.Window) -> None:
        super().__init__()
        self._window = window
        self._screen = window.get_surface()
        self._strokes: list[Stroke] = []
        self._painted: list[Stroke] = []

    def begin_frame(self) -> None:
        super().begin_frame()
        self._strokes = []

    def draw(self, image: pygame.Surface, place: Rectangle, angle: float = 0, alpha: int = 255) -> None:
        self._strokes.append(Stroke(image, place, angle, alpha))

    def fill(self, place: Rectangle, colour: pygame.Color) -> None:
        self._strokes.append(Stroke(tuple(colour), place))

    def snapshot(self) -> pygame.Surface:
        self._paint_the_changes()
        return self._screen.copy()

    def _prepared(self, surface: pygame.Surface) -> pygame.Surface:
        return surface

    def _size(self) -> tuple[int, int]:
        self._screen, self._painted = self._window.get_surface(), []
        return self._screen.size

    def _flip(self) -> None:
        self._paint_the_changes()
        self._window.flip()

    def _paint_the_changes(self) -> None:
        reaches = [stroke.reach for stroke in self._strokes]
        for patch in self._patches():
            self._screen.set_clip(patch)
            for index in patch.collidelistall(reaches):
                self._paint(self._strokes[index], patch)
        self._screen.set_clip(None)
        self._painted = [*self._strokes]

    def _patches(self) -> list[pygame.Rect]:
        """Rectangles that cover every change, and do not overlap."""
        changed = {*self._strokes} ^ {*self._painted}
        kept, were = (
            [each for each in strokes if each not in changed] for strokes in (self._strokes, self._painted)
        )
        if kept != were:  # the same strokes, in another order
            return [self._screen.get_rect()]
        patches: list[pygame.Rect] = []
        for patch in (stroke.reach for stroke in changed):
            while (index := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
        return patches

    def _paint(self, stroke: Stroke, patch: pygame.Rect) -> None:
        image, place = stroke.paint, pygame.Rect(stroke.place)
        if isinstance(image, tuple):
            self._tint(place.clip(patch), image)
            return
        if stroke.angle:
            # Turning smoothly takes three times as long, and a spin is too quick to show the difference.
            image = pygame.transform.rotate(pygame.transform.scale(image, place.size), -stroke.angle)
            place = image.get_rect(center=place.center)
        elif image.size != place.size:
            image = pygame.transform.smoothscale(image, place.size)
        if image.get_masks()[3]:
            image.set_alpha(stroke.alpha)
        self._screen.blit(image, place)

    def _tint(self, place: pygame.Rect, colour: tuple[int, ...]) -> None:
        """A surface's own fill does not blend, so a strip of the colour is laid down row after row."""
        strip = pygame.Surface((place.w, min(place.h, STRIP_HEIGHT)), pygame.SRCALPHA)
        strip.fill(colour)
        for y in range(place.top, place.bottom, STRIP_HEIGHT):
            self._screen.blit(strip, (place.left, y), (0, 0, place.w, place.bottom - y))
