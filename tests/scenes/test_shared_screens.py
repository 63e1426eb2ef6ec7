import pygame
import pytest

from game.core.player.preferences import MUSIC_VOLUME, UPRIGHT
from game.core.practice import Practice
from game.modes.cubes import BLOGGLE
from game.scenes.dialogs.how_to_play import HowToPlay
from game.scenes.dialogs.text_entry import NumberEntry
from game.scenes.menus.menu import Menu
from game.scenes.results.score_table import ScoreTable
from game.ui.widgets.widget import Target
from tests.arcade.test_arcade import finished


@pytest.mark.parametrize("label", ["BLoggle", "Player", "Top tens", "Settings", "English"])
def test_back_leads_out_of_every_screen_on_the_menu(driver, hand, label):
    hand.choose(label)
    assert not isinstance(driver.screen, Menu)
    for _ in range(len("Player") + 1):  # in the name entry, Back erases first
        if not isinstance(driver.screen, Menu):
            hand.back()
    assert isinstance(driver.screen, Menu) and driver.app.settings.name == "Player"


def test_settings_change_and_are_kept(driver, hand):
    hand.choose("Settings", "Music", "Sight", "Upright letters", "Done")
    driver.restart()
    assert driver.app.settings[UPRIGHT] and driver.app.settings[MUSIC_VOLUME] != MUSIC_VOLUME.default


def test_choosing_a_top_ten_row_races_that_game(driver, hand):
    finished(driver.arcade, 111, 9)
    finished(driver.arcade, 222, 4)
    hand.choose("Top tens")
    table = next(each for each in driver.screen.cursor_group.widgets if isinstance(each, ScoreTable))
    hand.pick(Target(table, table.row_box(1)))
    hand.choose("Race the ghost")
    assert (driver.session.number, driver.session.practice) == (222, Practice.SEEN)
    assert driver.session.ghost.result == 4


def test_a_name_has_ten_characters_in_any_script(driver, keyboard):
    keyboard.choose("Player")
    keyboard.enter(" Zoë Ωx\b😀45678")
    driver.picture()
    assert driver.app.settings.name == "Zoë Ω😀4567"


@pytest.mark.parametrize("typed", ["", "0", "x"])
def test_a_board_number_must_be_in_range(driver, keyboard, typed):
    keyboard.choose("BLoggle", "Board number")
    keyboard.enter(typed)
    assert isinstance(driver.screen, NumberEntry)
    keyboard.enter("\b9999999999")
    assert driver.session.number == 999_999_999


def test_a_score_is_saved_even_if_the_name_is_never_entered(driver, mouse):
    driver.start(BLOGGLE)
    mouse.play(driver.bot_attempt())
    mouse.pause()
    mouse.choose("End game", "End game")
    driver.restart()
    assert [score.name for score in driver.arcade.stores.scores.top_ten(BLOGGLE, {})] == ["Player"]


def test_how_to_play_is_one_press_away(driver, keyboard, pad):
    for press in (lambda: keyboard.tap(pygame.K_F1), lambda: pad.tap("BACK")):
        driver.start(BLOGGLE)
        press()
        assert isinstance(driver.screen, HowToPlay)


def test_the_credits_show_the_ukacd_notice_first_and_whole(driver, keyboard):
    keyboard.choose("Settings", "Credits")
    assert any("J Ross Beresford" in line for line in driver.screen.notice.items[:12])
    keyboard.step(1, 0)
    assert any("the text of this document must be included" in line for line in driver.screen.notice.items)


def test_quit_and_closing_the_window_end_the_loop(driver, mouse):
    mouse.choose("Quit")
    assert driver.screen is None
    driver.restart()
    session = driver.start(BLOGGLE).session
    driver.wait(0.4)
    driver.post(pygame.QUIT)
    driver.loop.run()
    assert driver.arcade.dealer.unfinished(BLOGGLE)[0].ticks == session.ticks > 0
