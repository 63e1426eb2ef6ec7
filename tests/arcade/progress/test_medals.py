"""Rivals, and the medals that they set."""

import pytest

from game.arcade.play.rival_play import medals_for, play_out
from game.core.jobs import finish
from game.core.medals import Medal, Medals
from game.core.parts.rivals import FROG, OWL, RIVALS
from game.modes.cubes import BLOGGLE
from lexicon import shipped
from tests.arcade.test_arcade import finished
from tools.balance.ladder import climb


def test_the_owl_beats_the_frog_and_each_plays_a_deal_the_same_every_time(game):
    opening = game.rules.deal(game.daily_options, 48213)
    frog, owl, again = (
        finish(play_out(each, game, game.daily_options, opening)) for each in (FROG, OWL, OWL)
    )
    assert frog.result < owl.result and owl == again


def test_in_bloggle_each_rival_finds_more_than_the_one_below_and_only_words_it_knows():
    ladder = climb(BLOGGLE, {}, 20)
    assert min(ladder.wins()) >= 75
    for rival in RIVALS:
        words = [word.text for session in ladder.games[rival] for word in session.state.found]
        assert min(map(shipped().familiarity, words)) >= rival.vocabulary > 0


def test_a_poor_board_asks_less_than_a_rich_one_and_a_dead_one_still_has_three_medals():
    rich, poor, dead = (
        finish(medals_for(BLOGGLE, {}, BLOGGLE.rules.deal_letters({}, letters)))
        for letters in ("perslatgsineters", "abcdefghijklmnop", "x" * 16)
    )
    assert rich.bronze > poor.gold > poor.silver > poor.bronze and dead == (1, 2, 3)


@pytest.mark.parametrize(
    ("medals", "results"),
    [(Medals(10, 20, 30), (9, 10, 29, 30)), (Medals(300, 200, 100), (0, 300, 101, 100))],
)
def test_a_medal_goes_to_a_result_as_good_as_its_rivals(medals, results):
    assert [*map(medals.won_by, results)] == [*Medal] and medals.share_of_gold(results[-1]) == 1


def test_a_game_keeps_its_medals_and_a_top_ten_can_be_ordered_by_the_share_of_gold(arcade):
    for number, points, gold in ((1, 40, 100), (2, 30, 30)):
        arcade.stores.sessions.save_medals(finished(arcade, number, points).id, Medals(10, 20, gold))
    finished(arcade, 3, 1)
    finish(arcade.records.set_missing_medals(BLOGGLE, {}))
    by_score, by_share = (arcade.records.top_ten(BLOGGLE, {}, by_share) for by_share in (False, True))
    assert [each.board for each in by_score + by_share] == [1, 2, 3, 2, 1, 3]
    assert [each.medals.won_by(each.value) for each in by_share] == [Medal.GOLD, Medal.SILVER, Medal.NONE]
