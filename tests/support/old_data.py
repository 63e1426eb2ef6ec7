"""Playing on from a release's data. The fixtures are real data folders: never remake one."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

from game.catalog import GAMES
from game.selftest import run, versus
from game.selftest.tour import Tour
from tests.support.driver import Driver
from tests.support.hands import Mouse
from tools import invariants

FIXTURES = Path(__file__).parents[1] / "fixtures"
DAY = date(2026, 12, 25)  # when they were played


def database(number):
    path = FIXTURES / f"format-{number}" / "lexicade.sqlite"
    return closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))


@contextmanager
def opened(number, folder):
    """A copy, at the menu, on the evening that it was left. There must be no notice, first or last."""
    shutil.copytree(FIXTURES / f"format-{number}", folder, dirs_exist_ok=True)
    with closing(Driver(folder, skips_lessons=False, moment=f"{DAY} 21:00")) as driver:
        notices, told = driver.arcade.notices, []
        assert not notices
        # A notice goes by itself after some seconds of play.
        notices.tick = lambda: told.extend(notices)
        yield driver
        assert not {*told, *notices}


def tour_of(driver):
    return Tour(driver.app, driver.loop)


def continue_solo_games(driver):
    """Makes a move in each of the present player's. Returns how they stood before it."""
    sessions = [session for game in GAMES.values() for session in driver.arcade.dealer.unfinished(game)]
    before = sorted((each.id, each.turn, each.ticks, each.score, each.practice) for each in sessions)
    for session in sessions:
        turn = session.turn
        driver.app.play(session)
        driver.wait(1)
        Mouse(driver).play(driver.bot_attempt())
        assert session.turn > turn
        invariants.check(driver.arcade, session)
    return before


def move_in_versus(driver):
    driver.wait(4)
    screen = driver.screen
    words = len(screen.match.contest.words[0])
    versus.bot_move(tour_of(driver), screen, screen.match.seats[0])
    assert len(screen.match.contest.words[0]) == words + 1
    invariants.check_round(driver.arcade, screen)


def move_in_the_run(driver):
    driver.wait(1)
    screen = driver.screen
    moves_left = screen.match.round.moves_left
    for target in next(run.bot_moves(screen)):
        Mouse(driver).pick(target)
    assert screen.match.round.moves_left == moves_left - 1
    invariants.check_run(driver.arcade, screen.campaign)


def find_a_clue(driver):
    """In Training. Returns its word."""
    driver.wait(1)
    screen = driver.screen
    word = next(card.clue.word for card in screen.cards if card.clue.is_open)
    assert driver.arcade.deck.card(word).reviews == 0
    for target in screen.targets_for(word):
        Mouse(driver).pick(target)
    assert driver.arcade.deck.card(word).reviews == 1
    return word
