"""Holding Pick and steering. The board is STEW / QuINA / HERM / DZOL, and the cursor starts on S."""

import pygame
import pytest

from game.modes.cubes import BLOGGLE, LOGGLE
from tests.modes.cubes.test_bloggle_screen import found

LETTERS = "stew qina herm dzol"
A_MOMENT = 0.15


@pytest.fixture
def screen(driver):
    return driver.start(BLOGGLE, letters=LETTERS)


def steer(pad, *strokes):
    """The second half of a diagonal comes three frames late."""
    for stroke in strokes:
        for is_down in (True, False):
            for name in stroke.split():
                pad.hold(f"DPAD_{name}", is_down)
                pad.driver.wait(2 / 60)
        pad.driver.wait(A_MOMENT)


def push(pad, *positions):
    for position in positions:
        pad.tilt(*position)


def word(screen):
    return screen.hud.controls.chain.word


@pytest.mark.parametrize("diagonal", ["UP LEFT", "LEFT UP"])
def test_letting_go_submits_and_a_diagonal_catches_nothing_between(screen, pad, diagonal):
    pad.hold("A")
    steer(pad, "DOWN", "RIGHT", "RIGHT", diagonal)
    assert (word(screen), found(screen)) == ("squint", [])
    pad.hold("A", False)
    assert found(screen) == ["squint"]


def test_space_and_the_arrows_trace_however_fast(driver, screen, keyboard):
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    for _ in range(3):
        keyboard.step(1, 0)
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    driver.wait()
    assert found(screen) == ["stew"]


@pytest.mark.parametrize("rest", [0, 1])
def test_a_crooked_push_of_the_stick_is_one_diagonal_however_long_it_lasts(driver, screen, pad, rest):
    pad.hold("A")
    push(pad, (0.55, 0.1), (0.7, 0.4), (0.7, 0.7))
    driver.wait(rest)
    push(pad, (0.1, 0.6), (0, 0))
    driver.wait(A_MOMENT)
    assert word(screen) == "si"


def test_rolling_the_stick_round_the_rim_goes_on(driver, screen, pad):
    pad.hold("A")
    for position in ((0, 1), (0.45, 0.89), (0.7, 0.7), (1, 0)):
        push(pad, position)
        driver.wait(0 if position == (0.7, 0.7) else A_MOMENT)
    assert word(screen) == "squi"


def test_a_stick_still_leaning_from_the_last_move_adds_nothing(driver, screen, pad):
    push(pad, (1, 0))
    pad.hold("A")
    push(pad, (0.95, 0.05))
    driver.wait(A_MOMENT)
    assert word(screen) == "t"


def test_the_chain_stops_at_the_edge_and_at_a_used_cube(screen, pad):
    pad.hold("A")
    steer(pad, "UP", "LEFT", "RIGHT", "DOWN", "UP LEFT", "RIGHT")
    assert word(screen) == "stin"


@pytest.mark.parametrize(("game", "left"), [(BLOGGLE, "st"), (LOGGLE, "stet")])
def test_steering_back_is_as_dragging_back(driver, pad, game, left):
    screen = driver.start(game, letters=LETTERS)
    pad.hold("A")
    steer(pad, "RIGHT", "RIGHT", "LEFT")
    assert word(screen) == left


def test_one_stroke_submits_nothing_and_the_trace_can_be_taken_up_again(screen, pad):
    pad.hold("A")
    steer(pad, "DOWN")
    pad.hold("A", False)
    assert (word(screen), screen.hud.controls.chain.refusal) == ("squ", None)
    pad.hold("A")
    steer(pad, "RIGHT", "UP")
    pad.hold("A", False)
    assert found(screen) == ["squit"]


def test_a_pause_lets_go_without_submitting(screen, pad):
    pad.hold("A")
    steer(pad, "RIGHT", "RIGHT", "RIGHT")
    pad.pause()
    pad.back()
    pad.hold("A", False)
    assert (word(screen), found(screen)) == ("stew", [])
