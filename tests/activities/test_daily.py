"""The daily five. If a pinned deal fails, mend the code, never the test."""

import os
import time
from datetime import date, datetime
from hashlib import sha256

import pytest

from game.activities.daily.rules import daily_number, streak
from game.activities.daily.screen import Daily
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.player.preferences import FAIR_DEALS
from game.core.practice import Practice
from game.core.rules import Stop
from game.engine.input import clipboard
from game.modes.cubes import BLOGGLE, LOGGLE_OPTIONS
from game.modes.growing import GROWING
from game.modes.prolixity import PROLIXITY
from game.modes.swap import SWAP
from game.scenes.results.screen import ResultsScreen
from lexicon import frozen
from tests.activities.days import begin, set_clock
from tests.modes.test_every_game import bot_plays
from tests.support.hands import Mouse
from tests.support.moves import make_move

PINNED = {
    "2027-03-14": [860133493, 918590409, 807078602, 850911752, 931579565],
    "2027-11-07": [711661259, 396066524, 235949783, 7291515, 904935765],
    "2040-02-29": [686057889, 315042575, 446461156, 258526585, 481134154],
}


@pytest.fixture
def in_new_york(monkeypatch):
    if os.name == "nt":
        pytest.skip("Windows cannot change a process's time zone")
    monkeypatch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("day", PINNED)
def test_each_date_keeps_its_deals(day):
    assert [finish(daily_number(game, date.fromisoformat(day))) for game in GAMES.values()] == PINNED[day]


def test_the_list_that_judges_dailies_is_frozen():
    words = [(word, frozen().is_hidden(word)) for word in frozen().starting_with("")]
    assert sha256(repr(words).encode()).hexdigest()[:16] == "557a6a4b25da7f69"


def test_settings_and_own_words_change_nothing(open_arcade, folder, game):
    (folder / "my-words.txt").write_text("".join(f"-{word}\n" for word in frozen().starting_with("t")))
    arcade = open_arcade()
    arcade.settings[FAIR_DEALS], arcade.settings[LOGGLE_OPTIONS.size] = False, 5
    set_clock(arcade, "2027-03-14T12:00")
    session = begin(arcade, game)
    assert session.number == PINNED["2027-03-14"][[*GAMES].index(game.id)]
    assert session.opening == game.rules.deal(game.daily_options, session.number)


@pytest.mark.parametrize(
    ("first", "last", "day"),
    [
        ("2027-03-14T05:00:00Z", "2027-03-15T03:59:59Z", "2027-03-14"),  # 23 hours long
        ("2027-11-07T04:00:00Z", "2027-11-08T04:59:59Z", "2027-11-07"),  # 25 hours long
    ],
)
def test_a_daily_lasts_from_local_midnight_to_midnight_when_the_clocks_change(
    arcade, in_new_york, first, last, day
):
    def number_at(moment, offset=0):
        arcade.dealer.now = lambda: datetime.fromisoformat(moment).timestamp() + offset
        session = begin(arcade, BLOGGLE)
        if not session.is_over:
            make_move(arcade, session, Stop())
        return session.number

    assert number_at(first, -1) != number_at(first) == number_at(last) == PINNED[day][0] != number_at(last, 1)
    assert streak(arcade.dailies.days_on_time(arcade.roster.player), arcade.dealer.today) == 3


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = {"2027-02-26", "2027-02-28", "2027-03-01"}
    assert [streak(days, date(2027, 3, day)) for day in (1, 2, 3)] == [2, 2, 0]


def test_the_screen_turns_over_at_midnight_and_yesterdays_game_is_kept(driver, mouse):
    set_clock(driver.arcade, "2027-03-13T23:59:59")
    mouse.choose("Daily five", "Prolixity")
    mouse.play(driver.bot_attempt())
    yesterdays = driver.session
    mouse.choose("pause", "Menu")
    mouse.open_options("Daily five")
    assert driver.widget("Prolixity").status == "Continue"
    set_clock(driver.arcade, "2027-03-14T00:00:00")
    driver.wait()
    assert driver.widget("Prolixity").status == "Play"
    assert driver.arcade.dealer.unfinished(PROLIXITY)[0].state == yesterdays.state


def test_the_first_attempt_counts_and_never_displaces_the_ordinary_game(arcade):
    ordinary, first = (
        finish(arcade.dealer.new_board(BLOGGLE)),
        begin(arcade, BLOGGLE),
    )
    make_move(arcade, first, Stop())
    again = arcade.dealer.play_again(first)
    bot_plays(arcade, again, 3)
    assert again.practice is Practice.SEEN and begin(arcade, BLOGGLE) == first
    assert arcade.dealer.ordinary_game(BLOGGLE) == ordinary


@pytest.mark.parametrize(
    ("game", "measure", "size"), [(PROLIXITY, "words", 10), (GROWING, "level", 1), (SWAP, "turns", 15)]
)
def test_dailies_are_sized_to_take_a_few_minutes(arcade, game, measure, size):
    set_clock(arcade, "2027-03-14T12:00")
    bot_plays(arcade, session := begin(arcade, game), 500)
    assert session.is_over and getattr(session.state, measure) == size and session.ranked_value


def test_one_device_alone_plays_a_daily_and_shares_it_without_spoilers(driver, hand):
    set_clock(driver.arcade, "2027-03-14T12:00")
    hand.choose("Daily five", "Loggle")
    hand.play(driver.bot_attempt())
    session = driver.session
    driver.wait(125)
    assert isinstance(driver.screen, ResultsScreen)
    assert driver.screen.cursor_group.focus.label == "See the missed words" or isinstance(hand, Mouse)
    hand.choose("Daily five")
    assert isinstance(driver.screen, Daily) and driver.screen.streak == 1
    hand.choose("Share", "Done", "Menu", "Daily five")
    title, line, total, days = clipboard.get().splitlines()
    assert (title, days) == ("Lexicade daily, 2027-03-14", "Streak: 1 day")
    assert line.startswith(f"⚪ No medal · Loggle: {session.score} points. Beat it: ")
    assert total == f"Total: {100 * session.score // session.medals.gold} of 500"
    assert session.state.found[0].text not in line.lower()
