import pygame
import pytest

from game.core.player.preferences import UPRIGHT
from game.core.rules import NOT_A_WORD
from game.modes.cubes import BLOGGLE
from game.scenes.play import countdown
from game.scenes.play.pause import Pause
from game.scenes.shell.dialog import Confirm


@pytest.fixture
def screen(driver):
    return driver.start(BLOGGLE, letters="stew qina herm dzol")


def cubes(screen, *indexes):
    return [screen.hud.controls.board.cells[index].centre for index in indexes]


def found(screen):
    return [word.text for word in screen.match.state.found]


def test_releasing_a_drag_submits_it(screen, mouse):
    mouse.drag(*cubes(screen, 0, 4, 5, 6, 1))
    assert found(screen) == ["squint"] and screen.hud.controls.chain.word == ""


def test_a_fast_drag_skips_no_cube(screen, mouse):
    mouse.drag(*cubes(screen, 0, 3))
    assert found(screen) == ["stew"]


def test_a_wobbly_diagonal_ignores_the_corners_of_other_cubes(screen, mouse):
    t, n, e = cubes(screen, 1, 6, 9)
    corner_of_another = (
        screen.hud.controls.board.cells[2].x + 8,
        screen.hud.controls.board.cells[2].bottom - 8,
    )
    mouse.down(t)
    for point in (corner_of_another, n, e):
        mouse.move(point)
    assert screen.hud.controls.chain.word == "tne"


def test_dragging_back_takes_back(screen, mouse):
    mouse.drag(*cubes(screen, 1, 2, 3, 2, 6))
    assert found(screen) == ["ten"]


def test_a_drag_from_elsewhere_begins_a_new_word(screen, mouse):
    mouse.click(*cubes(screen, 15))
    mouse.drag(*cubes(screen, 1, 2, 6))
    assert found(screen) == ["ten"]


def test_clicks_chain_and_a_double_click_accepts(screen, mouse):
    mouse.click(*cubes(screen, 4, 5, 1, 1))
    assert found(screen) == ["quit"]


def test_a_cube_that_does_not_touch_is_refused_and_the_chain_is_kept(screen, mouse):
    mouse.click(*cubes(screen, 0, 1, 15))
    assert (screen.hud.controls.chain.word, screen.hud.controls.message) == ("st", "Not adjacent")
    mouse.back()
    assert screen.hud.controls.chain.word == "s"


def test_reset_clears_the_chain_and_keeps_the_words(screen, keyboard, mouse):
    keyboard.type("ten\nst")
    mouse.choose("Reset")
    assert (screen.hud.controls.chain.word, found(screen)) == ("", ["ten"])


@pytest.mark.parametrize("typed", ["quit", "qit", "QUÍT"])
def test_q_and_qu_both_take_the_qu_cube(screen, keyboard, typed):
    keyboard.enter(typed)
    assert found(screen) == ["quit"]


def test_typing_switches_path_when_a_later_letter_needs_it(screen, keyboard):
    keyboard.type("tie")
    assert screen.hud.controls.chain.path == (1, 5, 2)
    keyboard.type("d")
    assert screen.hud.controls.chain.path == (1, 5, 9, 12)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("it", "Too short"),
        ("tenx", "No X on this board"),
        ("tend\b\b\bl", "Not adjacent"),
        ("tent", "That cube is already used"),
        ("dzr", "Not in the word list"),
    ],
)
def test_typed_refusals_say_why_and_score_nothing(screen, keyboard, typed, reason):
    keyboard.enter(typed)
    assert (screen.hud.controls.message, found(screen)) == (reason, [])


def test_a_refused_chain_stays_until_a_new_word_begins(screen, keyboard, mouse):
    keyboard.enter("dzr")
    assert (screen.hud.controls.chain.word, screen.hud.controls.chain.refusal) == ("dzr", NOT_A_WORD)
    keyboard.type("t")
    assert screen.hud.controls.chain.word == "t"
    keyboard.enter("")
    mouse.click(*cubes(screen, 15))
    assert screen.hud.controls.chain.word == "l"


def test_enter_submits_even_with_the_pointer_left_on_new_board(driver, screen, keyboard, mouse):
    keyboard.type("ten")
    mouse.move(driver.widget("New Board").box.centre)
    keyboard.enter("")
    assert found(screen) == ["ten"] and driver.screen is screen


def test_the_pad_reaches_a_diagonal_by_two_presses(screen, pad):
    pad.tap("DPAD_RIGHT", "A", "DPAD_RIGHT", "DPAD_DOWN", "A", "DPAD_UP", "A", "B")
    assert screen.hud.controls.chain.word == "tn"
    pad.tap("Y", "DPAD_LEFT", "A", "DPAD_RIGHT", "A", "DPAD_DOWN", "A", "X")
    assert found(screen) == ["ten"]


def test_the_clock_waits_for_the_countdown_and_then_runs_for_three_minutes(driver, keyboard):
    driver.app.play(session := driver.arcade.dealer.choose_letters(BLOGGLE, {}, "stew qina herm dzol"))
    driver.wait(countdown.SECONDS - 0.1)
    assert session.ticks == 0
    driver.wait(179.9)
    keyboard.enter("ten")
    driver.wait(0.3)
    keyboard.enter("net")
    assert session.is_over and session.score == 1


def test_pause_hides_the_board_and_stops_the_clock(driver, keyboard):
    pictures = []
    for letters in ("stew qina herm dzol", "mmmm wwww mmmm wwww"):
        screen = driver.start(BLOGGLE, letters=letters)
        keyboard.pause()
        ticks = screen.session.ticks
        driver.wait(5)
        assert isinstance(driver.screen, Pause) and screen.session.ticks == ticks
        tray = driver.picture().subsurface((*driver.pixel(screen.hud.controls.board.box[:2]), 240, 240))
        pictures.append(pygame.image.tobytes(tray, "RGB"))
    assert pictures[0] == pictures[1]


def test_the_setting_stands_the_letters_upright(driver, screen):
    driver.wait(1)
    turned = driver.picture()
    driver.app.change(UPRIGHT, True)
    upright = driver.picture()

    def has_changed(cell):
        area = (*driver.pixel((cell.x, cell.y)), 50, 50)
        return len({pygame.image.tobytes(each.subsurface(area), "RGB") for each in (turned, upright)}) == 2

    assert [has_changed(cell) for cell in screen.hud.controls.board.cells] == [
        turn != 0 for turn in screen.match.state.turns
    ]


def test_new_board_asks_only_when_points_would_be_lost(driver, mouse):
    first = driver.start(BLOGGLE).session
    mouse.choose("New Board")
    second = driver.session
    assert second.number != first.number
    mouse.play(driver.bot_attempt())
    mouse.choose("New Board")
    assert isinstance(driver.screen, Confirm)
    mouse.choose("Cancel")
    assert driver.session is second
    mouse.choose("New Board", "New Board")
    assert driver.session.score == 0 and len(driver.arcade.dealer.unfinished(BLOGGLE)) == 1


def test_results_never_list_a_hidden_word_as_missed(driver, keyboard):
    driver.start(BLOGGLE, letters="shit xxxs cunt xxxx")
    keyboard.enter("shit")
    driver.wait(185)
    missed = [note.word for note in driver.screen.notes.items]
    assert "hit" in missed and "shits" not in missed and "cunt" not in missed
    assert driver.session.score == 1
