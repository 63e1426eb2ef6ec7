from dataclasses import replace
from hashlib import sha256
from itertools import pairwise

import pytest

from game.arcade.play.rival_play import play_out
from game.core.jobs import finish
from game.core.parts.rivals import OWL, RIVALS
from game.modes.growing import GROWING
from game.modes.growing.options import BRISK, QUICK
from game.modes.growing.rival import PATIENCE
from game.modes.growing.rules import Carry, Seedling, Skip, Sprouted, missing_letters
from game.modes.growing.screen.screens import SCREENS
from lexicon import shipped
from lexicon.language import language
from tests.modes.growing.test_growing import RULES, garden

OPTIONS = {BRISK.key: True}


def brisk(*rows, **changes):
    return garden(*rows, is_brisk=True, base_sprouts=3, **changes)


def test_a_new_player_gets_it_and_one_level_stays_classic(arcade):
    assert arcade.settings.options_for(GROWING) == OPTIONS
    assert RULES.deal({**OPTIONS, QUICK.key: True}, 1) == RULES.deal({QUICK.key: True}, 1)


def test_its_deals_are_frozen():
    state = RULES.deal(OPTIONS, 1)
    assert (
        sha256(repr((state.listed, state.plot, state.seedlings)).encode()).hexdigest()[:12] == "42dd4a9087b7"
    )


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_bot_never_has_to_skip_and_wins_with_the_fifth_level(number):
    state, turns = RULES.deal(OPTIONS, number), 0
    while not RULES.is_over(state):
        assert all(state.plot[each.cell] == "." for each in state.seedlings) and len(state.seedlings) == 3
        attempt = finish(GROWING.bot(state, shipped()))
        assert attempt != Skip()
        state, turns = RULES.apply(state, attempt)[0], turns + 1
    assert state.is_won and state.level == 5 and turns < 130


def test_letters_sprout_until_a_word_can_be_spelt():
    state, events = RULES.apply(brisk("ca.t", seedlings=(Seedling(50, "x"),)), Carry(3, 2))
    assert events[1] == Sprouted(50) and len(events) > 2
    assert any(not missing_letters(word, state.plot) for word in state.remaining)


def test_the_seedlings_shown_are_what_sprouts():
    before = RULES.deal(OPTIONS, 1)
    after, _ = RULES.apply(before, Skip())
    grown = [Seedling(cell, letter) for cell, letter in enumerate(after.plot) if letter != before.plot[cell]]
    assert grown == [*before.seedlings]


def test_a_seedling_changes_places_with_a_letter_so_a_crowded_plot_still_fills():
    state, _ = RULES.apply(brisk("x" * 143, seedlings=(Seedling(143, "z"),)), Carry(0, 143))
    assert state.plot[0] == "z" and RULES.is_over(state) and not state.is_won


def test_the_last_word_wins_by_any_device_after_a_kill(driver, hand):
    opening = brisk("ca.t", level=5, seedlings=(Seedling(50, "x"),))
    opening = replace(opening, listed=("bee", "cat", "cow", "dog", "hen", "owl"), remaining=("cat",))
    driver.app.play(driver.arcade.dealer.choose(GROWING, OPTIONS, 1, opening))
    driver.wait(1)
    hand.play(Carry(3, 30))
    left = driver.session.state
    driver.restart()
    driver.app.play(*driver.arcade.dealer.unfinished(GROWING))
    driver.wait(1)
    assert driver.session.state == left and "1 word to win" in driver.text_shown()
    type(hand)(driver).play(Carry(30, 2))
    driver.wait(4)
    assert "You win!" in driver.text_shown()


def test_a_crowded_plot_warns_of_the_turns_left(driver):
    opening = replace(RULES.deal(OPTIONS, 1), plot="." * 10 + "x" * 134, seedlings=())
    driver.app.play(driver.arcade.dealer.choose(GROWING, OPTIONS, 1, opening))
    driver.wait(1)
    assert "The plot is full in 4 turns" in driver.text_shown()


def test_each_exercise_names_the_word_that_its_answer_scores():
    for exercise in SCREENS.exercises(language("en")):
        _, events = RULES.apply(exercise.state, exercise.answer)
        assert [each.word for each in events if hasattr(each, "word")] == [exercise.word]


@pytest.mark.parametrize("options", [OPTIONS, GROWING.daily_options], ids=str)
def test_each_rival_outscores_the_one_below(options):
    openings = [RULES.deal(options, number) for number in range(1, 6)]
    totals = [
        sum(finish(play_out(rival, GROWING, options, each)).score for each in openings) for rival in RIVALS
    ]
    assert all(worse < better for worse, better in pairwise(totals))


def test_a_rival_stops_in_the_endless_game():
    session = finish(play_out(OWL, GROWING, {}, RULES.deal({}, 1)))
    assert session.state.stopped and session.turn == PATIENCE + 1
