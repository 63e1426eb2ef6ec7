"""Prolixity together, at the board. The first rack is URLNM over DOIEC."""

import math

from game.core.parts.rivals import OWL
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Spell, slots_for
from tests.activities.versus.parties import seat_party


def seated(driver, *holders):
    seat_party(driver, [PROLIXITY], *holders)
    driver.wait(2)
    return driver.screen.match.contest, [*driver.screen.view.controls.values()]


def test_each_device_spells_on_the_one_rack_and_a_later_seat_is_told_who_has_its_word(
    driver, keyboard, mouse, pad
):
    contest, (typist, clicker, aimer) = seated(driver, KEYBOARD, MOUSE, driver.app.stage.input.last_used)
    keyboard.type("mine")
    for target in clicker.targets_for(Spell(slots_for("mine", contest.state.rack))):
        mouse.pick(target)
    for degrees in (252, 216, 72, 144):
        pad.tilt(math.sin(math.radians(degrees)), -math.cos(math.radians(degrees)))
        pad.confirm()
    assert [each.word_in_hand for each in (typist, clicker, aimer)] == ["mine", "mine", "dome"]
    assert typist.message == "8 × 4 = 32"
    keyboard.type("\n")
    mouse.pick(clicker.widgets[1].target)
    assert (typist.word_in_hand, clicker.message) == ("", f"{typist.seat.name} has that word")
    mouse.pick(clicker.picker.target(1))
    mouse.pick(clicker.widgets[1].target)
    assert clicker.message == f"That builds on {typist.seat.name}'s word"
    mouse.pick(clicker.widgets[3].target)
    assert contest.may_move(1)
    mouse.pick(clicker.widgets[3].target)
    pad.tap("X")
    assert contest.scores == [32, 0, 48]
    driver.picture()
    driver.wait(5)
    assert (contest.progress, clicker.word_in_hand) == ("Rack 2 of 7", "")


def test_a_rival_spells_face_down_while_a_person_is_looking(driver):
    contest, (_, rival) = seated(driver, KEYBOARD, OWL)
    seen, cursors = set(), set()
    while contest.may_move(1):
        driver.wait(0.1)
        seen |= {*rival.word_in_hand}
        cursors.add(rival.picker.cursor)
    assert seen == {"?"} and len(cursors) > 3
    assert contest.state.lock_of(1).word and contest.words == [[], []]


def test_a_word_in_hand_is_locked_as_time_runs_out_but_a_mistyped_one_is_not_locked_short(driver, keyboard):
    contest, (typist, _) = seated(driver, KEYBOARD, MOUSE)
    keyboard.type("mines\n")
    assert contest.may_move(0) and typist.word_in_hand == "mine"
    contest.ticks = contest.deadline - 10
    driver.wait(0.5)
    assert contest.scores == [32, 0]


def test_a_pause_keeps_the_word_and_hides_the_rack(driver, keyboard):
    _, (typist, _) = seated(driver, KEYBOARD, MOUSE)
    view = driver.screen.view
    keyboard.type("mine")
    keyboard.pause()
    assert typist.word_in_hand == "mine" and view.is_concealed
