"""Several devices at Loggle's board 5, which is NATL / FISU / FEDR / UJMD."""

import pygame
import pytest

from game.core.parts.rivals import OWL
from game.engine.input.actions import KEYBOARD, MOUSE
from game.modes.cubes import LOGGLE
from tests.activities.versus.parties import plugged, seat_party


def sit(driver, *holders):
    seat_party(driver, [LOGGLE], *holders)
    driver.wait(1)
    return [*driver.screen.view.controls.values()]


def words(driver):
    return [[each.word for each in found] for found in driver.screen.match.contest.words]


@pytest.fixture
def seats(driver, pad):
    """The pad's cursor starts on U, in the bottom left corner."""
    return sit(driver, KEYBOARD, MOUSE, driver.app.stage.input.last_used)


def test_a_drag_a_typed_word_and_a_held_trace_go_on_at_once(driver, seats, mouse, keyboard, pad):
    cubes = [cell.centre for cell in seats[1].board.cells]
    pad.tap("DPAD_UP")
    pad.hold("A")
    mouse.down(cubes[6])
    for letter, cube in zip("fa", (5, 2), strict=True):
        keyboard.type(letter)
        pad.tap("DPAD_RIGHT")
        assert pygame.mouse.get_visible()
        mouse.move(cubes[cube])
        driver.wait(0.15)
    assert [each.word_in_hand for each in seats] == ["fa", "sit", "fed"]
    keyboard.type("n\n")
    pad.hold("A", False)
    mouse.up(cubes[2])
    assert words(driver) == [["fan"], ["sit"], ["fed"]]


def test_a_late_seat_is_told_who_has_the_word(driver, seats, mouse, keyboard):
    mouse.drag(*(target.box.centre for target in seats[1].targets_for((6, 5, 2))))
    keyboard.type("sit\n")
    assert f"{seats[1].seat.name} has it" in driver.text_shown()
    keyboard.type("sat\n")
    assert words(driver) == [["sat"], ["sit"], []]


def test_a_pause_keeps_every_chain_and_submits_none(driver, seats, mouse, keyboard):
    cubes = [cell.centre for cell in seats[1].board.cells]
    keyboard.type("fan")
    mouse.down(cubes[6])
    mouse.move(cubes[5])
    mouse.move(cubes[2])
    before = [each.word_in_hand for each in seats]
    driver.screen.suspend()
    driver.screen.resume()
    driver.wait(3)
    mouse.up(cubes[2])
    assert [each.word_in_hand for each in seats] == before and all(before[:2])
    assert words(driver) == [[], [], []]


def test_four_chains_share_a_cube_and_none_hides_its_letter(driver):
    seats = sit(driver, KEYBOARD, MOUSE, *plugged(driver, 2).values())
    cell = seats[0].board.cells[5]
    on_the_letter = (cell.centre[0], cell.centre[1] - 2)
    ink = driver.colour_at(on_the_letter)
    assert max(ink[:3]) < 100
    for controls in seats:
        controls.chain.path = (0, 5, 10, 6, 2, 5, 8)
    knots = [driver.colour_at(controls.corner_of(cell, 11)) for controls in seats]
    assert knots == [pygame.Color(controls.skin.bottom) for controls in seats]
    assert driver.colour_at(on_the_letter) == ink


def test_no_diagonal_runs_through_the_middle_of_a_cube(driver):
    seats = sit(driver, KEYBOARD, MOUSE, *plugged(driver, 2).values())
    x, y = seats[0].board.cells[5].centre
    on_the_diagonals = [(x + dx, y + dy) for dx in (-26, 26) for dy in (-26, 26)]
    before = [*map(driver.colour_at, on_the_diagonals)]
    for controls in seats:
        controls.chain.path = (0, 5, 10, 9, 6, 1, 4, 8, 5, 2)
    assert [*map(driver.colour_at, on_the_diagonals)] == before


def test_a_rival_is_seen_to_pick_each_cube(driver):
    _, owl = sit(driver, KEYBOARD, OWL)
    while owl.word_in_hand:
        driver.wait()
    before, seen = len(words(driver)[1]), {}
    while len(words(driver)[1]) == before:
        seen[owl.word_in_hand] = owl.state.faces[owl.board.cursor]
        driver.wait()
    word = words(driver)[1][-1]
    assert [*seen.items()][1:] == [(word[: index + 1], letter) for index, letter in enumerate(word)]
    assert owl.word_in_hand == ""
