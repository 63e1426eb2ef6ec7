import pytest

from game.catalog import GAMES
from game.core.player.preferences import LARGE_TEXT
from game.core.words.letters import IN_ENGLISH
from game.modes.cubes.rules import Word
from game.ui.widgets.widget import Target
from tests.scenes.test_pseudo_language import pseudo_language  # noqa: F401
from tests.support.careers import store_career
from tests.support.hands import Mouse
from tests.support.inspection import misfits
from tests.support.moves import make_move
from tools.careers import CUBES, career, real_boards


def store_a_player_blind_to_plurals(driver):
    boards = [*career(real_boards(60), 1, lambda word: IN_ENGLISH.ending_of(word) == "s")]
    store_career(driver.arcade, boards)
    return boards


def turn_to(driver, hand, *labels):
    hand.choose(*labels)
    driver.wait(0.3)


def point_at(hand, chart, index):
    if isinstance(hand, Mouse):
        hand.move(chart.place(index))
    else:
        hand.reach(Target(chart, chart.box))
        for _ in range(abs(index - chart.chosen)):
            hand.step(1 if index > chart.chosen else -1, 0)


def test_a_new_player_is_told_what_each_page_needs(driver, mouse):
    turn_to(driver, mouse, "Records")
    assert "Finish a game" in driver.text_shown()
    for tab, text in {
        "Progress": "one game of BLoggle or Loggle",
        "Vocabulary": "one word",
        "Blind spots": "20 more games",
    }.items():
        turn_to(driver, mouse, tab)
        assert text in driver.text_shown()


def test_the_last_page_stands_in_for_a_moment_before_a_slow_one_says_that_it_is_counting(driver, mouse):
    turn_to(driver, mouse, "Records")
    driver.screen.work = lambda: False
    mouse.choose("Vocabulary")
    assert "Finish a game" in driver.text_shown() and "Counting…" not in driver.text_shown()
    driver.wait(0.3)
    assert "Finish a game" not in driver.text_shown() and "Counting…" in driver.text_shown()


def test_a_game_just_played_is_in_the_records(driver, mouse):
    driver.start(CUBES, number=1)
    mouse.play(driver.bot_attempt())
    driver.screen.match.stop()
    driver.restart()
    turn_to(driver, mouse, "Records", "Progress")
    assert f"found 1 of {len(real_boards(60)[0])} in 1 game" in driver.text_shown()
    assert "15 more games" in driver.text_shown()


def test_every_point_can_be_read_with_each_device(driver, hand):
    boards = [*career(real_boards(60)[:5], 1)]
    store_career(driver.arcade, boards)
    turn_to(driver, hand, "Records", "Progress")
    [chart] = driver.screen.page.widgets
    for index, (found, missed) in enumerate(boards):
        point_at(hand, chart, index)
        reading = f"{index + 1} Mar 2024: you found {len(found)} of {len(found) + len(missed)} "
        assert reading in driver.text_shown()


def test_training_a_blind_spot_adds_words_really_missed(driver, hand):
    boards, app = store_a_player_blind_to_plurals(driver), driver.app
    turn_to(driver, hand, "Records", "Blind spots")
    hand.choose("Train", "Cancel")
    assert not app.deck.count()
    hand.choose("Train", "Train them")
    words = {card.word for card in app.deck.due(99)}
    assert len(words) == 8 and all(IN_ENGLISH.ending_of(word) == "s" for word in words)
    assert words <= {word for board in boards for word in board.missed}
    driver.wait(0.5)
    assert {card.clue.word for card in driver.screen.cards} < words


@pytest.mark.usefixtures("pseudo_language")
def test_full_pages_fit_in_a_longer_language_and_larger_text(driver, mouse):
    boards = career(real_boards(60) * 2, 1, lambda word: IN_ENGLISH.ending_of(word) in ("s", "e"))
    store_career(driver.arcade, boards, [*GAMES.values()][:2])
    driver.app.change(LARGE_TEXT, True)
    mouse.click(next(each for each in driver.screen.widgets if each.id == "records").box.centre)
    for label in driver.screen.tabs.labels.values():
        turn_to(driver, mouse, label)
        assert not misfits(driver)
    assert len(driver.screen.page.habits.blind_spots) == 2
    for chart in driver.screen.page.widgets[:2]:
        for index in range(len(chart.data)):
            mouse.move(chart.place(index))
            assert chart.chosen == index and not misfits(driver)
    mouse.click(chart.place(0))
    assert driver.screen.is_overlay and not misfits(driver)


def test_a_resumed_game_does_not_cheer_a_medal_that_it_had(driver):
    session = driver.arcade.dealer.choose_board(CUBES, {}, 1)
    make_move(driver.arcade, session, Word("cat", (0, 1, 2), 900))
    driver.app.play(session)
    driver.wait(0.2)
    assert session.medal and "is beaten" not in driver.screen.hud.controls.message
