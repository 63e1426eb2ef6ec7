"""Board numbers keep their deals for ever. If one of these fails, mend the code, never the test."""

import json

import pytest

from game.modes.cubes import BLOGGLE
from tests.support.program import lexicade

DEALS = {
    ("bloggle", 1): "othwzlhssasngejl",
    ("bloggle", 2): "tespnlgqkoreodnt",
    ("bloggle", 48213): "ktesdnasiveahcol",
    ("bloggle", 999999999): "noyseuwdnresesri",
    ("loggle", 1): "gaieleyhryauhtte",
    ("loggle", 48213): "znwbessixcinuetb",
    ("loggle", 999999999): "antpanrgbyitesab",
    ("prolixity", 1): "uuyweeonan",
    ("prolixity", 48213): "deeewmtiyu",
    ("prolixity", 999999999): "voeizlernr",
}


@pytest.mark.parametrize(("game", "number"), DEALS)
def test_deals_are_pinned_whatever_the_hash_seed(game, number):
    for seed in ("0", "1", "4242"):
        printed = lexicade("deal", game, number, "--json", PYTHONHASHSEED=seed).stdout
        assert json.loads(printed) == {"letters": DEALS[game, number], "targets": []}


def test_the_angles_of_the_cubes_are_pinned():
    assert BLOGGLE.rules.deal({}, 1).turns == (3, 1, 3, 1, 3, 1, 0, 0, 3, 3, 2, 1, 3, 3, 2, 1)
