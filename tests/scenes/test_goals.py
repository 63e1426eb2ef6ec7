"""The next medal in play, the countdown, and results in proportion."""

from unittest.mock import patch

import pytest

from game.core.medals import Medal, Medals
from game.core.practice import Practice
from game.engine.input import clipboard
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.modes.prolixity import PROLIXITY
from game.scenes.results.screen import ResultsScreen
from game.ui.effects import Effects
from game.ui.widgets.widget import Target
from tests.arcade.test_arcade import finished
from tests.modes.test_every_game import bot_plays


def score(screen, points):
    screen.match.play(screen.match.seats[0], Word(f"{'a' * points}xx"[:9], (0, 1, 2), points))


def test_every_game_shows_its_next_medal(driver, game):
    session = driver.start(game, number=48213, options=game.daily_options).session
    assert f"Bronze at {session.medals.bronze:,}" in driver.text_shown()
    driver.restart()
    assert driver.arcade.dealer.unfinished(game)[0].medals == session.medals


def test_passing_a_medal_is_a_moment_and_the_next_one_shows(driver):
    screen = driver.start(BLOGGLE, number=48213)
    score(screen, screen.session.medals.bronze)
    driver.wait()
    assert "Bronze! Level with The Rabbit" in driver.text_shown()
    assert f"Silver at {screen.session.medals.silver}" in driver.text_shown()
    score(screen, screen.session.medals.silver + 1)
    driver.wait()
    assert "Silver! The Bear is beaten" in driver.text_shown()


@pytest.mark.parametrize(("points", "medal", "confetti"), [(2, 0, 0), (10, 1, 0), (30, 3, 1)])
def test_celebration_is_in_proportion(driver, points, medal, confetti):
    screen = driver.start(BLOGGLE, number=48213)
    screen.session.medals = Medals(10, 20, 30)
    score(screen, points)
    with patch.object(Effects, "confetti") as thrown:
        screen.match.stop()
        driver.wait(2)
    assert (screen.session.medal, thrown.call_count) == (Medal(medal), confetti)
    assert "1st in the top ten" in driver.text_shown()


def test_a_clock_starts_and_resumes_after_a_countdown_over_a_hidden_board(driver, keyboard):
    driver.app.play(session := driver.arcade.dealer.choose_board(BLOGGLE, {}, 5))
    for _ in range(2):
        ticks = session.ticks
        driver.wait(1.2)
        assert driver.screen.countdown.number == 1 and driver.screen.hud.view.is_concealed
        assert session.ticks == ticks
        driver.wait(1)
        assert session.ticks > ticks and not driver.screen.hud.view.is_concealed
        keyboard.pause()
        keyboard.back()
    keyboard.type("e")
    assert not driver.screen.hud.view.is_concealed


def test_presses_meant_for_the_game_never_dismiss_the_results(driver, pad):
    driver.start(BLOGGLE, number=5).match.stop()
    for _ in range(20):
        pad.tap("A", "X", "B")
        driver.wait(0.2)
    assert isinstance(driver.screen, ResultsScreen)
    driver.wait(0.6)
    pad.back()
    assert not isinstance(driver.screen, ResultsScreen)


def test_one_device_alone_orders_a_top_ten_by_the_share_of_gold(driver, hand):
    for number, points, gold in ((111, 40, 100), (222, 30, 30)):
        driver.arcade.stores.sessions.save_medals(
            finished(driver.arcade, number, points).id, Medals(10, 20, gold)
        )
    hand.choose("Top tens")
    assert driver.text_shown().index("40%") < driver.text_shown().index("100%")
    hand.pick(next(Target(each, each.box) for each in driver.screen.widgets if each.id == "order"))
    assert driver.text_shown().index("100%") < driver.text_shown().index("40%")


def test_after_word_25_the_results_the_top_ten_and_share_agree(driver, mouse):
    arcade = driver.arcade
    bot_plays(arcade, session := arcade.dealer.choose_board(PROLIXITY, {}, 5), 27)
    driver.app.play(session)
    driver.wait(1)
    mouse.choose("bulb", "pause", "End game", "End game")
    driver.wait(2)
    [ranked] = arcade.records.top_ten(PROLIXITY, {})
    assert session.practice is not Practice.HINT and ranked.value < session.score
    shown = driver.text_shown()
    assert shown.startswith(f"{ranked.value:,} ") and "1st in the top ten" in shown
    mouse.choose("Share")
    assert f"Prolixity: {ranked.value:,} points. Beat it" in clipboard.get()


def test_a_run_finished_early_says_that_it_is_not_ranked(driver):
    driver.start(PROLIXITY, number=5).match.stop()
    driver.wait(2)
    assert "Not ranked: that takes 25 words" in driver.text_shown()


def test_ending_a_game_from_the_pause_starts_no_countdown(driver, keyboard):
    screen = driver.start(BLOGGLE, number=5)
    keyboard.pause()
    keyboard.choose("End game", "End game")
    assert driver.screen is screen and screen.match.has_result and not screen.countdown.number
