import math

import pytest

from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import slots_for

RACK = "rexaembpst"


@pytest.fixture
def controls(driver):
    return driver.start(PROLIXITY, letters=RACK).hud.controls


def aim(pad, degrees, reach=0.95):
    pad.tilt(reach * math.sin(math.radians(degrees)), -reach * math.cos(math.radians(degrees)))


def test_a_word_of_eight_letters_takes_nine_presses(driver, pad):
    rack = "ranieptsox"
    session = driver.start(PROLIXITY, letters=rack).session
    for slot in slots_for("painters", rack):
        aim(pad, 36 * slot)
        pad.tap("A")
    pad.tap("X")
    assert session.score == 12 * 8


def test_the_aim_holds_at_an_edge_and_as_the_stick_springs_back(controls, pad):
    seen = []
    for degrees in (36, 57, 51, 58, 66, 51, 57, 45):
        aim(pad, degrees)
        seen.append(controls.rack.cursor)
    assert seen == [1, 1, 1, 1, 2, 2, 2, 1]
    aim(pad, 216, reach=0.4)
    pad.tilt(0, 0)
    pad.tap("A")
    assert controls.word_in_hand == "e" and controls.rack.is_wheel


def test_a_stick_let_go_within_a_frame_keeps_its_aim(controls, pad):
    aim(pad, 144)
    pad.tilt(0, 0)
    assert controls.rack.cursor == 4


def test_the_wheel_comes_at_once_covers_nothing_and_goes_with_another_control(controls, pad, mouse):
    for leave in (lambda: pad.tap("DPAD_LEFT"), lambda: mouse.click((5, 5))):
        aim(pad, 72)
        wheel = controls.rack.box
        assert wheel == controls.table.wheel and wheel.y >= controls.table.play_area.bottom
        others = [each.box for each in controls.widgets if each is not controls.rack]
        assert all(box.right <= wheel.x or box.x >= wheel.right or box.bottom <= wheel.y for box in others)
        pad.tilt(0, 0)
        leave()
        assert controls.rack.box == controls.table.rack


def test_a_player_with_only_the_stick_swaps_tiles_and_reaches_the_buttons(controls, pad):
    for degrees, button in ((0, "Y"), (72, "A")):
        aim(pad, degrees)
        pad.tap(button)
    assert controls.state.rack == "xeraembpst"
    pad.tilt(0, 0)
    pad.tap("RIGHTSHOULDER")
    for _ in range(3):
        pad.tilt(0.9, 0)
        pad.tilt(0, 0)
    pad.tap("A")
    assert controls.state.has_redrawn


def test_the_d_pad_and_the_arrows_skip_gaps_and_reach_every_tile(controls, pad, keyboard):
    keyboard.type("exat")
    pad.step(1, 0)
    keyboard.step(1, 0)
    assert controls.rack.cursor == 4
    pad.step(-1, 0)
    keyboard.step(-1, 0)
    assert controls.rack.cursor == 8
    for slot in (0, 7, 4, 8, 5, 6):
        pad.pick(controls.rack.target(slot))
    pad.step(1, 0)
    assert controls.word_in_hand == "exatrpesmb"
