import pygame
import pytest

from game.core.player.preferences import UPRIGHT
from game.modes.cubes import BLOGGLE, LOGGLE
from tests.modes.cubes.test_bloggle_screen import found

LETTERS = "stew qina herm dzol"


def top_row(screen):
    board = screen.hud.controls.board
    places = board.box.row(0, 20).columns(board.columns)
    return "".join(screen.match.state.faces[board.cell_at(place.centre)] for place in places)


def test_the_button_turns_the_view_and_words_are_played_where_they_now_lie(driver, hand):
    screen = driver.start(BLOGGLE, letters=LETTERS)
    hand.choose("turn")
    assert top_row(screen) == "dhqs" and screen.session.turn == 0
    hand.play((0, 4, 5, 6, 1))
    assert found(screen) == ["squint"]


def test_keys_and_triggers_turn_both_ways(driver, keyboard, pad):
    screen = driver.start(LOGGLE, letters="abcde fghij klmno prstu vwxyz")
    keyboard.type("[")
    assert top_row(screen) == "ejouz"
    keyboard.type("]]")
    assert top_row(screen) == "vpkfa"
    pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    assert top_row(screen) == "zyxwv"
    pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    assert top_row(screen) == "vpkfa"


def test_the_cursor_and_the_chain_stay_on_their_cubes_and_steps_follow_the_screen(driver, keyboard):
    screen = driver.start(BLOGGLE, letters=LETTERS)
    keyboard.type("st]")
    keyboard.step(0, 1)
    keyboard.confirm()
    assert screen.hud.controls.chain.word == "ste"


@pytest.mark.parametrize("is_upright", [True, False])
def test_a_turned_tray_is_drawn_turned_and_upright_letters_stay_upright(driver, mouse, is_upright):
    def look_of_s():
        driver.wait(1)
        x, y = screen.hud.controls.board.cells[0].centre
        return pygame.image.tobytes(
            driver.picture().subsurface(*driver.pixel((x - 36, y - 36)), 36, 36), "RGB"
        )

    mouse.choose("BLoggle", *(["Upright letters"] if is_upright else []))
    assert driver.app.settings[UPRIGHT] == is_upright
    screen = driver.start(BLOGGLE, letters=LETTERS)
    before = look_of_s()
    mouse.choose("turn")
    assert (look_of_s() == before) == is_upright
