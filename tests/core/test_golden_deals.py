"""Board numbers keep their deals for ever. If one of these fails, mend the code, never the test."""

import json
import os
import subprocess
import sys

import pytest

from game.modes.cubes import BLOGGLE
from tests.support.program import MAIN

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
    ("swap", 1): (
        "egamrreanvlatgawuioctcdntaodfwhqlnxhpsueeeiudnaitfoleeoesvieaep?srijoreybiromblkyriiotenuada?znitogs"
    ),
    ("swap", 999999999): (
        "oaoxvtzoindtndehrkiewrooaaaeslaqugearsuagnopiidlumtelsnluesnbeihiycnevo?dewjeyrgtcriitefapeir?aomtbf"
    ),
    ("growing", 1): (
        ".............s.........y...............b............r.....i...o...a.e..."
        ".......................e....p..........................tj..............."
    ),
    ("growing", 999999999): (
        ".................f..............e....f.......s.........m.....d.......u.."
        "..................e.s.u.............a.....l............................."
    ),
}
TARGETS = {
    ("growing", 1): (
        "act ark ban bug cod cry den eat eel elf eye fan jaw jet lie may pig pod rip row see spa sub vet wok"
    ),
    ("growing", 999999999): (
        "ant bud dip dye elk fig fox gel hop icy may mop mug out owl pat pit pod row see sew she wag was wig"
    ),
}


@pytest.mark.parametrize("seed", ["0", "1", "4242"])
def test_deals_are_pinned_whatever_the_hash_seed(seed):
    commands = [["deal", game, str(number), "--json"] for game, number in DEALS]
    script = f"from game.cli import main\nfor each in {commands}: main(each)"
    environment = os.environ | {"PYTHONHASHSEED": seed}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=MAIN.parent, env=environment)
    assert [*map(json.loads, printed.splitlines())] == [
        {"letters": letters, "targets": TARGETS.get(deal, "").split()} for deal, letters in DEALS.items()
    ]


def test_the_angles_of_the_cubes_are_pinned():
    assert BLOGGLE.rules.deal({}, 1).turns == (3, 1, 3, 1, 3, 1, 0, 0, 3, 3, 2, 1, 3, 3, 2, 1)
