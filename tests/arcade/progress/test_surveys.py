"""Finished games are looked over once, and their missed words become cards."""

import shutil
from contextlib import closing

from game.activities.training import flow
from game.arcade.cards.card_choice import by_worth, worth_learning
from game.arcade.cards.deck import MOST_WAITING, RATION
from game.core.jobs import finish
from game.core.medals import Medal
from game.core.rules import TICKS_PER_SECOND, Stop
from game.modes.cubes import BLOGGLE, BLOGGLE_RULES
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.bot import best_common_word, best_first
from game.modes.prolixity.rules import Spell, slots_for
from tests.arcade.cards.test_deck import set_day
from tests.storage.test_old_data import FIXTURES
from tests.support.driver import Driver
from tests.support.moves import make_move, try_move

LETTERS = "tearsnilodpemcug"


def surveys(arcade, whole_only=False):
    return arcade.stores.surveys.latest(arcade.settings.name, 99, whole_only)


def finished(arcade, number, seconds=60):
    session = arcade.dealer.choose_board(BLOGGLE, {}, number)
    session.ticks = seconds * TICKS_PER_SECOND
    make_move(arcade, session, Stop())
    return session


def test_a_cube_board_is_surveyed_whole_and_once(arcade):
    lexicon, session = arcade.lexicon, arcade.dealer.choose_letters(BLOGGLE, {}, LETTERS)
    assert try_move(arcade, session, (0, 1, 2, 3)) is None
    finish(arcade.surveys.catch_up())
    assert surveys(arcade) == []
    session.ticks = 60 * TICKS_PER_SECOND
    make_move(arcade, session, Stop())
    slower = arcade.surveys.catch_up()
    next(slower)
    finish(arcade.surveys.catch_up())
    finish(slower)
    [survey] = surveys(arcade, whole_only=True)
    common = set(filter(lexicon.is_common, BLOGGLE_RULES.solve(LETTERS, lexicon)))
    assert survey.found == ("tear",) and set(survey.missed) == common - {"tear"}
    cards = [card.word for card in arcade.deck.due(9)]
    assert len(cards) == 3 and set(cards) <= set(survey.missed) and min(map(len, cards)) >= 5


def test_a_rack_misses_only_a_common_word_that_would_have_scored_more(arcade):
    lexicon, session = arcade.lexicon, arcade.dealer.choose_board(PROLIXITY, {}, 5)
    rack = session.state.rack
    worst = finish(best_first(rack, lexicon))[-1]
    assert try_move(arcade, session, Spell(slots_for(worst, rack))) is None
    assert try_move(arcade, session, finish(PROLIXITY.bot(session.state, lexicon))) is None
    make_move(arcade, session, Stop())
    finish(arcade.surveys.catch_up())
    [survey] = surveys(arcade)
    assert survey.missed == (finish(best_common_word(rack, lexicon)),)
    assert surveys(arcade, whole_only=True) == []


def test_words_that_teach_nothing_are_passed_over():
    missed = ["the", "with", "tears", "geese", "walk", "qzxv", "dropped", "drop", "lamp", "tearful", "pond"]
    chosen = worth_learning(missed, ["tear", "walked"], 2, lambda word: word != "drop")
    assert finish(chosen) == ["lamp", "tearful"]


def test_longer_words_come_first_and_everyday_ones_never(arcade):
    missed = ["also", "east", "least", "lamp", "pond", "seaboard", "tearful"]
    assert finish(by_worth(missed, arcade.lexicon)) == ["seaboard", "tearful", "lamp", "pond"]


def test_a_board_that_was_left_at_once_gives_no_cards(arcade):
    finished(arcade, 5, seconds=13)
    finish(arcade.surveys.catch_up())
    assert len(surveys(arcade)) == 1 and not arcade.deck.count()


def test_no_count_is_given_while_games_are_being_read(driver):
    for number in (5, 6):
        finished(driver.arcade, number)
    driver.screen.resume()
    assert "Finding words" in driver.text_shown() and "due" not in driver.text_shown()
    driver.screen.open(flow.front(driver.app))
    driver.loop.advance()
    assert "Finding words" in driver.text_shown() and "Your cards" not in driver.text_shown()
    for _ in range(2):
        driver.wait(0.1)
    assert "6 words are due" in driver.text_shown()
    driver.screen.go_back()
    driver.wait(0.5)
    assert "6 words due" in driver.text_shown()


def test_many_games_bring_no_flood(arcade):
    counts = []
    for day in range(3):
        set_day(arcade, day)
        for number in range(6):
            finished(arcade, 1 + day * 6 + number)
        finish(arcade.surveys.catch_up())
        counts.append(arcade.deck.count())
    assert counts == [RATION, MOST_WAITING, MOST_WAITING] and len(surveys(arcade)) == 18


def test_one_players_game_gives_no_cards_to_the_next(arcade):
    arcade.roster.change_player("Ann")
    finished(arcade, 5)
    job = arcade.surveys.catch_up()
    next(job)
    arcade.roster.change_player("Bo")
    finish(job)
    assert arcade.deck.count() == len(surveys(arcade)) == 0
    arcade.roster.merge("Ann", into="Bo")
    finish(arcade.surveys.catch_up())
    arcade.roster.edit("Bo", "Cy", arcade.roster.face_of("Bo"))
    assert arcade.deck.count() == 3 and len(surveys(arcade)) == 1


def test_the_menu_makes_cards_from_the_games_of_an_earlier_release_and_comes_to_rest(folder):
    shutil.copytree(FIXTURES / "format-1", folder, dirs_exist_ok=True)
    with closing(Driver(folder)) as driver:
        assert len(surveys(driver.arcade)) == 6 and driver.app.deck.due_count() == 1
        assert finish(driver.app.progress.shelves())[0].medals == {Medal.BRONZE: 1}
        assert driver.app.trophies.standings()["rosette"].best
        for _ in range(3):  # the menu's own entrance
            driver.loop.draw()
            driver.wait(1)
        assert not driver.loop.needs_drawing and not driver.screen.work()


def test_the_results_make_cards(driver):
    driver.app.play(finished(driver.arcade, 5))
    driver.wait()
    assert driver.app.deck.due_count() == 3
