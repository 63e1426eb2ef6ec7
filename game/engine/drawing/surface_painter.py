"""Painting with no GPU.

pygame's own blits are many times faster than SDL's software renderer, but a whole screen still takes
milliseconds. So a frame is first noted down, and only the parts that differ from the last are painted.
"""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple, TypeAlias

import pygame

from game.engine.drawing.painter import BAND, Blit, Painter, Rectangle
from game.engine.drawing.patches import around, changed_areas

STRIP_HEIGHT = 32


class Tint(NamedTuple):
    colour: tuple[int, ...]
    place: Rectangle


class Ground(NamedTuple):
    image: pygame.Surface
    place: Rectangle


Command: TypeAlias = Blit[pygame.Surface] | Tint | Ground


def _reach(command: Command) -> pygame.Rect:
    """All that it can touch."""
    place = pygame.Rect(command.place)
    if isinstance(command, Blit) and command.angle:
        across = hypot(*place.size) + 4
        place.inflate_ip(across - place.w, across - place.h)
    return place


def _solid_part(command: Command) -> pygame.Rect | None:
    """A panel that is opaque at its centre is opaque all the way to its corners."""
    if not (isinstance(command, Blit) and command.is_sliced and command.alpha == 255):
        return None
    image, ends = command.image, command.image.width - BAND
    is_solid = image.height > ends and image.get_at(image.get_rect().center).a == 255
    return pygame.Rect(command.place).inflate(-ends, -ends) if is_solid else None


class SurfacePainter(Painter[pygame.Surface]):
    def __init__(
        self, get_surface: Callable[[], pygame.Surface], show: Callable[[list[pygame.Rect]], None]
    ) -> None:
        super().__init__()
        self._get_surface, self._show = get_surface, show
        self._screen = get_surface()
        self._unshown: list[pygame.Rect] = []
        self._ground: pygame.Surface | None = None
        self._ground_rows: list[tuple[pygame.Surface, tuple[int, int]]] = []
        self._commands: list[Command] = []
        self._painted: list[Command] = []

    def begin_frame(self) -> None:
        super().begin_frame()
        if not any(isinstance(command, Ground) for command in self._commands[:1]):
            self._ground, self._ground_rows = None, []
        self._commands = []

    def draw(self, blit: Blit[pygame.Surface]) -> None:
        self._commands.append(blit)

    def cover(self, image: pygame.Surface) -> None:
        """It is stretched only sideways, and its rows are repeated, which takes a fraction of the memory."""
        if image is not self._ground:
            width, height = self.size
            wide = pygame.transform.scale(image, (width, image.height))
            rows = [wide.subsurface(0, y, width, 1) for y in range(image.height)]
            self._ground_rows = [(rows[y * image.height // height], (0, y)) for y in range(height)]
            self._ground = image
        self._commands.append(Ground(image, (0, 0, *self.size)))

    def fill(self, place: Rectangle, colour: pygame.Color) -> None:
        self._commands.append(Tint(tuple(colour), place))

    def expose(self) -> None:
        self._unshown = [self._screen.get_rect()]

    def snapshot(self) -> pygame.Surface:
        self._paint_the_changes()
        return self._screen.copy()

    def _prepared(self, surface: pygame.Surface) -> pygame.Surface:
        return surface

    def _size(self) -> tuple[int, int]:
        self._screen, self._painted = self._get_surface(), []
        self._ground = None
        return self._screen.size

    def _flip(self) -> None:
        self._paint_the_changes()
        whole = self._screen.get_rect()
        self._show([area.clip(whole) for area in self._unshown if area.colliderect(whole)])
        self._unshown = []

    def _paint_the_changes(self) -> None:
        reaches = [*map(_reach, self._commands)]
        solids = [
            (index, solid) for index, command in enumerate(self._commands) if (solid := _solid_part(command))
        ]
        for patch in changed_areas(self._painted, self._commands, _reach):
            # Whatever lies under the largest solid panel need only be painted round it.
            covers = [(index, solid.clip(patch)) for index, solid in solids if solid.colliderect(patch)]
            top, hidden = max(covers, key=lambda cover: cover[1].w * cover[1].h, default=(0, patch))
            for area in around(hidden, patch):
                self._paint_within(area, self._commands[:top], reaches[:top])
            self._paint_within(patch, self._commands[top:], reaches[top:])
            self._unshown.append(patch)
        self._screen.set_clip(None)
        self._painted = [*self._commands]

    def _paint_within(self, area: pygame.Rect, commands: list[Command], reaches: list[pygame.Rect]) -> None:
        self._screen.set_clip(area)
        for index in area.collidelistall(reaches):
            command = commands[index]
            if isinstance(command, Tint):
                self._tint(reaches[index].clip(area), command.colour)
            elif isinstance(command, Ground):
                self._screen.fblits(self._ground_rows[max(area.top, 0) : max(area.bottom, 0)])
            else:
                self._paint(command)

    def _paint(self, blit: Blit[pygame.Surface]) -> None:
        image, place = blit.image, pygame.Rect(blit.place)
        if blit.angle:
            # Turning smoothly takes three times as long, and a spin is too quick to show the difference.
            image = pygame.transform.rotate(pygame.transform.scale(image, place.size), -blit.angle)
            place = image.get_rect(center=place.center)
        elif image.size != place.size and not blit.is_sliced:
            image = pygame.transform.smoothscale(image, place.size)
        # Any alpha at all, even 255, makes SDL blend an opaque image, which is far slower than copying it.
        is_opaque = blit.alpha == 255 and not image.get_masks()[3]
        image.set_alpha(None if is_opaque else blit.alpha)
        if blit.is_sliced:
            self._screen.blits([(image, there, part) for part, there in blit.pieces()])
        else:
            self._screen.blit(image, place)

    def _tint(self, place: pygame.Rect, colour: tuple[int, ...]) -> None:
        """A surface's own fill does not blend, so a strip of the colour is laid down row after row."""
        strip = pygame.Surface((place.w, min(place.h, STRIP_HEIGHT)), pygame.SRCALPHA)
        strip.fill(colour)
        for y in range(place.top, place.bottom, STRIP_HEIGHT):
            self._screen.blit(strip, (place.left, y), (0, 0, place.w, place.bottom - y))
