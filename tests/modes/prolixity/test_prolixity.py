from collections import Counter
from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.jobs import finish
from game.core.parts.coaching import Review
from game.core.rng import Rng
from game.core.rules import NOT_A_WORD, TOO_SHORT, Played
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import (
    CHEAP_BELOW,
    ONE_REDRAW,
    LevelReached,
    Redraw,
    Spell,
    level_start,
    refilled,
    slots_for,
)
from lexicon import ListLexicon, shipped
from lexicon.language import language
from tests.modes.test_every_game import bot_plays

RULES = PROLIXITY.rules
RACK = "rexaembpst"
OPENING = RULES.deal_letters({}, RACK)


def after(state, attempt):
    return RULES.apply(state, RULES.judge(state, attempt, shipped()))


def spell(word):
    return Spell(slots_for(word, RACK))


def test_exempt_scores_138_and_the_unused_tiles_stay():
    state, _ = after(OPENING, spell("exempt"))
    assert state.total == 138
    assert [state.rack[slot] for slot in (0, 3, 6, 8)] == [*"rabs"] and len(state.rack) == 10


def test_refusals():
    assert RULES.judge(OPENING, spell("be"), shipped()) == TOO_SHORT
    assert RULES.judge(OPENING, spell("xrb"), shipped()) == NOT_A_WORD
    assert "not on the rack" in RULES.judge(OPENING, Spell((6, 1, 1)), shipped()).reason


def test_leaving_level_n_takes_100_plus_150n():
    assert [level_start(level) for level in range(1, 6)] == [0, 250, 650, 1200, 1900]
    assert after(replace(OPENING, total=111), spell("exempt"))[0].level == 1
    assert LevelReached(2) in after(replace(OPENING, total=112), spell("exempt"))[1]


def test_redraw_costs_five_percent_rounded_down_and_never_a_level():
    state, _ = after(replace(OPENING, total=259, level=2), Redraw())
    assert (state.total, state.level) == (247, 2) and state.rack != RACK


def test_redraw_is_free_when_the_rack_spells_nothing():
    assert after(replace(OPENING, rack="qqqqqvvvvv", total=500), Redraw())[0].total == 500


def test_cheap_redraws_come_one_to_a_word_until_the_run_is_ranked():
    redrawn = replace(after(OPENING, Redraw())[0], rack=RACK)
    for total in (0, 19, CHEAP_BELOW - 1):
        assert RULES.judge(replace(redrawn, total=total), Redraw(), shipped()) == ONE_REDRAW
    for state in (
        after(redrawn, spell("bat"))[0],
        replace(redrawn, total=CHEAP_BELOW),
        replace(redrawn, total=300, ranked_total=300),
    ):
        assert RULES.judge(state, Redraw(), shipped()).cost == state.total // 20


@pytest.mark.parametrize(("words", "cost"), [([], 0), (["apres"], 5)])
def test_a_rack_with_no_common_word_is_never_a_trap(words, cost):
    state = replace(OPENING, total=100, has_redrawn=True)
    assert RULES.judge(state, Redraw(), ListLexicon(words, shipped())).cost == cost


def test_a_redraw_from_an_older_save_replays_to_the_state_that_was_saved():
    assert not RULES.apply(OPENING, Redraw(0))[0].has_redrawn


def coached(rack, word, lexicon):
    before = RULES.deal_letters({}, rack)
    move = RULES.judge(before, Spell(slots_for(word, before.rack)), lexicon)
    played = Played(before, move, *RULES.apply(before, move))
    finish(PROLIXITY.coach(review := Review(), played.after, iter([played]), lexicon))
    return review.tabs


def test_the_coach_shows_the_best_common_word_and_the_best_of_all():
    common, every, _ = coached("cpuaeifupb", "cap", shipped())
    assert "COMMON" in common.caption
    assert (common.notes[0].aside, every.notes[0].aside) == ("BICEP", "BIFACE")


@pytest.mark.parametrize("impolite", ["shit", "sex"])
def test_the_best_of_all_is_never_hidden_or_delicate(impolite):
    _, every, _ = coached("shitex", "sit", ListLexicon([impolite, "sit"], shipped()))
    assert every.notes[0].is_ticked


@given(st.text("aeiotnsq.", min_size=10, max_size=10), st.integers(0, 2**64 - 1))
def test_draws_keep_three_to_six_vowels_as_far_as_the_kept_tiles_allow(kept, seed):
    before, rack = sum(letter in "aeiou" for letter in kept), refilled(kept, Rng(seed), language("en"))
    assert min(3, before + kept.count(".")) <= sum(letter in "aeiou" for letter in rack) <= max(6, before)
    assert Counter(refilled(kept[::-1], Rng(seed), language("en"))) == Counter(rack)


@given(
    st.text("aest", min_size=3, max_size=10), st.sets(st.text("aestx", min_size=2, max_size=11), max_size=100)
)
def test_the_solver_agrees_with_a_naive_search(rack, words):
    expected = {word for word in words if len(word) >= 3 and Counter(word) <= Counter(rack)}
    assert set(RULES.solve(rack, ListLexicon(words, shipped()))) == expected


def test_the_total_after_25_words_is_ranked_and_the_run_goes_on(driver, mouse):
    session = driver.arcade.dealer.choose_board(PROLIXITY, {}, 1)
    while session.state.words < 24:
        bot_plays(driver.arcade, session, 1)
    assert driver.arcade.stores.scores.top_ten(PROLIXITY, {}) == []
    driver.app.play(session)
    driver.wait()
    mouse.play(driver.bot_attempt())
    ranked = session.score
    driver.wait(2)
    assert f"Ranked total {ranked:,} · Now for fun" in driver.text_shown()
    mouse.play(driver.bot_attempt())
    driver.wait(2)
    assert driver.screen.session is session and session.score > ranked
    assert [score.value for score in driver.arcade.stores.scores.top_ten(PROLIXITY, {})] == [ranked]


@pytest.fixture
def screen(driver):
    return driver.start(PROLIXITY, letters=RACK)


def slot(screen, index, dx=0, dy=0):
    return screen.hud.controls.rack.cells[index].moved(dx, dy).centre


def test_dragging_one_tile_onto_another_swaps_them_for_good(driver, screen, mouse):
    mouse.drag(slot(screen, 0), slot(screen, 2), slot(screen, 4))
    assert (screen.match.state.rack, screen.hud.controls.word_in_hand) == ("eexarmbpst", "")
    driver.restart()
    mouse.choose("Prolixity")
    assert [tile.letter for tile in driver.screen.hud.controls.tiles] == [*"eexarmbpst"]


def test_the_tile_follows_the_pointer_and_the_one_beneath_gives_way(driver, screen, mouse):
    gold = driver.colour_at(slot(screen, 2, -30))
    mouse.down(slot(screen, 0, 10, 10))
    mouse.move(slot(screen, 2, 10, 20))
    assert screen.hud.controls.rack.dragged_to == pytest.approx(slot(screen, 2, 0, 10), abs=2)
    driver.picture()
    driver.wait(0.5)
    assert driver.colour_at(slot(screen, 0, -30)) == gold and screen.match.state.rack == RACK


def test_a_drop_on_the_play_area_plays_the_tile_and_one_on_the_rack_takes_it_back(screen, mouse):
    for index, at in ((6, (490, 200)), (3, (80, 350)), (9, (900, 140))):
        mouse.drag(slot(screen, index), at)
    assert screen.hud.controls.word_in_hand == "bat"
    mouse.drag(screen.hud.controls.word.cells[1].centre, slot(screen, 0))
    assert (screen.hud.controls.word_in_hand, screen.match.state.rack) == ("bt", RACK)


def test_only_a_word_shows_a_total(driver, screen, keyboard):
    keyboard.type("exemp")
    assert "22 × 5" in driver.text_shown() and "110" not in driver.text_shown()
    keyboard.type("t")
    assert "23 × 6 =  138" in driver.text_shown()


def test_the_button_and_the_refusal_explain_the_limit_and_a_kill_does_not_lift_it(driver, screen, mouse):
    mouse.choose("Redraw, free")
    rack = screen.match.state.rack
    driver.restart()
    mouse.choose("Prolixity", "Redraw after a word")
    assert driver.session.state.rack == rack
    assert "Under 400 points, play a word between redraws" in driver.text_shown()


def test_a_drop_elsewhere_springs_back(screen, mouse):
    mouse.drag(slot(screen, 0), slot(screen, 3), (1100, 60))
    assert (screen.match.state.rack, screen.hud.controls.word_in_hand, screen.hud.controls.rack.lifted) == (
        RACK,
        "",
        None,
    )


def test_a_shaky_tap_is_still_a_tap_even_across_the_edge_of_the_tile(screen, mouse):
    mouse.drag(slot(screen, 0, 34), slot(screen, 0, 52, 6))
    assert (screen.match.state.rack, screen.hud.controls.word_in_hand) == (RACK, "r")


def test_played_tiles_can_be_reordered_and_taken_back(screen, mouse):
    mouse.click(*(slot(screen, index) for index in (9, 3, 6)))
    mouse.drag(screen.hud.controls.word.cells[0].centre, screen.hud.controls.word.cells[2].centre)
    assert screen.hud.controls.word_in_hand == "bat"
    mouse.click(screen.hud.controls.word.cells[1].centre)
    assert screen.hud.controls.word_in_hand == "bt"
    mouse.choose("Clear")
    assert screen.hud.controls.word_in_hand == ""


def test_typing_plays_tiles_and_shift_arrows_swap(screen, keyboard):
    keyboard.step(1, 0, pygame.KMOD_LSHIFT)
    keyboard.step(1, 0, pygame.KMOD_LSHIFT)
    assert screen.match.state.rack == "exraembpst"
    keyboard.enter("exempts\b")
    assert screen.session.score == 138


def test_a_word_typed_with_a_missing_letter_does_not_play_as_a_shorter_one(screen, keyboard):
    keyboard.enter("beard")
    assert (screen.session.score, screen.hud.controls.message) == (0, "No D on the rack")


def test_a_pad_lifts_swaps_and_puts_back(screen, pad):
    pad.tap("Y", "DPAD_LEFT", "A", "Y", "DPAD_LEFT", "B")
    assert (screen.match.state.rack, screen.hud.controls.word_in_hand) == ("texaembpsr", "")


def test_shuffle_is_free_and_keeps_the_word_and_redraw_shows_its_price(driver, screen, keyboard, mouse):
    keyboard.enter("exempt")
    keyboard.type("bar")
    rack = screen.match.state.rack
    mouse.choose("Shuffle")
    assert (
        sorted(screen.match.state.rack) == sorted(rack)
        and screen.hud.controls.word_in_hand == "bar"
        and screen.session.score == 138
    )
    mouse.choose("Redraw −6")
    assert (screen.session.score, screen.hud.controls.word_in_hand) == (132, "")


def test_the_record_scrolls_back_through_earlier_runs(driver, mouse):
    earlier = driver.arcade.dealer.choose_board(PROLIXITY, {}, 1)
    bot_plays(driver.arcade, earlier, 130)
    words = driver.arcade.stores.sessions.words(earlier)
    record = driver.start(PROLIXITY).hud.record
    for _ in range(50):
        driver.post(pygame.MOUSEWHEEL, y=-1)
        driver.loop.frame()
    assert [(row.word, row.figure) for row in record.items] == [
        (each.word, str(each.points)) for each in words[::-1]
    ]
    assert record.top == len(words) - 7
