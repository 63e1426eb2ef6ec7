"""`deal ID --daily DATE`."""

import json

import pytest

from game.modes.growing import GROWING
from game.modes.swap import SWAP
from tests.activities.days import begin, set_clock
from tests.support.program import lexicade


def test_it_prints_what_that_date_deals_without_pygame(arcade):
    set_clock(arcade, "2027-03-14T12:00")
    opening = begin(arcade, GROWING).opening
    ran = lexicade("deal", "growing", "--daily", "2027-03-14", "--json", python=("-X", "importtime"))
    assert json.loads(ran.stdout) == {
        "letters": GROWING.rules.letters(opening),
        "targets": [*GROWING.rules.targets(opening)],
    }
    assert "game.commands" in ran.stderr and "pygame" not in ran.stderr


def test_a_board_number_may_still_follow_a_flag():
    printed = json.loads(lexicade("deal", "swap", "--json", 7).stdout)
    assert printed["letters"] == SWAP.rules.letters(SWAP.rules.deal({}, 7))


@pytest.mark.parametrize("given", ["--daily 2027-02-29", "--daily 20270314", "7 --daily 2027-03-14", ""])
def test_anything_but_one_real_date_or_one_number_gets_one_line(given):
    ran = lexicade("deal", "bloggle", *given.split())
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)
