import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.cubes import BLOGGLE, DOUBLE_CLICK, LOGGLE, LOGGLE_RULES, LONG_WORDS, MINUTES, SOUNDS
from game.modes.cubes.rules import SAME_CUBE, TOO_LONG
from game.modes.cubes.screen.gauges import REPEATED_PURPLE, UNKNOWN_RED
from game.modes.cubes.screen.hud import DISPLAY
from game.scenes.results.coach import Coach
from game.scenes.results.summary import SummaryScreen as Summary
from game.scenes.results.top_tens import TopTens
from lexicon import ListLexicon, shipped
from tests.modes.cubes.test_bloggle_screen import cubes, found
from tests.modes.cubes.test_cube_rules import naive_can_spell

LETTERS = "stna perl vigd mchu"
S, T, P, E, V = 0, 1, 4, 5, 8


@pytest.fixture
def screen(driver):
    return driver.start(LOGGLE, letters=LETTERS)


def test_steps_scores_on_four_cubes_in_loggle_and_is_refused_in_bloggle(driver, keyboard):
    for game, score in ((LOGGLE, 4), (BLOGGLE, 0)):
        screen = driver.start(game, letters=LETTERS)
        keyboard.enter("steps")
        assert screen.session.score == score
    assert screen.hud.controls.message == "That cube is already used"


def test_a_cube_does_not_touch_itself():
    assert LOGGLE_RULES.judge(LOGGLE_RULES.deal_letters({}, LETTERS), (S, E, E), shipped()) == SAME_CUBE


def test_points_by_length():
    assert [LOGGLE_RULES.variant.points_for("a" * length) for length in range(3, 11)] == [
        1,
        2,
        4,
        6,
        9,
        12,
        16,
        16,
    ]


def test_nine_letters_need_long_words(driver, keyboard):
    for options, score, message in (
        ({}, 0, TOO_LONG.text),
        ({LONG_WORDS.key: True}, 16, "A rare find: ANTEVERTS"),
    ):
        screen = driver.start(LOGGLE, letters=LETTERS, options=options)
        keyboard.enter("anteverts")
        assert (screen.session.score, screen.hud.controls.message) == (score, message)


def test_the_fifth_word_of_a_length_pays_for_all_of_them(screen, keyboard):
    scores = []
    for word in ("step", "pest", "test", "tent", "set", "pets", "sets"):
        keyboard.enter(word)
        scores.append(screen.session.score)
    assert scores == [2, 4, 6, 8, 9, 11 + 20, 13 + 24]


@settings(max_examples=60)
@given(
    st.text("aeqstu", min_size=16, max_size=16),
    st.sets(st.text("aeqstu", min_size=2, max_size=10), max_size=100),
)
def test_the_solver_agrees_with_a_naive_search(faces, words):
    expected = {word for word in words if 3 <= len(word) <= 8 and naive_can_spell(faces, word, reuse=True)}
    assert set(LOGGLE_RULES.solve(faces, ListLexicon(words, shipped()))) == expected


@pytest.mark.parametrize("milliseconds", [100, 300, 800])
def test_a_double_click_submits_and_adds_no_letter_at_the_speed_set(driver, screen, mouse, milliseconds):
    driver.app.change(DOUBLE_CLICK, milliseconds)
    mouse.click(*cubes(screen, S, T, E, P, S))
    driver.wait(milliseconds / 1000)
    mouse.click(*cubes(screen, S))
    assert (screen.hud.controls.chain.word, found(screen)) == ("steps", [])
    driver.wait(milliseconds / 1000 - 0.05)
    mouse.click(*cubes(screen, S))
    assert (screen.hud.controls.chain.word, found(screen)) == ("", ["steps"])


def test_quick_clicks_on_different_cubes_and_back_are_letters(screen, mouse):
    mouse.click(*cubes(screen, E, V, E))
    assert (screen.hud.controls.chain.word, found(screen)) == ("eve", [])


def test_dragging_back_is_a_reuse(screen, mouse):
    mouse.drag(*cubes(screen, E, V, E))
    assert found(screen) == ["eve"]


def test_a_reused_cube_turns_green(driver, screen, keyboard):
    keyboard.type("steps")
    driver.wait(1)
    reused, once = (
        driver.colour_at(
            (screen.hud.controls.board.cells[cube].x + 12, screen.hud.controls.board.cells[cube].y + 60)
        )
        for cube in (S, T)
    )
    assert reused.g > reused.b + 50 and once.b > once.g


def test_the_display_turns_red_or_light_purple(driver, screen, keyboard):
    for word, colour in (("tpe", UNKNOWN_RED), ("set\nset", REPEATED_PURPLE)):
        keyboard.enter(word)
        assert driver.colour_at((DISPLAY.x + 24, DISPLAY.y + 12)) == pygame.Color(colour)


def test_three_ways_to_clear(screen, mouse, keyboard):
    for clear in (
        lambda: mouse.choose("Clear"),
        lambda: mouse.click(DISPLAY.centre),
        lambda: keyboard.type("\b"),
        lambda: keyboard.tap(pygame.K_DELETE),
    ):
        mouse.click(*cubes(screen, S, T, E))
        assert screen.hud.controls.chain.word == "ste"
        clear()
        assert screen.hud.controls.chain.word == ""


def test_backspace_takes_back_one_letter_of_a_typed_word(screen, keyboard):
    keyboard.type("step\b")
    assert screen.hud.controls.chain.word == "ste"


def test_the_setup_screen_sets_the_clock_and_each_length_has_its_own_top_ten(driver, hand):
    hand.choose("Loggle", "Long words", "New game")
    driver.app.change(MINUTES, 5)
    assert driver.session.seconds_left == 120 and driver.session.state.longest is None
    hand.play(driver.bot_attempt())
    driver.wait(125)
    assert driver.arcade.stores.scores.top_ten(LOGGLE, {}) == []
    assert driver.arcade.stores.scores.tables(LOGGLE) == [{LONG_WORDS.key: True}]
    hand.choose("New game")
    assert driver.session.seconds_left == 300


def test_game_sounds_off_silences_loggle_alone(driver, mouse):
    mouse.choose("Loggle", "Game sounds", "New game")
    assert not driver.app.settings[SOUNDS] and driver.app.stage.audio.effects_volume == 0
    mouse.pause()
    mouse.choose("Menu")
    assert driver.app.stage.audio.effects_volume > 0


def test_the_ways_between_summary_board_and_top_ten(driver, hand, screen):
    driver.wait(125)
    visited = [type(driver.screen)]
    for label in ("See the missed words", "Summary", "Top ten", "Summary", "Top ten", "New game"):
        hand.choose(label)
        visited.append(type(driver.screen))
    assert visited == [Summary, Coach, Summary, TopTens, Summary, TopTens, type(screen)]
