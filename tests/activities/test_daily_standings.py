"""The day's total, the household, the calendar, and what is shared."""

import shutil
from contextlib import closing
from datetime import date

import pytest

from game.activities.daily.calendar import Calendar
from game.activities.daily.rules import marks, standings, streak
from game.activities.daily.screen import Daily
from game.arcade.sharing.challenge import read_code
from game.core.medals import Medals
from game.core.rules import Stop
from game.engine.input import clipboard
from game.modes.prolixity import PROLIXITY
from game.scenes.results.sharing import Share
from game.ui.widgets.widget import Target
from tests.activities.days import begin, set_clock
from tests.modes.test_every_game import bot_plays
from tests.storage.test_old_data import FIXTURES
from tests.support.driver import Driver
from tests.support.hands import Mouse
from tests.support.moves import make_move


def play(arcade, day=None, *, gold_is=1):
    """One word of Prolixity, on a deal where gold takes `gold_is` times as much."""
    bot_plays(arcade, session := begin(arcade, PROLIXITY, day), 1)
    make_move(arcade, session, Stop())
    session.medals = Medals(1, 2, round(session.result * gold_is))
    arcade.stores.sessions.save_medals(session.id, session.medals)
    return session


def streak_of(arcade):
    return streak(arcade.dailies.days_on_time(arcade.roster.player), arcade.dealer.today)


def open_daily(driver):
    driver.app.stage.stack.push(Daily(driver.app))
    driver.wait(0.3)
    return driver.screen


@pytest.fixture(autouse=True)
def on_the_14th(request):
    if "driver" in request.fixturenames:
        set_clock(request.getfixturevalue("driver").arcade, "2027-03-14T12:00")


@pytest.mark.parametrize(("gold_is", "expected"), [(4, 25), (3, 33), (1, 100), (0.5, 100)])
def test_a_game_adds_its_percentage_of_gold_up_to_100(arcade, gold_is, expected):
    set_clock(arcade, "2027-03-14T12:00")
    assert marks(play(arcade, gold_is=gold_is)) == expected


def test_a_day_played_late_neither_mends_a_streak_nor_extends_it(arcade):
    for day in (11, 13):
        set_clock(arcade, f"2027-03-{day}T12:00")
        play(arcade)
    assert marks(play(arcade, "2027-03-12")) == 100 and streak_of(arcade) == 1
    set_clock(arcade, "2027-03-15T12:00")
    play(arcade, "2027-03-14")
    assert streak_of(arcade) == 0


@pytest.mark.parametrize(("is_left", "expected"), [(False, 1), (True, 0)])
def test_a_daily_may_run_past_midnight_but_not_be_left_for_another_day(driver, is_left, expected):
    arcade = driver.arcade
    set_clock(arcade, "2027-03-13T23:59")
    session = begin(arcade, PROLIXITY)
    driver.app.play(session)
    set_clock(arcade, "2027-03-14T00:05")
    if is_left:
        driver.app.to_menu()
        driver.app.play(session := begin(arcade, PROLIXITY, "2027-03-13"))
    make_move(arcade, session, Stop())
    assert streak_of(arcade) == expected


def test_an_old_daily_keeps_its_streak_and_gains_a_medal(folder):
    shutil.copytree(FIXTURES / "format-1", folder, dirs_exist_ok=True)
    with closing(Driver(folder)) as driver:
        set_clock(driver.arcade, "2026-12-26T12:00")
        screen = open_daily(driver)
        Mouse(driver).choose("Calendar", "25")
        saved = driver.arcade.dailies.first_attempt(PROLIXITY, "Zoë", date(2026, 12, 25))
        assert screen.streak == 1 and screen.card.total == min(100 * 1027 // saved.medals.gold, 100)


def test_the_household_is_ranked_by_total_without_those_removed(driver):
    for name, gold_is in (("Ada", 4), ("Bo", 2), ("Cy", 2), ("Gone", 1)):
        driver.arcade.roster.change_player(name)
        play(driver.arcade, gold_is=gold_is)
    driver.arcade.roster.change_player("Di")
    driver.arcade.roster.remove("Gone")
    table = [(place, card.player, card.total) for place, card in standings(open_daily(driver).household)]
    assert table == [(1, "Cy", 50), (1, "Bo", 50), (3, "Ada", 25), (None, "Di", 0)]
    assert "1 Cy 50 1 Bo 50 3 Ada 25 Di –" in driver.text_shown()


def test_the_present_player_keeps_a_row_in_a_large_household(driver):
    for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo"):
        driver.arcade.roster.change_player(name)
        play(driver.arcade, gold_is=4 if name == "Flo" else 2)
    open_daily(driver)
    assert "6 Flo 25 1 more" in driver.text_shown()


def test_one_device_alone_plays_a_day_of_last_month(driver, hand):
    screen = open_daily(driver)
    hand.choose("Calendar", "left", "27", "Prolixity")
    assert driver.session.day == date(2027, 2, 27)
    driver.arcade.stores.sessions.save_medals(driver.session.id, Medals(1, 2, 3))
    bot_plays(driver.arcade, driver.session, 1)
    make_move(driver.arcade, driver.session, Stop())
    driver.app.play(driver.session)
    driver.wait(1)
    hand.choose("Daily five", "Share", "Done", "Calendar")
    assert clipboard.get().endswith("Total: 100 of 500, played late\nStreak: 0 days")
    assert "27 100 28" in driver.text_shown()
    hand.choose("Today")
    assert screen.day == date(2027, 3, 14) and screen.card.total == 0


def test_the_calendar_offers_no_future_day(driver, mouse, pad):
    open_daily(driver)
    mouse.choose("Calendar", "15", "right")
    assert isinstance(driver.screen, Calendar) and driver.screen.title == "March 2027"
    pad.tap("LEFTSHOULDER")
    pad.reach(Target(driver.widget("28"), driver.widget("28").box))
    pad.tap("RIGHTSHOULDER", "RIGHTSHOULDER")
    assert driver.screen.focus.id == "2027-03-14"


def test_the_cursor_waits_on_the_next_game_and_then_on_share(driver):
    first, second, *rest = driver.arcade.games

    def end(game):
        session = begin(driver.arcade, game)
        make_move(driver.arcade, session, Stop())
        driver.arcade.stores.sessions.save_medals(session.id, Medals(1, 2, 3))

    end(first)
    screen = open_daily(driver)
    assert screen.focus.id == second.id
    for game in (second, *rest):
        end(game)
    screen.resume()
    assert screen.focus.id == "share"


def test_a_shared_day_names_its_medals_and_pastes_as_a_code(driver, mouse):
    session = play(driver.arcade, gold_is=2)
    open_daily(driver)
    mouse.choose("Share")
    assert f"🥈 Silver · Prolixity: {session.result} points" in clipboard.get()
    challenge = read_code(clipboard.get(), driver.arcade.games)
    assert (challenge.game, challenge.number, challenge.score) == (PROLIXITY, session.number, session.result)


def test_a_game_shared_before_the_rivals_have_played_still_names_its_medal(driver):
    session = driver.arcade.dealer.choose_board(PROLIXITY, PROLIXITY.daily_options, 48213)
    make_move(driver.arcade, session, Stop())
    driver.app.stage.stack.push(Share(driver.app, [session]))
    driver.wait()
    assert clipboard.get().startswith("Lexicade\n⚪ No medal · Prolixity")
