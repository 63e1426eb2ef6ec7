"""Whatever happens to the data folder, play goes on and as much as possible is kept."""

import os
import random
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.jobs import finish
from game.core.player.preferences import MUSIC_VOLUME
from game.core.practice import Practice
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.modes.prolixity import PROLIXITY
from game.storage.sqlite import backups
from game.storage.sqlite.backups import BACKUP_NAME, FILE_NAME
from game.storage.tables.journal import Order
from tests.arcade.test_arcade import finished
from tests.modes.test_every_game import bot_plays
from tests.support.driver import Driver
from tests.support.hands import Mouse
from tests.support.moves import make_move
from tests.support.program import lexicade
from tools.faults import scenarios
from tools.kills import __main__ as kills
from tools.sample_data import fill_with_words

PAGE = 4096
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX limits and permissions")


def launched(folder):
    return closing(Arcade([*GAMES.values()], folder, seed=7))


def words_in(arcade):
    return [word for (word,) in arcade.stores.database.stream("SELECT word FROM words ORDER BY id")]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def played(folder):
    """A score, and a run in progress, as the program leaves them: with a backup."""
    with launched(folder) as arcade:
        arcade.stores.database.start_backup()
        finished(arcade, 5, 9)
        session = finish(arcade.dealer.new_board(PROLIXITY))
        bot_plays(arcade, session, 6)
        return session, words_in(arcade)


def test_real_kills_lose_no_move():
    during_play, clock_lost = kills.run(6, seed=3)
    assert during_play >= 3 and clock_lost <= 2


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2 + 100],
    "not a database": lambda data: b"Dear diary" * 1000,
    "zeroed header": lambda data: bytes(100) + data[100:],
    "zeroed after the schema": lambda data: data[:PAGE] + bytes(len(data) - PAGE),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_the_backup_fills_in_and_the_player_is_told_once(
    folder, played, damage
):
    session, words = played
    damaged = DAMAGE[damage]((folder / FILE_NAME).read_bytes())
    (folder / FILE_NAME).write_bytes(damaged)
    notices = []
    for _ in range(2):
        with launched(folder) as arcade:
            assert arcade.dealer.unfinished(PROLIXITY) == [session] and words_in(arcade) == words
            assert [score.value for score in arcade.stores.scores.top_ten(BLOGGLE, {})] == [9]
            assert arcade.stores.database.is_saving
            notices += arcade.notices
    assert len(notices) == 1 and "lexicade.damaged.sqlite" in notices[0]
    assert (folder / "lexicade.damaged.sqlite").read_bytes() == damaged


def test_what_is_newer_than_the_backup_is_read_from_the_damaged_file(folder, played):
    session, _ = played
    with launched(folder) as arcade:
        bot_plays(arcade, session, 3)
        words = words_in(arcade)
        [(page,)] = arcade.stores.database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'sessions_by_status'"
        )
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))
    with launched(folder) as arcade:
        assert arcade.dealer.unfinished(PROLIXITY) == [session] and words_in(arcade) == words
        assert "were damaged" in arcade.notices[0]


def test_without_a_backup_bad_pages_cost_only_their_own_words(folder):
    with launched(folder) as arcade:
        words = fill_with_words(arcade, 3000)
    data = bytearray((folder / FILE_NAME).read_bytes())
    for word in (words[1000], words[2000]):
        # In the table of words, and nowhere else, a word is followed by its points and then a date.
        page = data.index(word.encode() + bytes([len(word)]) + b"20") // PAGE
        data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    (folder / FILE_NAME).write_bytes(data)
    with launched(folder) as arcade:
        words_in(arcade)  # this meets the damage
        assert 2780 < len(set(words_in(arcade)).intersection(words)) < 3000


def test_a_damaged_state_is_made_again_from_the_moves(arcade, game):
    session = arcade.dealer.choose_board(game, {}, 5)
    bot_plays(arcade, session, 3)
    arcade.stores.database.execute("UPDATE sessions SET state = 'junk'")
    assert arcade.dealer.unfinished(game) == [session]
    bot_plays(arcade, session, 1)
    assert session.practice is None


@pytest.mark.parametrize("seed", range(12))
def test_after_random_damage_every_screen_opens_and_play_is_saved(folder, played, seed):
    dice, data = random.Random(seed), bytearray((folder / FILE_NAME).read_bytes())
    for place in dice.sample([place for place, byte in enumerate(data) if byte], 25):
        data[place] = dice.randrange(256)
    (folder / FILE_NAME).write_bytes(data)
    with closing(Driver(folder)) as driver:
        mouse = Mouse(driver)
        driver.arcade.stores.database.start_backup()
        driver.arcade.stores.database.await_chores()
        for label in ("Word journal", "Top tens", "Prolixity", "BLoggle"):
            mouse.choose(label)
            driver.app.to_menu()  # a cabinet may have gone straight into its unfinished game
            driver.wait()
            driver.picture()
            mouse.back()
        session = driver.start(PROLIXITY, number=77).session
        mouse.play(driver.bot_attempt())
        driver.restart()
        assert session.turn == 1
        assert session.state in [each.state for each in driver.arcade.dealer.unfinished(PROLIXITY)]


def test_a_damaged_database_never_replaces_the_backup(folder, played):
    backup = (folder / BACKUP_NAME).read_bytes()
    with launched(folder) as arcade:
        (folder / FILE_NAME).write_bytes(DAMAGE["zeroed after the schema"](backup))
        arcade.stores.database.start_backup()
        arcade.stores.database.await_chores()
        assert (folder / BACKUP_NAME).read_bytes() == backup
    assert scenarios.words_in(folder / BACKUP_NAME) == sorted(played[1])


def test_data_from_a_newer_version_is_left_untouched(folder, played):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    (folder / "settings.json").write_text("a format of the future")
    before = contents(folder)
    with launched(folder) as arcade:
        arcade.stores.database.start_backup()
        assert arcade.stores.scores.place(finished(arcade, 6, 3)) == 1
        arcade.settings[MUSIC_VOLUME] = 10
        arcade.my_words.add("zzyzx")
        assert len(arcade.notices) == 1 and "newer Lexicade" in arcade.notices[0]
    assert "newer Lexicade" in lexicade("export", "--data-dir", folder).stderr
    assert contents(folder) == before


@contextmanager
def room_for(size):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@posix_only
def test_when_the_disk_fills_in_the_middle_of_a_game_play_goes_on_and_is_saved_once_there_is_room(
    driver, mouse
):
    session = driver.start(PROLIXITY).session
    mouse.play(driver.bot_attempt())
    driver.app.settings[MUSIC_VOLUME] = 30
    with room_for(0):
        mouse.play(driver.bot_attempt())
        mouse.play(driver.bot_attempt())
        driver.app.settings[MUSIC_VOLUME] = 10
        assert len(driver.arcade.stores.sessions.words(session)) == 3 and session.practice is None
        assert "Play is not being saved" in driver.text_shown()
        driver.wait(30)
        assert "Not being saved" in driver.text_shown()
    driver.wait_for(lambda: "being saved again" in driver.text_shown())
    assert "Not being saved" not in driver.text_shown()
    mouse.play(driver.bot_attempt())
    assert session.practice is None and len(scenarios.words_in(driver.folder / FILE_NAME)) == 4
    driver.restart()
    assert driver.arcade.dealer.unfinished(PROLIXITY)[0].state == session.state
    assert driver.app.settings[MUSIC_VOLUME] == 10 and not driver.arcade.notices


@contextmanager
def as_an_ordinary_user():
    """Permissions mean nothing to root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
def test_a_read_only_folder_is_read_and_play_goes_on_with_a_notice(folder, played):
    session, words = played
    with TemporaryDirectory() as scratch:
        locked = Path(shutil.copytree(folder, scratch, dirs_exist_ok=True))
        for path in (*locked.iterdir(), locked):
            path.chmod(0o555)
        before = contents(locked)
        with as_an_ordinary_user(), launched(locked) as arcade:
            arcade.stores.database.start_backup()
            assert arcade.dealer.unfinished(PROLIXITY) == [session] and words_in(arcade) == words
            assert arcade.stores.scores.place(finished(arcade, 6, 3)) == 2
            arcade.settings[MUSIC_VOLUME] = 10
            assert [notice.split(",")[0] for notice in arcade.notices] == [
                "Play is not being saved",
                "Settings are not being saved",
            ]
        assert contents(locked) == before


def test_play_goes_on_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "a file").touch()
    with launched(tmp_path / "a file" / "data") as arcade:
        assert arcade.stores.scores.place(finished(arcade, 6, 3)) == 1
        assert "not being saved" in arcade.notices[0]


def test_copies_that_start_and_play_at_once_keep_every_word(folder):
    def play(first):
        with launched(folder) as arcade:
            arcade.stores.database.start_backup()
            for number in range(first, first + 40):
                finished(arcade, number, 1)
            return arcade.notices

    with ThreadPoolExecutor(3) as copies:
        assert [*copies.map(play, (100, 200, 300))] == [[], [], []]
    with launched(folder) as arcade:
        assert (
            len(words_in(arcade))
            == next(arcade.stores.journal.entries("Player", Order.NEWEST), None).times
            == 120
        )


def test_two_copies_in_the_same_game_both_keep_their_moves(open_arcade):
    one, other = open_arcade(), open_arcade()
    mine = one.dealer.choose_board(BLOGGLE, {}, 5)
    [theirs] = other.dealer.unfinished(BLOGGLE)
    make_move(one, mine, Word("cat", (0, 1, 2), 1))
    make_move(other, theirs, Word("dog", (0, 1, 2), 1))
    kept = {each.state.found[0].text: each.practice for each in open_arcade().dealer.unfinished(BLOGGLE)}
    assert kept == {"cat": None, "dog": Practice.COPY}


def test_a_backup_that_another_copy_has_just_made_holds_nothing_that_is_missing(folder, monkeypatch):
    def overtaken(draft, source):
        write(draft, source)
        monkeypatch.setattr(backups, "_write_checked", write)
        finished(other, 2, 1)
        backups.back_up(folder)
        later.append((folder / backups.BACKUP_NAME).read_bytes())

    write, later = backups._write_checked, []
    with launched(folder) as other:
        finished(other, 1, 1)
        monkeypatch.setattr(backups, "_write_checked", overtaken)
        assert backups.back_up(folder) == []
        assert [(folder / backups.BACKUP_NAME).read_bytes()] == later
