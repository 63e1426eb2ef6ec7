"""More ways to play the cubes."""

import pytest

from game.modes.cubes import BLOGGLE, LOGGLE
from game.scenes.results.screen import ResultsScreen

LETTERS = "stew qina herm dzol"


@pytest.mark.parametrize(
    ("game", "faces"), [(BLOGGLE, "reidelfhhseamsmeoqdndoioe"), (LOGGLE, "hnirlsniegtmbuceyondataet")]
)
def test_5x5_deals_are_pinned(game, faces):
    assert game.rules.deal({f"{game.id}.size": 5}, 48213).faces == faces


def test_one_device_alone_sets_up_a_5x5_game_with_no_clock_and_finishes_it(driver, hand):
    hand.choose("Loggle", "Board", "Clock", "New game")
    session = driver.session
    driver.wait(400)
    hand.play(driver.bot_attempt())
    hand.choose("End game", "End game")
    driver.wait(2)
    assert isinstance(driver.screen, ResultsScreen) and len(session.state.faces) == 25
    assert driver.arcade.stores.scores.tables(LOGGLE) == [{"loggle.size": 5, "loggle.clock": "none"}]


def test_a_minimum_length_of_four(driver, keyboard):
    screen = driver.start(BLOGGLE, letters=LETTERS, options={"bloggle.shortest": 4})
    keyboard.enter("ten")
    assert screen.hud.controls.message == "Too short"
    keyboard.enter("quit")
    assert screen.session.score == 1


def test_a_race_starts_at_30_seconds_and_gains_one_for_each_letter(driver, keyboard):
    session = driver.start(BLOGGLE, letters=LETTERS, options={"bloggle.clock": "race"}).session
    assert session.seconds_left == 30
    keyboard.enter("squint")
    driver.wait(35)
    assert not session.is_over
    driver.wait(1)
    assert session.is_over
