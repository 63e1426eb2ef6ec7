"""The words left, rare finds, sorting, fading, and a cleared board."""

import re

import pytest

from game.core.jobs import finish
from game.modes.cubes import BLOGGLE, FADE, LOGGLE, LOGGLE_RULES
from game.modes.cubes.cabinet import BLOGGLE_CABINET, LOGGLE_CABINET
from game.modes.cubes.rules import BonusEarned
from game.modes.cubes.screen import loggle
from game.modes.cubes.stock import take_stock
from game.scenes.results.coach import Coach
from game.scenes.shell.dialog import Confirm
from lexicon import shipped
from lexicon.language import language

THREE_WORDS = "dogx xxxx xxxx xxxx"  # DOG and GOD are common, and GOX is rare
NO_CLOCK = {"bloggle.clock": "none"}


def listed(screen):
    return [row.word for row in screen.hud.words.list.items]


@pytest.mark.parametrize(("game", "fours"), [(BLOGGLE, 1), (LOGGLE, 2)])
def test_the_common_words_left_count_down_by_length(driver, keyboard, game, fours):
    driver.start(game, letters="dogx xxxs xxxx xxxx")  # DOG, GOD, DOGS, and in Loggle DODO
    assert f"Common words left {2 + fours} 2 {fours} – " in driver.text_shown()
    keyboard.enter("god")
    assert f"Common words left {1 + fours} 1 {fours} – " in driver.text_shown()


def test_a_rare_word_is_starred_and_announced_but_a_rude_one_is_not(driver, keyboard):
    screen = driver.start(BLOGGLE, letters="shit xxxs dogx xxxx")
    said = []
    for word in ("dog", "shit", "gox"):
        keyboard.enter(word)
        said.append(screen.hud.controls.message)
    assert said == ["", "", "A rare find: GOX"]
    assert [row.icon for row in screen.hud.words.list.items] == ["gem", "", ""]
    assert "shit" not in screen.hud.clearing.stock.words


def test_the_words_sort_three_ways_and_the_order_is_remembered(driver, hand, keyboard):
    screen = driver.start(BLOGGLE, letters="stew qina herm dzol")
    keyboard.enter("ten\nsquint\nher\nstew")
    assert listed(screen) == ["stew", "her", "squint", "ten"]
    hand.choose("Newest")
    assert listed(screen) == ["her", "squint", "stew", "ten"]
    assert screen.hud.words.list.current.word == "stew"
    hand.choose("A to Z")
    driver.restart()
    driver.app.play(driver.arcade.dealer.unfinished(BLOGGLE)[0])
    driver.wait()
    assert listed(driver.screen) == ["squint", "stew", "her", "ten"]


@pytest.mark.parametrize(
    ("options", "fades", "is_faded"), [(NO_CLOCK, True, True), (NO_CLOCK, False, False), ({}, True, False)]
)
def test_a_spent_cube_fades_only_without_a_clock(driver, keyboard, options, fades, is_faded):
    def brightness(cube):
        driver.wait(1)
        cell = screen.hud.controls.board.cells[cube]
        return driver.colour_at((cell.x + 14, cell.y + 50)).r

    driver.app.change(FADE, fades)
    screen = driver.start(BLOGGLE, letters="dogz zzzs zzzz zzzz", options=options)
    assert brightness(7) > 200
    keyboard.enter("dogs")
    assert (brightness(7) < 150) == is_faded and brightness(0) > 200


def test_a_word_keeps_the_cubes_of_all_its_paths():
    state = LOGGLE_RULES.deal_letters({"loggle.clock": "none"}, "dogz zzgz zzzz zzzd")
    assert finish(take_stock(LOGGLE_RULES, state, shipped())).cubes["dog"] == {0, 1, 2, 6}


def test_clearing_a_board_offers_to_end_and_every_word_offers_again(driver, keyboard, mouse):
    screen = driver.start(BLOGGLE, letters=THREE_WORDS, options=NO_CLOCK)
    keyboard.enter("dog\ngod")
    driver.wait(0.5)
    assert "Board cleared!" in driver.text_shown()
    keyboard.type("g")
    driver.wait(3)
    assert driver.screen is screen  # never in the middle of a word
    keyboard.type("\b")
    driver.wait()
    assert isinstance(driver.screen, Confirm) and "1 rare word" in driver.text_shown()
    mouse.choose("Cancel")
    keyboard.enter("gox")
    driver.wait(0.5)
    assert "Every word!" in driver.text_shown()
    driver.wait(3)
    mouse.choose("End game")
    driver.wait(3)
    assert driver.screen.review.verdict == "A perfect board: every word found"


def test_with_a_clock_a_cleared_board_plays_on(driver, keyboard):
    screen = driver.start(BLOGGLE, letters=THREE_WORDS)
    keyboard.enter("dog\ngod")
    driver.wait(4)
    assert driver.screen is screen and "Rare words left 1" in driver.text_shown()


def test_a_cleared_board_is_not_celebrated_again_after_a_kill(driver, keyboard):
    driver.start(BLOGGLE, letters=THREE_WORDS, options=NO_CLOCK)
    keyboard.enter("dog\ngod")
    driver.restart()
    driver.app.play(driver.arcade.dealer.unfinished(BLOGGLE)[0])
    driver.wait(1)
    shown = driver.text_shown()
    assert "Rare words left" in shown and "Board cleared!" not in shown


def test_a_word_added_during_play_is_counted(driver):
    screen = driver.start(BLOGGLE, letters=THREE_WORDS)
    driver.app.word_book.add("dox")
    driver.wait(0.1)
    assert "dox" in screen.hud.clearing.stock.words


def test_enter_on_loggles_summary_shows_the_missed_words(driver, keyboard):
    driver.start(LOGGLE, letters=THREE_WORDS).match.stop()
    driver.wait(3)
    assert driver.screen.enter_button.id == "board"
    keyboard.enter("")
    driver.wait(0.2)
    assert isinstance(driver.screen, Coach) and "dog" in [note.word for note in driver.screen.notes.items]


def test_loggles_lesson_ends_by_earning_a_bonus():
    last = loggle.SCREENS.exercises(language("en"))[-1]
    _, events = LOGGLE_RULES.apply(last.state, LOGGLE_RULES.judge(last.state, last.answer, shipped()))
    assert BonusEarned(4, 20) in events


@pytest.mark.parametrize("cabinet", [BLOGGLE_CABINET, LOGGLE_CABINET])
def test_how_to_play_gives_every_figure_in_the_table_of_points(cabinet):
    [tip] = [tip for tip in cabinet.screens().tips if tip.heading == "Go long"]
    on_tiles = getattr(tip.diagram, "corners", {}).values()
    shown = re.findall("[0-9]+", " ".join([tip.text, *on_tiles]))
    assert {*map(int, shown)} == {*cabinet.game.rules.variant.points.values()}
