"""Being asked who is playing, and changing players, with each device alone."""

import pygame
import pytest

from game import launch, safety_net
from game.core.jobs import finish
from game.core.medals import Medal, Medals
from game.modes.cubes import BLOGGLE
from game.scenes.menus.menu import Menu
from game.scenes.play.screen import PlayScreen
from game.scenes.players.choice import PlayerChoice
from game.scenes.players.profile import NewPlayer
from game.ui.widgets.widget import Target
from tests.arcade.test_arcade import finished
from tests.support.hands import Pad


def sign(driver, *names):
    for name in names:
        driver.app.roster.change_player(name)
    driver.screen.resume()


def pick_face(hand, face):
    button = next(each for each in hand.driver.screen.widgets if each.id == face)
    hand.pick(Target(button, button.box))


def edit(hand, row):
    hand.choose(hand.driver.app.roster.player, "Edit a player")
    hand.pick_row(hand.driver.screen.names, row)


@pytest.mark.parametrize(
    ("names", "has_game", "first_screen"),
    [("", False, NewPlayer), ("A", False, Menu), ("AB", False, PlayerChoice), ("AB", True, PlayScreen)],
)
def test_who_is_asked_at_launch(arcade, monkeypatch, names, has_game, first_screen):
    def run(app, loop, folder):
        app.stage.stack.commit()
        return [type(scene) for scene in app.stage.stack.scenes]

    monkeypatch.setattr(safety_net, "run", run)
    for name in names:
        arcade.roster.change_player(name)
    session = finish(arcade.dealer.new_board(BLOGGLE)) if has_game else None
    assert {*launch.play(arcade, (640, 400), session)} == {Menu, first_screen}


def test_one_press_starts_a_newcomer_and_they_are_not_asked_again(driver):
    driver.relaunch()
    pad = Pad(driver)
    pad.tap("A")
    assert isinstance(driver.screen, Menu) and "Panda" in driver.text_shown()
    driver.relaunch()
    assert isinstance(driver.screen, Menu) and driver.app.roster.names() == ["Panda"]


def test_a_newcomer_can_just_type(driver, keyboard):
    driver.relaunch()
    keyboard.type("Zoë\n\n")
    assert isinstance(driver.screen, Menu) and driver.app.roster.names() == ["Zoë"]


def test_the_last_player_is_preselected(driver, keyboard):
    sign(driver, "Ann", "Bob", "Cy", "Bob")
    driver.relaunch()
    assert driver.screen.names.current == "Bob"
    keyboard.tap(pygame.K_RETURN)
    assert isinstance(driver.screen, Menu) and driver.app.roster.player == "Bob"


def test_a_stray_press_on_the_name_dialog_keeps_the_name(driver, pad, keyboard):
    sign(driver, "Ann")
    pad.choose("Ann", "Edit a player", "Rename")
    keyboard.type(" ")
    assert driver.screen.text == "Ann"
    pad.tap("A", "A", "A", "B")
    assert isinstance(driver.screen, Menu) and driver.app.roster.names() == ["Ann"]


def test_a_player_exists_only_once_they_choose_to_play(driver, hand):
    sign(driver, "Ann")
    hand.choose("Ann", "New player", "Type a name")
    hand.enter("BO")
    hand.back()
    assert driver.app.roster.names() == ["Ann"]
    hand.choose("Ann", "New player")
    pick_face(hand, "lion")
    hand.choose("Play as Lion")
    assert driver.app.roster.names() == ["Lion", "Ann"] and driver.app.roster.face_of("Lion") == "lion"


def test_a_new_name_that_is_taken_selects_that_player(driver, keyboard):
    sign(driver, "Zoë", "Bob")
    face = driver.app.roster.face_of("Zoë")
    keyboard.choose("Bob", "New player")
    keyboard.type("ZOË\n")
    assert "Zoë already plays here" in driver.text_shown()
    keyboard.type("\n")
    assert driver.app.roster.names() == ["Zoë", "Bob"] and driver.app.roster.face_of("Zoë") == face


def test_renaming_merging_and_removing_each_wait_for_a_yes(driver, hand):
    sign(driver, "Ann", "Bob", "Cy")
    roster = driver.app.roster
    edit(hand, 0)
    hand.choose("Rename")
    hand.enter("DI")
    assert roster.player == "Cy"
    hand.choose("Rename", "Merge")
    hand.pick_row(driver.screen.names, 1)
    assert roster.names() == ["DI", "Ann", "Bob"]
    hand.choose("Merge")
    edit(hand, 1)
    hand.choose("Remove", "Cancel")
    assert roster.names() == ["Bob", "Ann"]
    hand.choose("Remove", "Remove")
    assert isinstance(driver.screen, Menu) and roster.names() == ["Bob"]


def test_renaming_to_a_name_that_is_taken_offers_a_merge(driver, keyboard):
    sign(driver, "Ann", "Bob")
    edit(keyboard, 0)
    keyboard.choose("Rename")
    keyboard.enter("ann")
    assert "Bob becomes part of Ann" in driver.text_shown()
    keyboard.choose("Merge")
    assert driver.app.roster.names() == ["Ann"]


def test_a_merge_from_the_setup_screen_brings_the_game_to_continue(driver, mouse):
    sign(driver, "Ann")
    session = finish(driver.app.dealer.new_board(BLOGGLE))
    sign(driver, "Bob")
    driver.app.roster.note_lesson(BLOGGLE)
    mouse.open_options("BLoggle")
    mouse.choose("Name", "Edit a player")
    mouse.pick_row(driver.screen.names, 1)
    mouse.choose("Merge")
    mouse.pick_row(driver.screen.names, 0)
    mouse.choose("Merge", "Continue")
    assert (driver.session.id, driver.session.player) == (session.id, "Bob")


def test_the_menu_shows_the_present_players_bests_beside_an_unfinished_game(driver, mouse):
    sign(driver, "Ann")
    driver.arcade.stores.sessions.save_medals(finished(driver.arcade, 5, 12).id, Medals(5, 10, 20))
    finish(driver.app.dealer.new_board(BLOGGLE))
    sign(driver, "Bob")
    assert "Best" not in driver.text_shown() and "Continue" not in driver.text_shown()
    mouse.choose("Bob")
    mouse.pick_row(driver.screen.names, 1)
    card = driver.widget("BLoggle")
    assert (card.best, card.unfinished, card.medal) == ("Best 12", "Continue", Medal.SILVER)
    assert "Best 12" in driver.text_shown() and "Continue" in driver.text_shown()
