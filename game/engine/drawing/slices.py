"""A panel is plain between its corners. So one small image serves for any size, with its middle repeated."""

from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

import pygame
from pygame import Rect

Size: TypeAlias = tuple[int, int]
Span: TypeAlias = tuple[int, int, int, int]  # its start and length in the image, and then in the panel

BAND = (128, 48)  # how many pixels of its plain middle a sliced image keeps, across and down


def stretched_pieces(image: Size, panel: Rect, band: Size = BAND) -> Iterator[tuple[Rect, Rect]]:
    """Up to nine parts of the image, and what each must be stretched to cover."""
    return _pieces(panel, *map(_stretched, image, panel.size, band))


def repeated_pieces(image: Size, panel: Rect) -> Iterator[tuple[Rect, Rect]]:
    """The same for a painter that cannot stretch."""
    return _pieces(panel, *map(_repeated, image, panel.size, BAND))


def middle_of(image: Size, panel: Rect) -> Rect:
    """The part of a panel that is clear of its corners. Those of one that is not sliced down are round."""
    ends = [side - band for side, band in zip(image, BAND, strict=True)]
    across, down = (
        end if whole != side else min(side, other)
        for end, other, side, whole in zip(ends, ends[::-1], image, panel.size, strict=True)
    )
    return panel.inflate(-across, -down)


def enlarged(image: pygame.Surface, spare: Size) -> pygame.Surface:
    """With its middle column and its middle row repeated this many more times."""
    if not any(spare):
        return image
    panel = pygame.Surface((image.width + spare[0], image.height + spare[1]), pygame.SRCALPHA)
    for part, place in stretched_pieces(image.size, panel.get_rect(), band=(0, 0)):
        pygame.transform.scale(image.subsurface(part), place.size, panel.subsurface(place))
    return panel


def _stretched(side: int, whole: int, band: int) -> list[Span]:
    if whole == side:
        return [(0, side, 0, side)]
    end = (side - band) // 2
    return [(0, end, 0, end), (side // 2, 1, end, whole - 2 * end), (side - end, end, whole - end, end)]


def _repeated(side: int, whole: int, band: int) -> list[Span]:
    if whole == side:
        return [(0, side, 0, side)]
    end = (side - band) // 2
    far = whole - end
    middles = [(end, min(band, far - at), at, min(band, far - at)) for at in range(end, far, band)]
    return [(0, end, 0, end), *middles, (side - end, end, far, end)]


def _pieces(panel: Rect, columns: list[Span], rows: list[Span]) -> Iterator[tuple[Rect, Rect]]:
    for (y, h, top, height), (x, w, left, width) in product(rows, columns):
        yield Rect(x, y, w, h), Rect(panel.x + left, panel.y + top, width, height)
