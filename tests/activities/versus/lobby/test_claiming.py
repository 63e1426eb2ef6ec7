import pytest

from game.activities.versus.devices import device_name
from game.activities.versus.lobby.claiming import ClaimSeats
from game.activities.versus.rules import Party
from tests.support.hands import Keyboard, Mouse, Pad
from tests.support.inspection import misfits


@pytest.fixture
def sitting(pads, open_lobby, started):
    open_lobby(pads[0])
    for pad in pads[1:]:
        pad.tap("A")
    pads[0].tap("START")
    return started.pop()


def ask(driver, sitting):
    calls = []
    driver.app.stage.stack.push(ClaimSeats(sitting, lambda: calls.append(sitting)))
    driver.wait()
    return calls


def devices(sitting):
    return [device_name(sitting.app.stage, source) for source in sitting.sources]


def test_a_pad_that_comes_back_has_its_seat_again_and_seated_pads_cannot_take_it(driver, pads, sitting):
    old = sitting.sources[3]
    pads[3].unplug()
    calls = ask(driver, sitting)
    pads[0].tap("A", "X", "B", "START")
    assert isinstance(driver.screen, ClaimSeats)
    assert sitting.sources[3] is None
    assert not misfits(driver)
    pads[3].plug_in()
    pads[3].tap("A")
    assert calls == [sitting]
    assert sitting.sources[3] != old
    assert devices(sitting)[3] == "Controller 4"


def test_after_a_kill_each_device_chooses_its_seat(driver, pads, sitting, open_lobby, started):
    for pad in reversed(pads):
        pad.unplug()
    driver.restart()
    first, second, keyboard, mouse = Pad(driver), Pad(driver), Keyboard(driver), Mouse(driver)
    lobby = open_lobby(mouse)
    mouse.click(next(each for each in lobby.widgets if each.id == "continue").box.centre)
    first.tap("A", "B", "DPAD_RIGHT", "DPAD_RIGHT", "A", "A")
    mouse.click(next(each for each in driver.screen.widgets if each.id == "claim-3").box.centre)
    mouse.click(next(each for each in driver.screen.widgets if each.id == "claim-0").box.centre)
    keyboard.type("\n")
    assert not started
    second.tap("A")
    assert devices(started[0]) == ["Keyboard", "Controller 2", "Controller 1", "Mouse"]
    assert started[0].party == sitting.party


def test_rivals_take_over_until_one_person_is_left(driver, pads, mouse, sitting):
    for pad in reversed(pads):
        pad.unplug()
    calls = ask(driver, sitting)
    mouse.click((5, 5))
    mouse.choose(*["Let a rival take over"] * 3)
    assert calls == [sitting]
    entrants = next(driver.app.saves.unfinished(Party)).body.entrants
    assert [each.is_stand_in for each in entrants] == [False, True, True, True]


def test_a_seated_pad_can_leave_with_the_match_saved(driver, pads, sitting):
    pads[3].unplug()
    calls = ask(driver, sitting)
    pads[1].tap("A")
    pads[1].choose("Save and go to the menu")
    assert len(driver.app.stage.stack.scenes) == 1
    assert not calls
    assert next(driver.app.saves.unfinished(Party)).body == sitting.party
