"""Letter Swap's rival."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.arcade.play.rival_play import medals_for, play_out
from game.core.jobs import finish
from game.core.parts.rivals import FOX, FROG, OWL, RABBIT
from game.core.rules import Refusal
from game.core.words.patterns import PatternIndex
from game.modes.swap import SWAP
from game.modes.swap.board import State
from game.modes.swap.rules import CLAIMS, JUDGE, QUICK, VARIANT, Claim, Play
from lexicon import ListLexicon, shipped
from tools.balance.ladder import climb
from tools.balance.swap import blind_score

RULES = SWAP.rules
FIFTEEN = {QUICK.key: True}
ALL_RED = {VARIANT.key: "all_red"}


def played(rival, state, lexicon=None):
    """The state in which it stops, and every word that it was paid for."""
    lexicon, words = lexicon or shipped(), []
    player = SWAP.rival(rival, lexicon, Random(1))
    while not RULES.is_over(state) and (found := finish(player.next_move(state))):
        move = RULES.judge(state, found.attempt, lexicon)
        assert not isinstance(move, Refusal)
        state, _ = RULES.apply(state, move)
        words += [word.text for word in state.last.words]
    return state, words


@pytest.mark.parametrize("option", [CLAIMS, JUDGE])
def test_it_claims_only_words_that_it_knows_and_never_misses(option):
    for rival in (FROG, FOX):
        state, words = played(rival, RULES.deal(FIFTEEN | {option.key: True}, 7))
        assert state.turns == 15 and state.misses == 0 and state.last.words
        assert len(words) >= 15 and min(map(shipped().familiarity, words)) >= rival.vocabulary


def test_it_leaves_the_words_of_someone_elses_move():
    state = State("cat".ljust(100, "v"), False, False, player_claims=True)
    state, _ = RULES.apply(state, RULES.judge(state, Play((0, 0)), shipped()))
    assert not isinstance(finish(SWAP.rival(OWL, shipped(), Random(1)).next_move(state)).attempt, Claim)


@pytest.mark.parametrize("is_all_red", [False, True])
def test_it_gives_up_rather_than_play_a_hidden_word(is_all_red):
    lexicon = ListLexicon(["shit", "cat"], shipped())
    state = State("shit".ljust(50, "v") + "cat".ljust(50, "v"), is_all_red, False, player_claims=True)
    assert set(played(OWL, state, lexicon)[1]) == {"cat"}


def test_it_makes_no_move_for_a_word_that_it_does_not_know():
    lexicon, state = ListLexicon(["yew"], shipped()), State("yew".ljust(100, "v"), False, False)
    assert OWL.vocabulary <= lexicon.familiarity("yew") < FROG.vocabulary
    assert played(FROG, state, lexicon)[0] == state


@pytest.mark.parametrize("options", [{}, FIFTEEN])
def test_bronze_is_beyond_marking_blindly_and_gold_is_well_beyond_bronze(options):
    opening = RULES.deal(options, 652009767)
    medals = finish(medals_for(SWAP, options, opening))
    assert blind_score(opening, 0) < blind_score(opening, 2) < medals.bronze < 0.9 * medals.gold


def test_in_fifteen_moves_each_rival_makes_more_than_the_one_below():
    totals = [sum(game.result for game in games) for games in climb(SWAP, FIFTEEN, 4).games.values()]
    assert all(worse < better for worse, better in pairwise(totals))


@pytest.mark.parametrize("more", [{}, {CLAIMS.key: True}, {JUDGE.key: True}])
def test_it_finishes_all_red_in_a_time_that_suits_its_skill(more):
    opening = RULES.deal(ALL_RED | more, 3)
    rabbit, fox = (finish(play_out(rival, SWAP, ALL_RED | more, opening)) for rival in (RABBIT, FOX))
    assert 6 * 60 < fox.result < 11 * 60 and 2 * fox.result < rabbit.result < 30 * 60


def test_a_board_that_cannot_be_won_still_has_sensible_times():
    opening = RULES.deal(ALL_RED, 3)
    opening = replace(opening, letters=opening.letters[:60] + "v" * 40)
    assert finish(play_out(FOX, SWAP, ALL_RED, opening)).result == 0
    medals = finish(medals_for(SWAP, ALL_RED, opening))
    assert 4 * 60 < medals.gold < medals.silver - 60 < medals.bronze - 120 < 30 * 60


def test_a_pattern_finds_every_fitting_word_that_may_be_shown_even_after_an_abandoned_start():
    index = PatternIndex(ListLexicon(["cat", "cot", "cats", "dog", "shit", "ship", "zoo"], shipped()))
    next(index.fill())
    finish(index.fill())
    found = [sorted(index.fitting(pattern)) for pattern in ("c?t", "shi?", "?o?", "x??")]
    assert found == [["cat", "cot"], ["ship"], ["cot", "dog", "zoo"], []]
