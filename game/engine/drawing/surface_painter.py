"""Painting with no GPU.

pygame's own blits are many times faster than SDL's software renderer, but a whole screen still takes
milliseconds. So only the parts of a frame that differ from the last are painted.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.drawing.painter import Blit, Ground, Painter, Tint
from game.engine.drawing.patches import around, changed_areas
from game.engine.drawing.slices import middle_of, repeated_pieces

STRIP_HEIGHT = 32


class Panel(NamedTuple):
    """A sliced image, ready to paint."""

    blits: list[tuple[Surface, Rect, Rect]]
    places: list[Rect]
    solid: Rect | None  # where it hides all that lies under it
    extent: list[Rect]  # all that it touches, which for a ring is only the rim

    @classmethod
    def of(cls, blit: Blit[Surface]) -> "Panel":
        """One that is opaque at its centre is opaque all the way to its corners."""
        image, middle = blit.image, middle_of(blit.image.size, blit.place)
        alpha = image.get_at(image.get_rect().center).a
        is_hollow = not alpha and image.width != blit.place.w and image.height != blit.place.h
        blits = [
            (image, place, part)
            for part, place in repeated_pieces(image.size, blit.place)
            if not (is_hollow and middle.contains(place))
        ]
        solid = middle if alpha == blit.alpha == 255 else None
        extent = around(middle, blit.place) if is_hollow else [blit.place]
        return cls(blits, [place for _, place, _ in blits], solid, extent)


class SurfacePainter(Painter[Surface]):
    def __init__(self, get_surface: Callable[[], Surface], show: Callable[[list[Rect]], None]) -> None:
        super().__init__()
        self._get_surface, self._show = get_surface, show
        self._screen = get_surface()
        self._unshown: list[Rect] = []
        self._panels: dict[Blit[Surface], Panel] = {}
        self._ground_rows: dict[Surface, list[tuple[Surface, tuple[int, int]]]] = {}
        self._transformed: dict[Blit[Surface], Surface] = {}  # several patches may need one

    def expose(self) -> None:
        self._unshown = [self._screen.get_rect()]

    def hold(self) -> None:
        """The frame that ends the wait has the whole window to paint, so its ground is made ready now."""
        super().hold()
        if self.commands and isinstance(ground := self.commands[0], Ground):
            self._rows_of(ground.image)

    def let_go(self) -> None:
        super().let_go()
        self._panels = {}

    def snapshot(self) -> Surface:
        self._paint_the_changes()
        return self._screen.copy()

    def _prepared(self, surface: Surface) -> Surface:
        return surface

    def _size(self) -> tuple[int, int]:
        self._screen = self._get_surface()
        self._ground_rows, self._unshown = {}, []
        return self._screen.size

    def _flip(self) -> None:
        self._paint_the_changes()
        self._show(self._unshown)
        self._unshown = []

    def _show_over(self, tint: Tint) -> None:
        self._tint(tint.reach, tint.colour)
        self._show([tint.reach])

    def _paint_the_changes(self) -> None:
        commands = self.commands
        if not (commands and isinstance(commands[0], Ground)):
            self._ground_rows = {}
        last_panels = self._panels
        self._panels = {
            each: last_panels.get(each) or Panel.of(each)
            for each in commands
            if isinstance(each, Blit) and each.is_sliced
        }
        solids = [(commands.index(blit), panel.solid) for blit, panel in self._panels.items() if panel.solid]
        reaches = [each.reach for each in commands]
        window = self._screen.get_rect()
        extents = {blit: panel.extent for blit, panel in (last_panels | self._panels).items()}
        for patch in filter(None, map(window.clip, changed_areas(self._painted, commands, extents))):
            # Whatever lies under the largest solid panel need only be painted round it.
            covers = [(index, solid.clip(patch)) for index, solid in solids if solid.colliderect(patch)]
            top, hidden = max(covers, key=lambda cover: cover[1].w * cover[1].h, default=(0, patch))
            for area in around(hidden, patch):
                self._paint_within(area, [each for each in area.collidelistall(reaches) if each < top])
            self._paint_within(patch, [each for each in patch.collidelistall(reaches) if each >= top])
            self._unshown.append(patch)
        self._screen.set_clip(None)
        self._painted, self._transformed = [*commands], {}

    def _paint_within(self, area: Rect, indices: list[int]) -> None:
        screen = self._screen
        screen.set_clip(area)
        for command in map(self.commands.__getitem__, indices):
            if isinstance(command, Tint):
                self._tint(command.reach.clip(area), command.colour)
            elif isinstance(command, Ground):
                rows = command.reach.clip(area)
                screen.fblits(self._rows_of(command.image)[rows.top : rows.bottom])
            elif command.is_plain:
                screen.blit(command.image, command.place)
            else:
                self._paint(command, area)

    def _paint(self, blit: Blit[Surface], area: Rect) -> None:
        """One that is sliced, faded, zoomed or turned."""
        image, place = blit.image, blit.place
        if blit.angle or (image.size != place.size and not blit.is_sliced):
            image = self._transformed[blit] = self._transformed.get(blit) or _transformed(blit)
            place = image.get_rect(center=place.center)
        image.set_alpha(blit.alpha)
        if blit.is_sliced:
            blits, places, *_ = self._panels[blit]
            self._screen.blits([blits[index] for index in area.collidelistall(places)], doreturn=False)
        else:
            self._screen.blit(image, place)
        # Any alpha at all, even 255, makes SDL blend an opaque image, which is far slower than copying it.
        image.set_alpha(255 if image.get_masks()[3] else None)

    def _tint(self, place: Rect, colour: tuple[int, ...]) -> None:
        """A surface's own fill does not blend, so a strip of the colour is laid down row after row."""
        strip = Surface((place.w, min(place.h, STRIP_HEIGHT)), pygame.SRCALPHA)
        strip.fill(colour)
        for y in range(place.top, place.bottom, STRIP_HEIGHT):
            self._screen.blit(strip, (place.left, y), (0, 0, place.w, place.bottom - y))

    def _rows_of(self, ground: Surface) -> list[tuple[Surface, tuple[int, int]]]:
        """It is stretched only sideways, and its rows are repeated, which takes a fraction of the memory."""
        if ground not in self._ground_rows:
            width, height = self.size
            wide = pygame.transform.scale(ground, (width | 1, ground.height))  # see Scenery._strip
            rows = [wide.subsurface(0, y, width, 1) for y in range(ground.height)]
            self._ground_rows = {ground: [(rows[y * ground.height // height], (0, y)) for y in range(height)]}
        return self._ground_rows[ground]


def _transformed(blit: Blit[Surface]) -> Surface:
    """Roughly, as it is in motion. Doing it smoothly takes three times as long."""
    image = pygame.transform.scale(blit.image, blit.place.size)
    return pygame.transform.rotate(image, -blit.angle) if blit.angle else image
