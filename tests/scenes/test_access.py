"""Remapping, button symbols, and the settings for accessibility."""

import json
import random

import pygame
import pytest

from game.core.player.preferences import HIGH_CONTRAST, LARGE_TEXT, PAD_SYMBOLS, REDUCED_MOTION
from game.engine.input.actions import Device
from game.engine.input.bindings import CONTROLS, DEFAULTS, Bindings
from game.modes.cubes import BLOGGLE
from game.scenes.menus.menu import Menu
from game.scenes.play.pause import Pause
from game.ui import theme


def test_a_key_is_remapped_shown_kept_and_reset(driver, keyboard):
    keyboard.choose("Settings", "Controls", "Keys", "Pause")
    keyboard.type("p")
    assert "kept for typing" in driver.text_shown()
    keyboard.tap(pygame.K_F5)
    driver.restart()
    screen = driver.start(BLOGGLE)
    keyboard.tap(pygame.K_ESCAPE)
    assert driver.screen is screen and "F5 Pause" in driver.text_shown()
    keyboard.tap(pygame.K_F5)
    keyboard.choose("Settings", "Controls", "Keys", "Defaults")
    driver.restart()
    driver.start(BLOGGLE)
    keyboard.tap(pygame.K_ESCAPE)
    assert isinstance(driver.screen, Pause)


def test_a_pad_button_that_is_taken_trades_places(driver, pad):
    pad.choose("Settings", "Controls", "Controller buttons", "Pick, lift, drop")
    pad.tap("B", "A", "A")
    assert isinstance(driver.screen, Menu)
    pad.tap("B")
    assert not isinstance(driver.screen, Menu)


def test_remapping_gives_up_if_nothing_is_pressed(driver, keyboard):
    keyboard.choose("Settings", "Controls", "Keys", "Pause")
    driver.wait(6)
    keyboard.back()
    keyboard.back()
    assert isinstance(driver.screen, Menu)


@pytest.mark.parametrize("device", DEFAULTS)
def test_no_remapping_leaves_a_button_without_a_control_of_its_own(device):
    dice, bindings, controls = random.Random(1), Bindings(device), sorted(CONTROLS[device])
    for _ in range(300):
        bindings.assign(dice.choice([*DEFAULTS[device]]), dice.choice(controls))
        assert all(bindings.button_for(bindings.controls[button]) is button for button in DEFAULTS[device])
        reloaded = Bindings(device)
        assert reloaded.load(bindings.saved()) and reloaded.controls == bindings.controls


def test_nor_does_a_settings_file_that_gives_everything_one_key(driver):
    keys = dict.fromkeys(Bindings(Device.KEYBOARD).saved(), "F2")
    (driver.folder / "settings.json").write_text(json.dumps({"keys": keys}))
    driver.restart()
    assert len({*driver.app.stage.input.bindings[Device.KEYBOARD].controls.values()}) == len(keys)
    assert '"keys" in settings.json is not valid' in driver.text_shown()


@pytest.mark.parametrize(
    ("usb_id", "bumper"), [((0x045E, 0x028E), "RB"), ((0x054C, 0x09CC), "R1"), ((0x057E, 0x2009), "R")]
)
def test_prompts_show_the_pads_own_symbols_unless_the_player_chooses_others(driver, pad, usb_id, bumper):
    pad.unplug()
    pad.plug_in(*usb_id)
    driver.start(BLOGGLE)
    assert f" {bumper} Next panel" in driver.text_shown()
    driver.app.change(PAD_SYMBOLS, "playstation")
    assert " R1 Next panel" in driver.text_shown()


def test_the_settings_for_sight_take_effect_and_are_kept(driver, hand):
    ground, small = driver.colour_at((5, 300)), driver.loop.canvas.width_of("word", theme.SMALL)
    hand.choose("Settings", "Sight", LARGE_TEXT.label, HIGH_CONTRAST.label)
    driver.restart()
    driver.wait(1)
    assert driver.colour_at((5, 300)) == pygame.Color("black") != ground
    assert driver.loop.canvas.width_of("word", theme.SMALL) > small * 1.1


@pytest.mark.parametrize("is_reduced", [False, True])
def test_with_reduced_motion_a_deal_and_a_move_show_at_once(driver, mouse, game, is_reduced):
    def moves():
        before = driver.picture()
        driver.wait(0.1)
        return pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(driver.picture(), "RGB")

    driver.app.change(REDUCED_MOTION, is_reduced)
    driver.app.play(driver.arcade.dealer.choose_board(game, {}, 5))
    driver.wait()
    assert moves() != is_reduced
    driver.wait(1.1)
    mouse.play(driver.bot_attempt())
    assert moves() != is_reduced


def test_escape_cancels_a_remapping(driver, keyboard):
    keyboard.choose("Settings", "Controls", "Keys", "Clear")
    keyboard.back()
    assert driver.app.stage.input.bindings[Device.KEYBOARD].controls == DEFAULTS[Device.KEYBOARD]
    assert "Choose one to change it" in driver.text_shown()
