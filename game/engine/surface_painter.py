"""Painting with no GPU.

pygame's own blits are many times faster than SDL's software renderer, but a whole screen still takes
milliseconds. So a frame is first noted down, and only the parts that differ from the last are painted.
"""

from math import hypot
from typing import NamedTuple, TypeAlias

import pygame

from game.engine.painter import BAND, Painter, Rectangle, Stroke
from game.engine.patches import around, changed_areas

STRIP_HEIGHT = 32


class Tint(NamedTuple):
    colour: tuple[int, ...]
    place: Rectangle


class Ground(NamedTuple):
    image: pygame.Surface
    place: Rectangle


Mark: TypeAlias = Stroke[pygame.Surface] | Tint | Ground


def _reach(mark: Mark) -> pygame.Rect:
    """All that it can touch."""
    place = pygame.Rect(mark.place)
    if isinstance(mark, Stroke) and mark.angle:
        across = hypot(*place.size) + 4
        place.inflate_ip(across - place.w, across - place.h)
    return place


def _solid_part(mark: Mark) -> pygame.Rect | None:
    """A panel that is opaque at its centre is opaque all the way to its corners."""
    if not (isinstance(mark, Stroke) and mark.is_abridged and mark.alpha == 255):
        return None
    image, ends = mark.image, mark.image.width - BAND
    is_solid = image.height > ends and image.get_at(image.get_rect().center).a == 255
    return pygame.Rect(mark.place).inflate(-ends, -ends) if is_solid else None


class SurfacePainter(Painter[pygame.Surface]):
    def __init__(self, window: pygame.Window) -> None:
        super().__init__()
        self._window = window
        self._screen = window.get_surface()
        self._ground: pygame.Surface | None = None
        self._ground_rows: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._marks: list[Mark] = []
        self._painted: list[Mark] = []

    def begin_frame(self) -> None:
        super().begin_frame()
        self._marks = []

    def draw(self, stroke: Stroke[pygame.Surface]) -> None:
        self._marks.append(stroke)

    def cover(self, image: pygame.Surface) -> None:
        """It is stretched only sideways, and its rows are repeated, which takes a fraction of the memory."""
        if image is not self._ground:
            width, height = self.size
            wide = pygame.transform.scale(image, (width, image.height))
            rows = [wide.subsurface(0, y, width, 1) for y in range(image.height)]
            self._ground_rows = [(rows[y * image.height // height], (0, y)) for y in range(height)]
            self._ground = image
        self._marks.append(Ground(image, (0, 0, *self.size)))

    def fill(self, place: Rectangle, colour: pygame.Color) -> None:
        self._marks.append(Tint(tuple(colour), place))

    def snapshot(self) -> pygame.Surface:
        self._paint_the_changes()
        return self._screen.copy()

    def _prepared(self, surface: pygame.Surface) -> pygame.Surface:
        return surface

    def _size(self) -> tuple[int, int]:
        self._screen, self._painted = self._window.get_surface(), []
        self._ground = None
        return self._screen.size

    def _flip(self) -> None:
        self._paint_the_changes()
        self._window.flip()

    def _paint_the_changes(self) -> None:
        reaches = [*map(_reach, self._marks)]
        solids = [(index, solid) for index, mark in enumerate(self._marks) if (solid := _solid_part(mark))]
        for patch in changed_areas(self._painted, self._marks, _reach):
            # Whatever lies under the largest solid panel need only be painted round it.
            covers = [(index, solid.clip(patch)) for index, solid in solids if solid.colliderect(patch)]
            top, hidden = max(covers, key=lambda cover: cover[1].w * cover[1].h, default=(0, patch))
            for area in around(hidden, patch):
                self._paint_within(area, self._marks[:top], reaches[:top])
            self._paint_within(patch, self._marks[top:], reaches[top:])
        self._screen.set_clip(None)
        self._painted = [*self._marks]

    def _paint_within(self, area: pygame.Rect, marks: list[Mark], reaches: list[pygame.Rect]) -> None:
        self._screen.set_clip(area)
        for index in area.collidelistall(reaches):
            mark = marks[index]
            if isinstance(mark, Tint):
                self._tint(reaches[index].clip(area), mark.colour)
            elif isinstance(mark, Ground):
                self._screen.fblits(self._ground_rows[max(area.top, 0) : max(area.bottom, 0)])
            else:
                self._paint(mark)

    def _paint(self, stroke: Stroke[pygame.Surface]) -> None:
        image, place = stroke.image, pygame.Rect(stroke.place)
        if stroke.angle:
            # Turning smoothly takes three times as long, and a spin is too quick to show the difference.
            image = pygame.transform.rotate(pygame.transform.scale(image, place.size), -stroke.angle)
            place = image.get_rect(center=place.center)
        elif image.size != place.size and not stroke.is_abridged:
            image = pygame.transform.smoothscale(image, place.size)
        image.set_alpha(stroke.alpha)
        if stroke.is_abridged:
            self._screen.blits([(image, there, part) for part, there in stroke.pieces()])
        else:
            self._screen.blit(image, place)

    def _tint(self, place: pygame.Rect, colour: tuple[int, ...]) -> None:
        """A surface's own fill does not blend, so a strip of the colour is laid down row after row."""
        strip = pygame.Surface((place.w, min(place.h, STRIP_HEIGHT)), pygame.SRCALPHA)
        strip.fill(colour)
        for y in range(place.top, place.bottom, STRIP_HEIGHT):
            self._screen.blit(strip, (place.left, y), (0, 0, place.w, place.bottom - y))
