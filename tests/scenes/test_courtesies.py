"""Small things that hold in every game: lessons, hints, pauses, buttons and codes."""

import math
from contextlib import closing

import pytest

from game.arcade.sharing.challenge import ALPHABET
from game.engine.input import clipboard
from game.modes.cubes import BLOGGLE
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.scenes.play.lesson import Lesson
from game.scenes.play.screen import PlayScreen
from game.ui import theme
from game.ui.gestures.daisy_wheel import PETALS
from game.ui.widgets.buttons import PushButton
from tests.arcade.sharing.test_challenge_codes import CODE
from tests.support.driver import Driver
from tests.support.hands import Keyboard


@pytest.fixture
def newcomer(folder):
    with closing(Driver(folder, skips_lessons=False)) as driver:
        yield Keyboard(driver)


@pytest.mark.parametrize(
    "labels",
    [
        ("Daily five", "BLoggle"),
        ("Challenge code", "Paste", "Done"),
        ("Top tens", "New Board"),
    ],
)
def test_a_first_game_gets_its_lesson_first_however_it_starts(newcomer, labels):
    driver = newcomer.driver
    clipboard.put(CODE)
    newcomer.choose(*labels)
    driver.wait(0.2)
    assert isinstance(driver.screen, Lesson)
    newcomer.pause()
    driver.wait(6)
    assert "Ready?" in driver.text_shown() and driver.session.ticks == 0
    newcomer.choose("Resume")
    assert isinstance(driver.screen, PlayScreen) and driver.session.is_at_stake
    driver.app.begin(driver.session)
    driver.wait()
    assert isinstance(driver.screen, PlayScreen)


def test_a_lesson_praises_only_the_word_that_it_asked_for(newcomer):
    driver = newcomer.driver
    newcomer.choose("BLoggle")
    newcomer.enter("quite")
    assert "Try STEW" in driver.text_shown() and "Well done!" not in driver.text_shown()
    driver.wait(2)
    assert driver.screen.number == 0
    newcomer.enter("stew")
    assert "Well done!" in driver.text_shown()


@pytest.mark.parametrize(("game", "letters"), [(BLOGGLE, "x" * 16), (PROLIXITY, "vvvvvvvvvv")])
def test_a_hint_with_nothing_to_show_costs_nothing(driver, mouse, game, letters):
    session = driver.arcade.dealer.choose(game, {}, 5, game.rules.deal_letters({}, letters))
    driver.app.play(session)
    driver.wait(2)
    mouse.choose("bulb", "bulb")
    assert "no common word" in driver.text_shown().lower() and session.practice is None


def test_an_unplugged_controller_is_named_as_the_reason_for_the_pause(driver, pad):
    driver.start(BLOGGLE)
    pad.confirm()
    pad.unplug()
    assert "The controller was unplugged" in driver.text_shown()


def highlighted(driver):
    driver.picture()
    buttons = (each for each in driver.cursor_group.widgets if isinstance(each, PushButton))
    return [each.label for each in buttons if each.shown_colour != theme.SLATE]


def test_the_highlighted_button_is_the_one_that_enter_presses(driver, keyboard):
    session = driver.start(BLOGGLE).session
    assert highlighted(driver) == ["Accept"]
    keyboard.pause()
    keyboard.choose("Board number")
    assert highlighted(driver) == ["Done"]
    keyboard.back()
    keyboard.choose("End game")
    assert highlighted(driver) == ["Cancel"]
    keyboard.step(1, 0)
    assert highlighted(driver) == ["End game"]
    keyboard.enter("")
    assert session.is_over


def test_with_the_stick_a_code_takes_one_press_for_each_character(driver, pad):
    pad.choose("Challenge code")
    presses = 0
    for character in CODE.replace("-", ""):
        petal, place = divmod(ALPHABET.index(character), 4)
        pad.tilt(*(each / math.hypot(*PETALS[petal]) for each in PETALS[petal]))
        pad.tap("ABXY"[place])
        presses += 1
    pad.tilt(0, 0)
    pad.tap("Y")  # a slip, which must not clear the code
    pad.tap("X")
    assert driver.session.number == 48213 and presses + 1 == 16


def test_a_lesson_shows_its_list_and_puts_the_cursor_on_the_first_target(newcomer):
    newcomer.choose("Growing Words")
    driver = newcomer.driver
    driver.wait(1)
    assert all(word in driver.text_shown() for word in ("BEE", "HEN", "OWL"))
    assert driver.screen.hud.controls.board.cursor == driver.screen.exercises[0].answer.origin


def test_the_prompts_name_the_button_that_the_cursor_is_on(driver, pad):
    controls = driver.start(PROLIXITY).hud.controls
    pad.reach(next(each for each in controls.widgets if each.id == "shuffle").target)
    labels = [each.label for each in driver.screen.prompts()]
    assert labels[0] == "Shuffle" and "Play tile" not in labels


def test_the_coach_shows_the_plot_as_it_ended(driver, keyboard):
    screen = driver.start(GROWING)
    keyboard.choose("Skip turn")
    screen.match.stop()
    driver.wait(5)
    assert driver.screen.notes.items[0].state.plot == screen.session.state.plot != screen.session.opening.plot


def test_a_change_of_options_does_not_seem_to_lose_the_scores(driver, mouse):
    screen = driver.start(BLOGGLE)
    mouse.play(driver.bot_attempt())
    screen.match.stop()
    driver.wait(5)
    driver.app.change(next(each for each in BLOGGLE.rules.options if each.key == "bloggle.clock"), "none")
    mouse.choose("Menu")
    assert "No clock" in driver.text_shown()
    mouse.choose("Top tens")
    assert str(screen.session.number) in driver.text_shown()


def test_enter_on_a_letter_lifts_it_in_a_brisk_game(driver, keyboard):
    screen = driver.start(GROWING, options={"growing.brisk": True})
    letter = screen.session.state.plot.strip(".")[0]
    keyboard.type(f"{letter}\n")
    assert screen.session.turn == 0 and screen.hud.controls.board.lifted is not None


def test_a_space_submits_a_typed_word(driver, keyboard):
    screen = driver.start(BLOGGLE, letters="catx xxxx xxxx xxxx")
    keyboard.type("cat ")
    assert screen.session.score == 1


def test_a_lesson_cut_off_by_a_kill_comes_again(newcomer):
    roster = newcomer.driver.arcade.roster
    newcomer.choose("BLoggle")
    assert isinstance(newcomer.driver.screen, Lesson) and roster.needs_lesson(BLOGGLE)
    newcomer.pause()
    assert not roster.needs_lesson(BLOGGLE)


def test_a_double_enter_in_the_hall_continues_a_game_and_skips_no_turn(driver, keyboard):
    driver.start(GROWING, number=5)
    driver.restart()
    keyboard.type("\n\n")
    assert driver.session.turn == 0
    driver.wait(1)
    keyboard.type("\n")
    assert driver.session.turn == 1
