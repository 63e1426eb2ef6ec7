import csv
import json
from itertools import product

import pygame
import pytest

from game.arcade.progress.collection import Collection, Selection
from game.core.practice import Practice
from game.modes.cubes import BLOGGLE, LOGGLE
from game.modes.cubes.rules import Word
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import Spell
from game.scenes.dialogs.word_card import WordCard
from game.storage.tables.journal import Order
from game.ui.widgets.widget import Target
from tests.support.careers import store_career
from tests.support.hands import Keyboard, Mouse, Pad
from tests.support.moves import make_move
from tools.sample_data import fill_with_words


@pytest.fixture
def played(driver):
    for game, number, words in (
        (BLOGGLE, 1, {"qat": 1, "cat": 1, "zebra": 2}),
        (BLOGGLE, 2, {"cat": 1}),
        (LOGGLE, 1, {"cat": 3, "scatter": 9, "ant": 1}),
    ):
        session = driver.arcade.dealer.choose_board(game, {}, number)
        for word, points in words.items():
            make_move(driver.arcade, session, Word(word, (0, 1, 2), points))


def listed(driver):
    driver.wait()
    return driver.screen.shelves.items


def turn(hand, id, times=1):
    [stepper] = (each for each in hand.driver.screen.widgets if each.id == id)
    for _ in range(times):
        hand.pick(Target(stepper, stepper.box))


def star_row(hand, index):
    shelves = hand.driver.screen.shelves
    if isinstance(hand, Mouse):
        hand.click(shelves.star_box(index).centre)
    else:
        hand.reach(Target(shelves, shelves.row_box(index)))
        hand.tap("Y") if isinstance(hand, Pad) else hand.confirm()


def open_card(hand, index):
    shelves = hand.driver.screen.shelves
    if isinstance(hand, Keyboard):
        hand.reach(Target(shelves, shelves.row_box(index)))
        hand.submit()
    else:
        hand.pick_row(shelves, index)


def test_an_empty_journal_says_how_to_fill_it(driver, keyboard):
    keyboard.choose("Word journal")
    assert "Play any game" in driver.text_shown() and "collected 0 words" in driver.text_shown()


def test_a_word_has_one_entry_with_its_meaning_and_each_game_beside_it(driver, keyboard, played):
    keyboard.choose("Word journal")
    assert listed(driver) == ["ant", "scatter", "cat", "zebra", "qat"]
    keyboard.step(0, 1)
    keyboard.step(0, 1)
    today, shown = driver.arcade.dealer.today, driver.text_shown()
    day = f"{today.day} {today:%b %Y}"
    assert f"Loggle 3 points {day} 1 time BLoggle 1 point {day} 2 times" in shown
    assert "collected 5 words" in shown and driver.app.word_book.meanings("cat")[0][:20] in shown
    assert "Most points SCATTER 9 points Longest SCATTER 7 letters Most played CAT 3 times" in shown


def test_one_device_alone_sorts_searches_filters_and_exports(driver, hand, played):
    hand.choose("Word journal")
    turn(hand, "order")
    assert listed(driver) == ["ant", "cat", "qat", "scatter", "zebra"]
    turn(hand, "order")
    assert listed(driver)[:3] == ["scatter", "cat", "zebra"]
    hand.choose("Search")
    hand.enter("CAT")
    assert listed(driver) == ["scatter", "cat"]
    turn(hand, "filter", 3)
    assert listed(driver) == ["cat"]
    hand.choose("Export as CSV", "Export as CSV")
    first, second = driver.folder.glob("word-journal-*.csv")
    [row] = csv.DictReader(first.read_text("utf-8").splitlines())
    assert (row["word"], row["points"], row["game"], row["times"]) == ("cat", "1", "bloggle", "2")
    assert second.read_bytes() == first.read_bytes() and str(driver.folder) in driver.arcade.notices[0]


def test_most_played_adds_up_every_game(driver, mouse, played):
    for game in (BLOGGLE, LOGGLE):
        for number in (5, 6):
            session = driver.arcade.dealer.choose_board(game, {}, number)
            make_move(driver.arcade, session, Word("dog", (0, 1, 2), 1))
    for number in (7, 8):
        make_move(driver.arcade, driver.arcade.dealer.choose_board(LOGGLE, {}, number), Word("ant", (0,), 1))
    mouse.choose("Word journal")
    turn(mouse, "order", 4)
    assert listed(driver)[:3] == ["dog", "ant", "cat"] and len(listed(driver)) == 6


def test_typing_searches_at_once(driver, keyboard, played):
    keyboard.choose("Word journal")
    keyboard.type("ZÉx\b")
    assert listed(driver) == ["zebra"]


def test_rare_words_are_named_and_can_be_shown_alone(driver, mouse, played):
    mouse.choose("Word journal")
    assert "A rare word" not in driver.text_shown()
    turn(mouse, "filter", 2)
    assert listed(driver) == ["qat"] and "A rare word" in driver.text_shown()


def test_one_press_stars_a_word_and_another_drops_it(driver, hand, played):
    driver.app.deck.star("otter")
    hand.choose("Word journal")
    star_row(hand, 3)
    assert "In Training" in driver.text_shown()
    turn(hand, "filter")
    assert listed(driver) == ["zebra", "otter"]
    star_row(hand, 1)
    assert "You have yet to play it" in driver.text_shown()
    driver.restart()
    assert driver.app.deck.words() == ["zebra"]


def test_a_words_card_stars_it_and_drops_it(driver, mouse):
    driver.app.stage.stack.push(WordCard(driver.app, "#ffffff", "otter"))
    driver.wait()
    mouse.choose("Star to train")
    assert driver.app.deck.card("otter")
    mouse.choose("Drop the star")
    assert not driver.app.deck.card("otter")


def test_the_results_name_the_missed_words_that_became_cards(driver, mouse):
    driver.start(BLOGGLE, number=1)
    mouse.play(driver.bot_attempt())
    driver.wait(driver.session.seconds_left + 5)
    cards = driver.app.deck.words()
    assert len(cards) == 3
    named = driver.text_shown().split("New cards for Training: ")[1].replace(",", "").split()[:3]
    assert sorted(named) == [word.upper() for word in cards]


def test_at_100000_words_it_lists_only_what_is_near_and_still_finds_and_counts_all(driver, mouse):
    words = ["".join(letters) for letters in product("abcdefghij", repeat=5)]
    database = driver.arcade.stores.database
    sql = "INSERT INTO journal SELECT value, ?, 'bloggle', 1, 1, key, '2026-01-01', 'en' FROM json_each(?)"
    database.execute(sql, (driver.arcade.roster.player, json.dumps(words)))
    mouse.choose("Word journal")
    for _ in range(100):
        driver.post(pygame.MOUSEWHEEL, y=-1)
        driver.wait()
    assert driver.screen.shelves.top == 300 and listed(driver) == words[::-1][: len(listed(driver))]
    assert len(listed(driver)) < 400 and "collected 100,000 words" in driver.text_shown()
    driver.screen.set_search(words[0])
    assert listed(driver) == words[:1]


def test_leaving_at_once_still_exports_every_word_and_a_row_for_each_game(driver, keyboard, played):
    words = fill_with_words(driver.arcade, 500)
    keyboard.choose("Word journal")
    driver.widget("Export as CSV").activate()
    keyboard.back()
    [path] = driver.folder.glob("word-journal-*.csv")
    exported = [row["word"] for row in csv.DictReader(path.read_text("utf-8").splitlines())]
    assert exported == [*words[::-1], "ant", "scatter", "cat", "cat", "zebra", "qat"]


def test_one_device_alone_bans_a_word_and_lifts_the_ban(driver, hand, played):
    hand.choose("Word journal")
    open_card(hand, 3)
    assert isinstance(driver.screen, WordCard) and "stripes" in driver.text_shown()
    hand.choose("Ban this word")
    assert "zebra" not in driver.arcade.lexicon and (driver.folder / "my-words.txt").read_text() == "-zebra\n"
    open_card(hand, 3)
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


def test_a_word_with_an_unnamed_blank_is_not_collected(arcade):
    store_career(arcade, [(["cat", "?lr", "?lr"], [])])
    collection = Collection(arcade.records)
    assert collection.size == 1
    for order in Order:
        assert [*filter(None, collection.words(Selection(order)))] == ["cat"]
