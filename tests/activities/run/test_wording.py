import pytest

from game.activities.run.charms import CHARMS
from game.activities.run.state import Held, Run
from game.activities.run.tally import Change
from game.activities.run.wording import charm_status, figure, stage_name


@pytest.mark.parametrize(
    ("n", "said"),
    [
        (0, "0"),
        (9_999_999, "9,999,999"),
        (12_349_999, "12.34M"),
        (10**12 - 1, "999.9B"),
        (10**12, "1T"),
        (1239 * 10**12, "1.23e15"),
    ],
)
def test_a_figure_is_exact_while_it_fits_and_then_rounds_down(n, said):
    assert figure(n) == said


def test_no_figure_is_longer_than_nine_characters():
    numbers = [10**power - less for power in (*range(40), 999, 5000, 12000) for less in (0, 1)]
    assert max(len(figure(sign * n)) for n in numbers for sign in (1, -1)) == 9


def test_no_charm_calls_its_points_letters():
    assert not [charm.id for charm in CHARMS.values() if "{n} letters" in charm.sentence]


def test_only_a_charm_that_grows_has_a_status():
    said = {
        Change.LETTERS: "Now +12 letter points",
        Change.MULT: "Now +12 mult",
        Change.TIMES: "Now ×2.2 mult",
        None: "",
    }
    for charm in CHARMS.values():
        assert charm_status(Held(charm.id, 12)) == said[charm.effect and charm.effect.grows]


def test_a_stage_is_named_by_its_floor_and_round():
    assert stage_name(Run(0, stage=5)) == "Floor 2, round 3"
