"""Contracts that every game in the catalog keeps."""

from game import catalog
from game.core.jobs import finish
from game.core.rules import Refusal
from game.scenes.entry import NameEntry
from game.scenes.menu import Menu
from game.scenes.results import ResultsScreen


def bot_plays(arcade, session, moves):
    for _ in range(moves):
        attempt = None if session.is_over else finish(session.game.bot(session.state, arcade.lexicon))
        if attempt is None:
            return
        assert not isinstance(arcade.attempt(session, attempt), Refusal)


def test_every_game_has_its_screens():
    assert [cabinet.game for cabinet in catalog.cabinets()] == list(catalog.GAMES.values())


def test_replay_equals_the_saved_state_and_continuing_changes_nothing(open_arcade, game):
    arcade = open_arcade()
    session = finish(arcade.new_board(game))
    bot_plays(arcade, session, 12)
    later = open_arcade()
    assert later.sessions.unfinished(game) == [session] and session.score > 0
    assert [*session.replay(later.sessions.moves(session))][-1] == session.state


def test_the_bot_plays_only_common_words(arcade, game):
    session = finish(arcade.new_board(game))
    bot_plays(arcade, session, 20)
    words = [scored.word for scored in arcade.sessions.words(session)]
    assert words and all(map(arcade.lexicon.is_common, words))


def test_one_device_alone_plays_from_the_menu_to_a_named_top_ten_score(driver, hand, game):
    cabinet = driver.app.cabinet(game)
    hand.choose(game.title)
    if cabinet.names_player_first:
        hand.choose("Name")
        hand.enter("ADA")
    hand.choose(cabinet.new_game_label)
    session = driver.session
    was_asked_for_a_name = False
    while not isinstance(driver.screen, ResultsScreen):
        if isinstance(driver.screen, NameEntry):
            was_asked_for_a_name = True
            hand.enter("ADA")
        elif driver.screen.is_stopped:
            driver.wait(2)
        elif session.ranked_value:
            hand.pause()
            hand.choose("End game", "End game")
        elif session.seconds_left and session.turn == 4:
            driver.wait(session.seconds_left + 1)
        else:
            turn = session.turn
            hand.play(driver.bot_attempt())
            assert session.turn > turn
    assert was_asked_for_a_name != cabinet.names_player_first and session.is_over
    hand.choose("Menu")
    assert isinstance(driver.screen, Menu)
    driver.restart()
    [score] = driver.arcade.scores.top_ten(game, {})
    assert (score.name, score.value, score.board) == ("ADA", session.ranked_value, session.number)


def test_one_device_alone_enters_a_board_number_leaves_and_continues(driver, hand, game):
    hand.choose(game.title, "Board number")
    hand.enter("48213")
    assert driver.session.opening == game.rules.deal({}, 48213)
    hand.play(driver.bot_attempt())
    left = driver.session
    hand.pause()
    hand.choose("Menu")
    assert driver.widget(game.title).status == "Continue"
    hand.choose(game.title, "Continue")
    assert driver.session.state == left.state != left.opening


def test_after_a_kill_every_move_is_there_and_the_clock_is_within_a_second(driver, mouse, game):
    session = driver.start(game).session
    mouse.play(driver.bot_attempt())
    driver.wait(7.7)
    driver.restart()
    mouse.choose(game.title, "Continue")
    assert driver.session.state == session.state != session.opening
    assert 0 <= session.ticks - driver.session.ticks <= 60
