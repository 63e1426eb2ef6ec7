from itertools import combinations

import pygame
import pytest

from game.activities.run import pictures
from game.activities.run.card import SUITS
from game.activities.run.charms import CHARMS
from game.activities.run.families import Family
from game.activities.run.keepers import KEEPERS
from game.assets import ASSETS
from game.engine.drawing.raster import Rasteriser

SIZE = 60


def unlike_pixels(one, other):
    alike = pygame.mask.from_threshold(one, "black", (24, 24, 24, 255), other)
    return one.width * one.height - alike.count()


@pytest.mark.parametrize(
    ("folder", "ids", "picture_of"),
    [("charms", CHARMS, pictures.charm_card), ("keepers", KEEPERS, pictures.keeper_face)],
)
def test_each_has_a_picture_that_is_like_no_other(folder, ids, picture_of):
    files = {file.stem: file for file in (ASSETS / "sprites" / folder).iterdir()}
    assert set(files) == set(ids)
    for name, file in files.items():
        figure = pygame.image.load_sized_svg(file, (SIZE, SIZE))
        assert pygame.mask.from_surface(figure).count() > SIZE * SIZE / 8, name

    rasteriser = Rasteriser(1)
    drawn = {name: rasteriser.surface(picture_of(name, SIZE)) for name in ids}
    for one, other in combinations(ids, 2):
        assert unlike_pixels(drawn[one], drawn[other]) > SIZE * SIZE / 10, (one, other)


def test_each_family_has_its_own_sign_as_well_as_its_own_colour():
    colours, signs = zip(*(SUITS[family] for family in Family), strict=True)
    assert len(set(colours)) == len(set(signs)) == len(Family)
