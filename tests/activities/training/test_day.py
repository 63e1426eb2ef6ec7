"""A day of Training, through its screens."""

from dataclasses import replace
from unittest.mock import patch

from game.activities.training import flow
from game.activities.training.board_screen import BoardScreen
from game.activities.training.rules import LAST_CALL
from game.activities.training.summary import Summary
from game.scenes.menus.setup import Setup
from game.ui import tiles
from game.ui.widgets.widget import Target

RACK = ("stone", "notes", "onset")
TRAY = ("quilt", "harbour", "plank")
MORE = ("garden", "wrist", "moist", "thorn", "lamp", "crate", "bloom", "fence", "drift", "shelf", "pearl")


def choose(hand, *ids):
    for id in ids:
        widget = next(each for each in hand.driver.cursor_group.widgets if each.id == id)
        hand.pick(Target(widget, widget.box))
        hand.driver.wait(0.05)
        while isinstance(hand.driver.screen, flow.Planting):
            hand.driver.wait()


def begin(hand, words):
    hand.driver.app.deck.add(words)
    choose(hand, "training", "start")
    return hand.driver.screen


def play(hand, word):
    for target in hand.driver.screen.targets_for(word):
        hand.pick(target)


def answer_all(hand):
    for card in hand.driver.screen.cards:
        if card.clue.is_open:
            play(hand, card.clue.word)


def test_one_device_plays_a_whole_day(driver, hand):
    begin(hand, RACK + TRAY)
    choose(hand, "hint-0", "drop-2", "confirm")
    answer_all(hand)
    choose(hand, "next")
    answer_all(hand)
    choose(hand, "next")
    assert "5 of 6 Planted words found" in driver.text_shown()
    deck = driver.app.deck
    assert deck.card("onset") is None
    assert deck.card("stone").stability < deck.card("notes").stability
    choose(hand, "cards", "drop", "back", "done")
    assert deck.count() == 4
    assert "Nothing due today" in driver.text_shown()


def test_a_kill_loses_no_word_and_no_hint(driver, mouse):
    before = begin(mouse, RACK).match.state.rack
    play(mouse, "tone")
    play(mouse, "stone")
    choose(mouse, "hint-1")
    driver.restart()
    choose(mouse, "training")
    board = driver.screen.workout.board
    assert driver.screen.match.state.rack == before
    assert [(clue.is_found, clue.hints) for clue in board.clues] == [(True, 0), (False, 2), (False, 0)]
    play(mouse, "tone")
    assert "Already played" in driver.text_shown()
    journal = {word for (word,) in driver.arcade.stores.database.execute("SELECT word FROM journal")}
    assert journal == {"tone", "stone"}


def test_the_answer_brings_a_card_back_tomorrow_even_if_it_is_then_played(driver, mouse):
    begin(mouse, RACK)
    choose(mouse, *["hint-0"] * 3)
    answer_all(mouse)
    play(mouse, "stone")
    assert driver.app.deck.card("stone").interval == 1 < driver.app.deck.card("notes").interval


def test_a_backlog_gets_one_ration(driver, mouse):
    begin(mouse, RACK + TRAY + MORE)
    while isinstance(driver.screen, BoardScreen):
        choose(mouse, "next")
    assert [len(board.clues) for board in driver.screen.day.boards] == [3, 3, 3, 3]
    assert len({board.game for board in driver.screen.day.boards}) == 3
    with patch.object(tiles, "tile", wraps=tiles.tile) as tile:
        driver.loop.draw()
    letters = sum(len(clue.word) for clue in driver.screen.day.clues)
    assert [call.args[0] for call in tile.call_args_list] == [""] * letters


def test_the_day_ends_at_its_time_but_not_in_the_middle_of_a_word(driver, keyboard):
    screen = begin(keyboard, RACK + TRAY)
    keyboard.type("sto")
    screen.workout.save.body = replace(screen.workout.day, ticks=LAST_CALL)
    keyboard.type("ne\n")
    driver.wait(0.1)
    assert isinstance(driver.screen, Summary)
    assert [clue.word for clue in driver.screen.day.clues if clue.is_found] == ["stone"]
    assert driver.app.deck.card("notes").reviews == 0
    choose(keyboard, "done")
    assert "Done for today" in driver.text_shown()


def test_a_word_that_fits_nowhere_blocks_nothing(driver, mouse):
    screen = begin(mouse, ("misunderstandings", "qat"))
    assert [card.clue.word for card in screen.cards] == ["qat"]
    answer_all(mouse)
    choose(mouse, "next", "done", "training")
    assert "No board can hold MISUNDERSTANDINGS" in driver.text_shown()


def test_words_that_are_asked_for_come_before_a_backlog(driver, mouse):
    begin(mouse, MORE + RACK)
    flow.FLOW.practise(driver.app, [*TRAY, "jumping"])
    driver.wait(0.1)
    while not isinstance(driver.screen, Summary):
        choose(mouse, "next") if isinstance(driver.screen, BoardScreen) else driver.wait()
    assert {*TRAY, "jumping"} <= {clue.word for clue in driver.screen.day.clues}


def test_a_board_left_overnight_gets_a_whole_day_and_loses_a_dropped_card(driver, mouse):
    screen = begin(mouse, RACK)
    screen.workout.keep(ticks=LAST_CALL - 60)
    choose(mouse, "pause", "menu")
    driver.app.deck.drop("notes")
    tomorrow = driver.app.dealer.now() + 86_400
    driver.app.dealer.now = lambda: tomorrow
    choose(mouse, "training", "start")
    driver.wait(2)
    assert [card.clue.is_open for card in driver.screen.cards] == [True, False, True]


def test_a_new_player_is_led_to_a_game(driver, mouse):
    choose(mouse, "training")
    assert "You have no cards yet" in driver.text_shown()
    choose(mouse, "play")
    assert isinstance(driver.screen, Setup)


def test_a_skipped_clue_keeps_its_hints_and_no_word_scores(driver, mouse):
    begin(mouse, RACK + TRAY)
    assert "Board 1 of 2" in driver.text_shown()
    choose(mouse, "hint-0")
    assert driver.screen.cards[0].buttons[0].label == "Half of it"  # any S of a rack would do
    choose(mouse, "hint-0")
    play(mouse, "notes")
    choose(mouse, "next")
    assert "Board 2 of 2" in driver.text_shown()
    answer_all(mouse)
    choose(mouse, "next", "done", "training", "start")
    assert {card.clue.word: card.clue.hints for card in driver.screen.cards} == {"stone": 3, "onset": 0}
    assert [row.points for row in driver.app.records.journal_rows_of("notes")] == [0]


def test_back_leaves_the_hints(driver, pad):
    controls = begin(pad, RACK).board.controls
    choose(pad, "hint-0")
    assert controls.focus.panel == "clues"
    pad.back()
    assert controls.focus is controls.widgets[0]
