"""Pictures as pixels, at the screen's true size."""

import re
from functools import lru_cache, partial
from io import BytesIO
from math import ceil
from typing import TypeVar

import pygame

from game.assets import read_sprite
from game.engine.drawing.pictures import Blurred, Collage, Cropped, Picture, Silhouette, Sprite, Text, Turned
from game.engine.drawing.slices import BAND, Size, enlarged
from game.engine.drawing.text_renderer import TextRenderer
from game.engine.geometry import Box

_PLACEHOLDER = re.compile(r"\{(\w+)([+-][\d.]+)?\}")  # {colour}, {w} or {w-4}
_ENDS = re.compile(r'data-ends="([\d.]+)"')  # between ends this wide, every column is the same
_CAPS = re.compile(r'data-caps="([\d.]+)"')  # between a top and a foot this high, every row is
_VIEW_BOX = re.compile(r'viewBox="[^"]*"')
_BLUR_PIXELS = 4
_SMALL = 32 * 32  # square units
_LARGE = 100_000  # pixels
_DETAILED = 1500  # characters of SVG


Panel = TypeVar("Panel", Sprite, Blurred)


class Rasteriser:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.text_renderer = TextRenderer(scale)
        # Tiles share their faces and shadows, and SVG is slow to read, so such parts are worth keeping.
        self._large_part = lru_cache(maxsize=12)(self.surface)
        self._small_part = lru_cache(maxsize=48)(self.surface)
        self.sliced = lru_cache(maxsize=256)(partial(self._narrowed, keep=BAND))

    def surface(self, picture: Picture) -> pygame.Surface:
        match picture:
            case Text():
                return self.text_renderer.render(picture)
            case Sprite():
                narrow, spare = self._narrowed(picture, keep=(0, 0))
                return enlarged(render_sprite(narrow, self._pixels(narrow.w, narrow.h)), spare)
            case Cropped(name, view, w, h):
                return render_view(name, view, self._pixels(w, h))
            case Blurred():
                soft, spare = self._narrowed(picture, keep=(0, 0))
                return enlarged(self._blurred(soft), spare)
            case Turned(inner, degrees) if degrees % 90:
                return pygame.transform.rotozoom(self._part(inner), -degrees, 1)
            case Turned(inner, degrees):
                return pygame.transform.rotate(self._part(inner), -degrees)
            case Silhouette(inner, colour):
                shape = self._part(inner).copy()
                shape.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
                shape.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
                return shape
            case Collage():
                return self._collage(picture)

    def is_slow(self, picture: Picture) -> bool:
        """Worth another thread. Text and collages share fonts and parts, so they stay on the main one."""
        shape = picture.sprite if isinstance(picture, Blurred) else picture
        if not isinstance(shape, Sprite):
            return isinstance(shape, Cropped)
        return shape.w * shape.h * self.scale**2 > _LARGE or len(_source(shape.name)) > _DETAILED

    def _part(self, picture: Picture) -> pygame.Surface:
        shape = picture.sprite if isinstance(picture, Blurred) else picture
        if not isinstance(shape, Sprite):
            return self.surface(picture)
        return (self._small_part if shape.w * shape.h <= _SMALL else self._large_part)(picture)

    def _pixels(self, w: float, h: float) -> tuple[int, int]:
        return (max(round(w * self.scale), 1), max(round(h * self.scale), 1))

    def _narrowed(self, picture: Panel, keep: Size) -> tuple[Panel, Size]:
        """SVG is slow to draw, so a panel leaves out its plain middle. Returns the pixels left out too."""
        sprite, margin = (
            (picture.sprite, 2 * picture.radius) if isinstance(picture, Blurred) else (picture, 0)
        )
        if "data-" not in _source(sprite.name):
            return picture, (0, 0)
        heading = _filled(_source(sprite.name).partition(">")[0], sprite)

        def shortened(length: float, ends: re.Match[str] | None, band: int, least: int) -> tuple[float, int]:
            whole = round(length * self.scale)
            pixels = ceil(2 * (float(ends[1]) + margin) * self.scale) + 4 if ends else whole
            if whole <= pixels + least:
                return length, 0
            return (pixels + band) / self.scale, whole - pixels - band

        # Even one narrower than its band is sliced, so that a growing bar is one picture. Blurs never grow.
        w, across = shortened(sprite.w, _ENDS.search(heading), keep[0], keep[0] if margin else 0)
        h, down = shortened(sprite.h, _CAPS.search(heading), keep[1], keep[1])
        small = Sprite(sprite.name, w, h, sprite.values)
        return picture._replace(sprite=small) if isinstance(picture, Blurred) else small, (across, down)

    def _blurred(self, picture: Blurred) -> pygame.Surface:
        """Blurring is slow and a blur has no detail to lose, so it is made small and then enlarged."""
        sprite, shrink, margin = picture.sprite, _BLUR_PIXELS / picture.radius, 2 * _BLUR_PIXELS
        shape = render_sprite(sprite, (max(round(sprite.w * shrink), 1), max(round(sprite.h * shrink), 1)))
        padded = pygame.Surface((shape.width + 2 * margin, shape.height + 2 * margin), pygame.SRCALPHA)
        padded.fill((*pygame.transform.average_color(shape, consider_alpha=True)[:3], 0))
        padded.blit(shape, (margin, margin))
        # smoothscale spans from the first pixel's centre to the last's, which is one pixel less.
        spread = (2 * margin - 1) / shrink
        size = self._pixels(sprite.w + spread, sprite.h + spread)
        return pygame.transform.smoothscale(pygame.transform.gaussian_blur(padded, _BLUR_PIXELS - 1), size)

    def _collage(self, collage: Collage) -> pygame.Surface:
        sheet = pygame.Surface(self._pixels(collage.w, collage.h), pygame.SRCALPHA)
        for picture, dx, dy in collage.parts:
            part = self._part(picture)
            x, y = (sheet.width - part.width) / 2, (sheet.height - part.height) / 2
            sheet.blit(part, (round(x + dx * self.scale), round(y + dy * self.scale)))
        return sheet


def render_sprite(sprite: Sprite, size: tuple[int, int]) -> pygame.Surface:
    return _rendered(_filled(_source(sprite.name), sprite), size)


def render_view(name: str, view: Box, size: tuple[int, int]) -> pygame.Surface:
    """A part of a sprite, given in the sprite's own units."""
    return _rendered(_VIEW_BOX.sub('viewBox="{} {} {} {}"'.format(*view), _source(name), 1), size)


def render_ground(ground: Sprite) -> pygame.Surface:
    """Like a blur, the ground is all soft gradients. At this size no pixel differs visibly from the next."""
    small = pygame.Surface((160, 90), depth=32)
    small.blit(render_sprite(ground, small.size))
    return pygame.transform.smoothscale(small, (480, 270))


def _rendered(svg: str, size: tuple[int, int]) -> pygame.Surface:
    sized = f'<svg width="{size[0]}" height="{size[1]}" preserveAspectRatio="none" '
    image = pygame.image.load(BytesIO(svg.replace("<svg ", sized, 1).encode()), "sprite.svg")
    # Blits are fast only between surfaces that order their colours alike.
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _filled(svg: str, sprite: Sprite) -> str:
    values = {"w": sprite.w, "h": sprite.h, **dict(sprite.values)}

    def fill(placeholder: re.Match[str]) -> str:
        name, offset = placeholder.groups()
        return str(float(values[name]) + float(offset) if offset else values[name])

    return _PLACEHOLDER.sub(fill, svg)


@lru_cache(maxsize=96)
def _source(name: str) -> str:
    return read_sprite(name)
