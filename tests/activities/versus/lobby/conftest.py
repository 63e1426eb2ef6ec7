import pytest

from game.activities.versus.lobby.screen import Lobby
from tests.support.hands import Mouse, Pad


class SonyPad(Pad):
    def plug_in(self):
        super().plug_in(0x054C, 0x05C4)


@pytest.fixture
def pads(driver):
    """Two of one make, and two of another."""
    return [Pad(driver), Pad(driver), SonyPad(driver), SonyPad(driver)]


@pytest.fixture
def started():
    """The sittings that the lobby has handed on."""
    return []


@pytest.fixture
def open_lobby(driver, started):
    def start(sitting):
        started.append(sitting)
        sitting.keep(sitting.party)
        driver.app.to_menu()

    def open_with(hand, previous=None):
        if isinstance(hand, Mouse):
            hand.click((5, 5))
        else:
            hand.next_panel()
        driver.app.stage.stack.push(Lobby(driver.app, start, previous))
        driver.wait()
        return driver.screen

    return open_with
