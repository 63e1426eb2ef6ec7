"""Contracts that every game in the catalog keeps."""

import re
from itertools import cycle
from pathlib import Path

import pytest

from game import catalog
from game.core.jobs import finish
from game.core.options import LANGUAGE
from game.modes.growing import GROWING
from game.modes.growing.rules import DIFFICULTY
from game.modes.prolixity import PROLIXITY
from game.modes.prolixity.rules import QUICK as TEN_WORDS
from game.modes.swap import SWAP
from game.modes.swap.rules import VARIANT
from game.scenes.menus.menu import Menu
from game.scenes.results.screen import ResultsScreen
from game.scenes.shell.dialog import Confirm
from lexicon.language import CODES
from tests.support.moves import try_move


def bot_plays(arcade, session, moves):
    for _ in range(moves):
        attempt = None if session.is_over else finish(session.game.bot(session.state, arcade.lexicon))
        if attempt is None:
            return
        assert try_move(arcade, session, attempt) is None


def test_every_game_has_its_screens():
    assert [cabinet.game for cabinet in catalog.cabinets()] == list(catalog.GAMES.values())


def test_replay_equals_the_saved_state_and_continuing_changes_nothing(open_arcade, game):
    arcade = open_arcade()
    session = finish(arcade.dealer.new_board(game))
    bot_plays(arcade, session, 12)
    later = open_arcade()
    assert later.dealer.unfinished(game) == [session] and session.score > 0
    assert [*session.replay(later.stores.sessions.moves(session))][-1] == session.state


def test_the_bot_finishes_and_the_game_shows_no_hidden_word(arcade, game):
    session = finish(arcade.dealer.new_board(game))
    bot_plays(arcade, session, 60 if game is PROLIXITY else 2000)
    words = [scored.word for scored in arcade.stores.sessions.words(session)]
    assert session.ranked_value or finish(game.bot(session.state, arcade.lexicon)) is None
    assert words and not any(map(arcade.lexicon.is_hidden, words))


VARIANTS = [(game, {}) for game in catalog.GAMES.values()] + [
    (SWAP, {VARIANT: "all_red"}),
    (GROWING, {DIFFICULTY: "easy"}),
    (GROWING, {DIFFICULTY: "hard"}),
]


@pytest.mark.parametrize(
    ("game", "chosen"), VARIANTS, ids=[" ".join([game.id, *chosen.values()]) for game, chosen in VARIANTS]
)
def test_one_device_alone_plays_from_the_menu_to_a_named_top_ten_score(driver, hand, game, chosen):
    play_to_a_top_ten_score(driver, hand, game, chosen)


@pytest.mark.parametrize(("game", "code"), [*zip(catalog.GAMES.values(), cycle(CODES[1:]), strict=False)])
def test_a_game_in_another_language_is_played_from_the_menu_to_its_own_top_ten(driver, mouse, game, code):
    driver.app.change(LANGUAGE, code)
    driver.wait()
    play_to_a_top_ten_score(driver, mouse, game, {TEN_WORDS: True} if game is PROLIXITY else {}, swaps=2)
    assert [options[LANGUAGE.key] for options in driver.arcade.stores.scores.tables(game)] == [code]


def play_to_a_top_ten_score(driver, hand, game, chosen, swaps=10):
    cabinet = driver.app.cabinet(game)
    hand.choose(game.title)
    for option, value in chosen.items():
        while driver.app.settings[option] != value:
            hand.choose(option.label)
    hand.choose("Name")
    hand.enter("ADA")
    hand.choose(cabinet.new_game_label)
    session = driver.session
    most_turns = swaps if game is SWAP and not chosen else None  # the bot takes long over all of Score
    while not isinstance(driver.screen, ResultsScreen):
        if isinstance(driver.screen, Confirm):
            hand.choose("End game")
        elif driver.screen.match.is_stopped:
            driver.wait(2)
        elif session.ranked_value:
            hand.pause()
            hand.choose("End game", "End game")
        elif session.seconds_left and session.turn == 4:
            driver.wait(session.seconds_left + 1)
        elif game is GROWING and session.score:
            hand.choose("Skip turn")
        elif session.turn == most_turns or (attempt := driver.bot_attempt()) is None:
            hand.choose("End game")
        else:
            turn = session.turn
            hand.play(attempt)
            assert session.turn > turn
    assert session.is_over
    driver.wait(1)
    hand.choose("Menu")
    assert isinstance(driver.screen, Menu)
    driver.restart()
    [score] = driver.arcade.stores.scores.top_ten(game, session.options)
    assert (score.name, score.value, score.board) == ("ADA", session.ranked_value, session.number)


def test_one_device_alone_enters_a_board_number_leaves_and_continues(driver, hand, game):
    hand.choose(game.title, "Board number")
    hand.enter("48213")
    assert driver.session.opening == game.rules.deal(driver.arcade.settings.options_for(game), 48213)
    hand.play(driver.bot_attempt())
    left = driver.session
    hand.pause()
    hand.choose("Menu")
    assert driver.widget(game.title).unfinished.startswith("Continue")
    hand.choose(game.title)
    assert driver.session.state == left.state != left.opening


def test_after_a_kill_every_move_is_there_and_the_clock_is_within_a_second(driver, mouse, game):
    session = driver.start(game).session
    mouse.play(driver.bot_attempt())
    driver.wait(7.7)
    driver.restart()
    mouse.choose(game.title)
    assert driver.session.state == session.state != session.opening
    assert 0 <= session.ticks - driver.session.ticks <= 60


def test_nothing_outside_the_modes_and_the_catalog_names_a_game():
    package = Path(catalog.__file__).parent
    shared = [
        path for path in package.rglob("*.py") if "modes" not in path.parts and path.name != "catalog.py"
    ]
    names = re.compile(
        "|".join(["game.modes", *(f'"{id}"|{game.title}' for id, game in catalog.GAMES.items())])
    )
    assert shared and [path.name for path in shared if names.search(path.read_text("utf-8"))] == []
