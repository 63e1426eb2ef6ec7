import csv

import pygame
import pytest

from game.core.practice import Practice
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.cubes.rules import Word
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Spell
from game.scenes.dialogs.word_card import WordCard
from tests.support.moves import make_move
from tools.sample_data import fill_with_words


@pytest.fixture
def played(driver):
    for game, number, words in (
        (BLOGGLE, 1, {"cat": 1, "zebra": 2}),
        (BLOGGLE, 2, {"cat": 1}),
        (LOGGLE, 1, {"scatter": 9, "ant": 1}),
    ):
        session = driver.arcade.dealer.choose_board(game, {}, number)
        for word, points in words.items():
            make_move(driver.arcade, session, Word(word, (0, 1, 2), points))


def listed(driver):
    driver.wait()
    return [entry.word for entry in driver.screen.table.items]


def test_it_has_each_words_points_game_date_and_times_and_the_bests(driver, mouse, played):
    mouse.choose("Word journal")
    assert listed(driver) == ["ant", "scatter", "cat", "zebra"]
    today, shown = driver.arcade.dealer.today, driver.text_shown()
    assert f"CAT 1 BLoggle {today.day} {today:%b %Y} 2" in shown
    assert "Most points SCATTER 9 points Longest SCATTER 7 letters Most played CAT 2 times" in shown


def test_one_device_alone_sorts_searches_filters_and_exports(driver, hand, played):
    hand.choose("Word journal", "Sort")
    assert listed(driver) == ["ant", "cat", "scatter", "zebra"]
    hand.choose("Sort")
    assert listed(driver)[:2] == ["scatter", "zebra"]
    hand.choose("Search")
    hand.enter("CAT")
    assert listed(driver) == ["scatter", "cat"]
    hand.choose("Game")
    assert listed(driver) == ["cat"]
    hand.choose("Export as CSV", "Export as CSV")
    first, second = driver.folder.glob("word-journal-*.csv")
    [row] = csv.DictReader(first.read_text("utf-8").splitlines())
    assert (row["word"], row["points"], row["game"], row["times"]) == ("cat", "1", "bloggle", "2")
    assert second.read_bytes() == first.read_bytes() and str(driver.folder) in driver.arcade.notices[0]


def test_typing_searches_at_once(driver, keyboard, played):
    keyboard.choose("Word journal")
    keyboard.type("ZÉx\b")
    assert listed(driver) == ["zebra"]


def test_at_100000_entries_it_reads_only_what_is_near_and_still_finds_and_exports_all(
    driver, mouse, keyboard
):
    words = fill_with_words(driver.arcade, 100_000)
    mouse.choose("Word journal")
    for _ in range(100):
        driver.post(pygame.MOUSEWHEEL, y=-1)
        driver.wait()
    assert driver.screen.table.top == 300 and listed(driver) == words[::-1][: len(listed(driver))]
    assert len(listed(driver)) < 500
    keyboard.type(words[0])
    assert words[0] in listed(driver)
    keyboard.tap(pygame.K_DELETE)
    driver.widget("Export as CSV").activate()
    keyboard.back()
    [path] = driver.folder.glob("word-journal-*.csv")
    assert path.read_text("utf-8").count("\n") == 100_001


def test_one_device_alone_bans_a_word_and_lifts_the_ban(driver, hand, played):
    hand.choose("Word journal")
    hand.pick_row(driver.screen.table, 3)
    assert isinstance(driver.screen, WordCard) and "stripes" in driver.text_shown()
    hand.choose("Ban this word")
    assert "zebra" not in driver.arcade.lexicon and (driver.folder / "my-words.txt").read_text() == "-zebra\n"
    hand.pick_row(driver.screen.table, 3)
    hand.choose("Lift the ban")
    driver.restart()
    assert "zebra" in driver.arcade.lexicon


@pytest.mark.parametrize(("game", "word"), [(BLOGGLE, "oth"), (PROLIXITY, "uuy")])
def test_a_refused_word_can_be_added_and_then_scores_as_practice(driver, hand, game, word):
    screen = driver.start(game, number=1)
    attempt = Spell((0, 1, 2)) if game is PROLIXITY else (0, 1, 2)
    hand.play(attempt)
    hand.choose("Add word", "Add to my words")
    assert screen.session.practice is None
    hand.pick(screen.hud.targets_for(attempt)[-1])
    assert screen.session.score and screen.session.practice is Practice.OWN_WORD
    assert (driver.folder / "my-words.txt").read_text() == word + "\n"
