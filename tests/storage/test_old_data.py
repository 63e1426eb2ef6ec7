"""What players stored with a release opens, whole. The fixtures are real data folders: never remake one."""

import shutil
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.core.player.preferences import LARGE_TEXT, MUSIC_VOLUME
from game.core.practice import Practice
from game.storage.sqlite.migrations import MIGRATIONS
from game.storage.tables.journal import Order
from tests.support.driver import Driver
from tests.support.hands import Mouse
from tests.support.program import lexicade
from tools import invariants

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def driver(folder):
    shutil.copytree(FIXTURES / "format-1", folder, dirs_exist_ok=True)
    with closing(Driver(folder, skips_lessons=False)) as driver:
        yield driver
        assert not driver.arcade.notices


def test_every_released_format_has_a_fixture_and_only_one_format_is_unreleased():
    assert all((FIXTURES / f"format-{number}").is_dir() for number in range(1, len(MIGRATIONS)))


def test_every_word_is_there(driver):
    exported = lexicade("export", "--data-dir", driver.folder).stdout
    assert exported.splitlines() == (FIXTURES / "format-1.csv").read_text("utf-8").splitlines()
    assert next(driver.arcade.stores.journal.entries("Second", Order.POINTS), None).points == 11


def test_every_unfinished_game_replays_and_continues(driver):
    arcade, mouse = driver.arcade, Mouse(driver)
    sessions = [session for game in GAMES.values() for session in arcade.dealer.unfinished(game)]
    assert sorted((each.id, each.turn, each.ticks, each.score, each.practice) for each in sessions) == [
        (2, 7, 238, 19, None),
        (4, 5, 225, 31, None),
        (6, 5, 156, 155, None),
        (8, 6, 157, 120, None),
        (10, 7, 223, 353, None),
        (12, 2, 0, 60, None),
        (13, 2, 0, 24, Practice.HINT),
        (14, 3, 0, 6, Practice.UNDO),
        (15, 2, 0, 2, Practice.JUDGE),
    ]
    for session in sessions:
        turn = session.turn
        driver.app.play(session)
        driver.wait(1)
        mouse.play(driver.bot_attempt())
        assert session.turn > turn
        invariants.check(arcade, session)


@pytest.mark.parametrize(
    ("game_id", "options", "value"),
    [
        ("bloggle", {}, 19),
        ("loggle", {}, 120),
        ("swap", {}, 184),
        ("growing", {}, 180),
        ("prolixity", {"prolixity.quick": True}, 1027),
    ],
)
def test_the_top_tens_are_there(driver, game_id, options, value):
    assert [score.value for score in driver.arcade.stores.scores.top_ten(GAMES[game_id], options)] == [value]


def test_so_are_the_daily_the_players_their_words_and_the_settings(driver):
    arcade = driver.arcade
    assert arcade.stores.sessions.daily(GAMES["prolixity"], "Zoë", date(2026, 12, 25)).score == 1027
    assert {*arcade.stores.players.names()} == {"Zoë", "Second"} and arcade.roster.player == "Zoë"
    assert not arcade.stores.players.needs_lesson("Zoë", GAMES["swap"])
    assert [word in arcade.lexicon for word in ("rizz", "zorp", "moist")] == [True, True, False]
    assert [arcade.my_words.is_added_by_hand(word) for word in ("rizz", "zorp")] == [False, True]
    assert (arcade.settings[MUSIC_VOLUME], arcade.settings[LARGE_TEXT]) == (20, True)
    assert arcade.settings.options_for(GAMES["growing"]) == {"growing.difficulty": "hard"}
    driver.start(GAMES["swap"])
    assert "F5 Pause" in driver.text_shown()
