"""Lessons, the demo, and several players on one machine."""

from contextlib import closing

import pytest

from game.core.player.preferences import REDUCED_MOTION
from game.modes.cubes import BLOGGLE
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.scenes.menus.menu import Menu
from game.scenes.menus.setup import Setup
from game.scenes.play.demo import Demo
from game.scenes.play.lesson import Lesson
from game.storage.export import played_words
from game.storage.tables.journal import Order
from tests.support.driver import Driver
from tests.support.hands import Mouse


@pytest.fixture
def driver(folder):
    with closing(Driver(folder, skips_lessons=False)) as driver:
        yield driver


class AtTheLesson:
    """A hand moves the cursor that its driver names. In a lesson that is the one on the board."""

    def __init__(self, driver):
        self._driver = driver

    def __getattr__(self, name):
        return self._driver.screen.hud.controls if name == "cursor_group" else getattr(self._driver, name)


def test_each_device_can_take_each_lesson_which_comes_once_and_records_nothing(driver, hand, game):
    hand.choose(game.title)
    lesson, hand.driver = driver.screen, AtTheLesson(driver)
    for number, exercise in enumerate(lesson.exercises):
        driver.wait(1)
        assert lesson.number == number and exercise.heading in driver.text_shown()
        hand.play(exercise.answer)
        assert "Well done!" in driver.text_shown()
        driver.wait(1.5)
    hand.driver = driver
    assert isinstance(driver.screen, Setup)
    assert not driver.arcade.dealer.unfinished(game) and not [
        *played_words(driver.arcade.stores.database.connection)
    ]
    hand.back()
    hand.choose(game.title)
    assert isinstance(driver.screen, Setup)


def test_a_lesson_can_be_skipped_and_played_again(driver, hand):
    hand.choose(SWAP.title)
    hand.choose("Skip") if isinstance(hand, Mouse) else hand.pause()
    hand.choose("How to play", "Play the lesson")
    assert isinstance(driver.screen, Lesson)


def test_the_title_does_not_hold_up_input(driver, keyboard):
    assert driver.app.stage.timeline.now < 0.1
    keyboard.confirm()
    assert isinstance(driver.screen, Lesson)


def test_left_alone_the_menu_shows_bots_scoring_in_each_game_until_any_input(driver, keyboard):
    driver.wait(44)
    assert isinstance(driver.screen, Menu)
    scored = set()
    for _ in range(5 * 23 * 2):
        driver.wait(0.5)
        if isinstance(driver.screen, Demo) and driver.screen.match.session.score:
            scored.add(driver.screen.match.session.game)
    assert scored == {*driver.arcade.games} and isinstance(driver.screen, Demo)
    keyboard.type("x")
    assert isinstance(driver.screen, Menu) and not [*played_words(driver.arcade.stores.database.connection)]


def test_with_reduced_motion_no_demo_plays(driver):
    driver.app.change(REDUCED_MOTION, True)
    driver.wait(60)
    assert isinstance(driver.screen, Menu)


def test_each_player_has_their_own_words_and_unfinished_games(driver, hand):
    hand.choose("Player")
    hand.enter("A")
    session = driver.start(PROLIXITY).session
    hand.play(driver.bot_attempt())
    hand.pause()
    hand.choose("Menu", "A", "New player", "Type a name")
    hand.enter("B")
    hand.choose("Play as B")
    arcade = driver.arcade
    assert arcade.roster.player == "B" and not arcade.dealer.unfinished(PROLIXITY)
    assert next(
        arcade.stores.journal.entries("B", Order.NEWEST), None
    ) is None and arcade.stores.players.needs_lesson("B", BLOGGLE)
    hand.choose("B")
    hand.pick_row(driver.screen.names, 1)
    driver.restart()
    assert [each.state for each in driver.arcade.dealer.unfinished(PROLIXITY)] == [session.state]
    assert next(driver.arcade.stores.journal.entries("A", Order.NEWEST), None).points == session.score
