"""What players stored in format 1 opens, whole, and plays on in all that has been added since."""

from contextlib import closing
from datetime import date

import pytest

from game.catalog import GAMES
from game.core.player.preferences import LARGE_TEXT, MUSIC_VOLUME
from game.core.practice import Practice
from game.scenes.results.score_table import ScoreTable
from game.selftest.journal import visit_the_journal
from game.selftest.records import visit_the_records
from game.selftest.trophies import visit_the_trophies
from game.storage.sqlite.migrations import MIGRATIONS
from game.storage.sqlite.schema import blank
from game.storage.tables.journal import Order
from tests.support import old_data
from tests.support.old_data import FIXTURES
from tests.support.program import lexicade


@pytest.fixture
def driver(folder):
    with old_data.opened(1, folder) as driver:
        yield driver


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_every_format_has_a_fixture_with_rows_in_every_table(number):
    with old_data.database(number) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (number,)
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert [name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()] == []


@pytest.mark.parametrize("number", range(1, len(MIGRATIONS) + 1))
def test_no_released_migration_has_been_edited(number):
    sql = "SELECT sql FROM sqlite_master ORDER BY name"
    with old_data.database(number) as released, closing(blank(number)) as fresh:
        assert [*map(tuple, fresh.execute(sql))] == released.execute(sql).fetchall()


def test_every_word_is_there(driver):
    exported = lexicade("export", "--data-dir", driver.folder).stdout
    assert exported.splitlines() == (FIXTURES / "format-1.csv").read_text("utf-8").splitlines()
    assert next(driver.arcade.stores.journal.entries("Second", Order.POINTS), None).points == 11


def test_every_unfinished_game_replays_and_continues(driver):
    assert old_data.continue_solo_games(driver) == [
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


def test_the_days_other_dailies_can_be_played(driver):
    tour = old_data.tour_of(driver)
    tour.open_options("daily")
    assert [session.score for session in driver.screen.card.finished] == [1027]
    tour.choose("swap")
    tour.wait(1)
    assert tour.bot_move() and driver.session.day == old_data.DAY


def test_an_old_score_can_be_raced(driver):
    tour = old_data.tour_of(driver)
    tour.open_options("swap")
    tour.click(next(each for each in driver.screen.widgets if isinstance(each, ScoreTable)).row_box(0))
    tour.choose("race")
    tour.wait(1)
    assert tour.bot_move() and driver.session.ghost.score == 184


def test_a_match_can_be_played(driver):
    old_data.tour_of(driver).choose("versus", "bloggle", "start")
    old_data.move_in_versus(driver)
    assert driver.screen.sitting.names[0] == "Zoë"


def test_a_run_can_be_played(driver):
    tour = old_data.tour_of(driver)
    tour.choose("run", "start")
    tour.wait(4)
    tour.choose("offer-0")
    old_data.move_in_the_run(driver)


def test_the_words_missed_in_old_games_can_be_trained(driver):
    old_data.tour_of(driver).choose("training", "start")
    old_data.find_a_clue(driver)


def test_the_journal_the_records_and_the_trophies_show_the_old_games(driver):
    tour = old_data.tour_of(driver)
    assert visit_the_journal(tour) == "journal: ok, 118 words"
    visit_the_records(tour)
    visit_the_trophies(tour)
    assert driver.app.trophies.standings()["compass"].day == str(old_data.DAY)
