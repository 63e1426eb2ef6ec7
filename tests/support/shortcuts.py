"""Work that one test may do for the next."""

from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.arcade.arcade import Arcade
from game.arcade.play.rival_play import medals_for
from game.engine.drawing.raster import _rendered
from game.storage.sqlite.backups import FILE_NAME

_medals = {}


def remembered_medals(game, options, opening):
    """They depend on the deal alone, and most tests meet the same few deals."""
    deal = game.id, *sorted(options.items()), opening
    if deal not in _medals:
        _medals[deal] = yield from medals_for(game, options, opening)
    yield  # it is still a job, which no screen can count on ending at once
    return _medals[deal]


def remembered_rendering(svg, size):
    """A new surface each time, since the caller may draw on it."""
    size, pixels = _pixels(svg, tuple(size))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.get_buffer().write(pixels)
    return surface


@lru_cache(maxsize=1500)
def _pixels(svg, size):
    surface = _rendered(svg, size)
    return surface.size, surface.get_buffer().raw


def give_tables(folder):
    """An empty folder gets a copy of a new database, which is quicker than making one."""
    if not any(folder.iterdir()):
        (folder / FILE_NAME).write_bytes(_new_database())


@cache
def _new_database():
    with TemporaryDirectory() as scratch:
        Arcade([], Path(scratch)).close()
        return Path(scratch, FILE_NAME).read_bytes()
