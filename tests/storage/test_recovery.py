"""No copy of the database is ever replaced by a poorer one, and what could not be saved is saved later."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from game.core.practice import Practice
from game.modes.cubes import BLOGGLE
from game.modes.cubes.rules import Word
from game.modes.swap import SWAP
from game.storage.sqlite import database
from game.storage.sqlite.backups import BACKUP_NAME, DATED_BACKUPS, FILE_NAME, UNSAVED_COPIES
from game.storage.tables.journal import Order
from tests.arcade.test_arcade import finished
from tests.modes.test_every_game import bot_plays
from tests.storage.test_nothing_lost import DAMAGE, PAGE, posix_only, room_for, words_in
from tests.support.moves import make_move
from tests.support.program import MAIN
from tools.faults import scenarios
from tools.faults.scenarios import DAY, launch, opened
from tools.sample_data import fill_with_words


@pytest.fixture
def history(folder):
    with opened(folder) as arcade:
        arcade.stores.database.start_backup()
        return sorted(fill_with_words(arcade, 1000))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def until_saving(arcade):
    deadline = time.monotonic() + 30
    while not arcade.stores.database.is_saving:
        assert time.monotonic() < deadline
        arcade.recorder.keep_saving()


def stored(folder, name=FILE_NAME):
    return scenarios.words_in(folder / name)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("cc"), reason="it needs Linux and cc")
def test_no_failed_file_operation_and_no_kill_loses_a_word():
    """A sample. `tools/dev.py faults` tries every operation, in every scenario."""
    names = ["after_a_kill", "damaged", "with_unsaved_play", "format_1", "export_after_a_kill"]
    command = [sys.executable, "-m", "tools.faults", "--every", "601", *names]
    result = subprocess.run(command, cwd=MAIN.parent, capture_output=True, text=True, check=False)
    assert result.returncode == 0 and " 0 failed" in result.stdout, result.stdout + result.stderr


def test_a_deleted_database_is_restored_from_the_backup(folder, history):
    (folder / FILE_NAME).unlink()
    with opened(folder) as arcade:
        arcade.stores.database.start_backup()
        assert sorted(words_in(arcade)) == history and "was missing" in arcade.notices[0]
    assert stored(folder) == stored(folder, BACKUP_NAME) == history


@posix_only
def test_a_database_deleted_during_play_is_written_again(folder, history):
    with opened(folder) as arcade:
        finished(arcade, 5000, 1)
        for path in folder.glob(f"{FILE_NAME}*"):
            path.unlink()
        finished(arcade, 5001, 1)
    assert stored(folder) == sorted([*history, "cat", "cat"])


def test_a_database_with_another_history_is_joined_to_the_backup_once(folder, history, tmp_path):
    launch(tmp_path / "another machine", "yakety")
    shutil.copy(tmp_path / "another machine" / FILE_NAME, folder)
    shutil.copy(folder / BACKUP_NAME, folder / DATED_BACKUPS.replace("*", "2020-01-01"))
    launch(folder)
    (folder / FILE_NAME).unlink()
    launch(folder)
    assert stored(folder) == stored(folder, BACKUP_NAME) == sorted([*history, "yakety"])


@posix_only
def test_with_no_room_to_recover_every_file_is_left_and_every_word_is_in_play(folder, history):
    damaged = DAMAGE["cut short"]((folder / FILE_NAME).read_bytes())
    (folder / FILE_NAME).write_bytes(damaged)
    with room_for(20 * PAGE), opened(folder) as arcade:
        arcade.stores.database.start_backup()
        assert sorted(words_in(arcade)) == history and "not being saved" in arcade.notices[0]
    assert (folder / FILE_NAME).read_bytes() == damaged and stored(folder, BACKUP_NAME) == history
    launch(folder)
    assert stored(folder) == history


def test_the_last_three_days_have_backups_and_they_fill_in_too(folder):
    for age, word in zip(range(6, 0, -1), ("ant", "bee", "cat", "dog", "eel", "fox"), strict=True):
        launch(folder, word)
        os.utime(folder / BACKUP_NAME, (time.time() - age * DAY,) * 2)
    assert [len(stored(folder, path.name)) for path in sorted(folder.glob(DATED_BACKUPS))] == [3, 4, 5]
    for name in (FILE_NAME, BACKUP_NAME):
        (folder / name).write_text("junk" * 2000)
    launch(folder)
    assert stored(folder) == ["ant", "bee", "cat", "dog", "eel"]


def test_an_undone_word_is_not_taken_for_a_lost_one(folder):
    with opened(folder) as arcade:
        arcade.stores.database.start_backup()
        bot_plays(arcade, session := arcade.dealer.choose_board(SWAP, {}, 5), 3)
    older = (folder / BACKUP_NAME).read_bytes()
    with opened(folder) as arcade:
        arcade.recorder.undo(session)
        words = words_in(arcade)
        arcade.stores.database.start_backup()
    assert not arcade.notices and stored(folder, BACKUP_NAME) == sorted(words)
    (folder / DATED_BACKUPS.replace("*", "2020-01-01")).write_bytes(older)
    (folder / FILE_NAME).unlink()
    with opened(folder) as arcade:
        assert arcade.dealer.unfinished(SWAP) == [session] and words_in(arcade) == words


def test_a_failed_constraint_is_not_damage(arcade, folder):
    session = arcade.dealer.choose_board(BLOGGLE, {}, 5)
    with pytest.raises(sqlite3.IntegrityError):
        arcade.stores.database.transaction(
            lambda: arcade.stores.sessions.save(replace(session, to_beat=10**15))
        )
    assert arcade.stores.database.is_saving and not arcade.notices and not [*folder.glob("*damaged*")]


def test_an_older_format_is_salvaged_by_its_columns(folder):
    words = scenarios.format_1(folder)
    (folder / BACKUP_NAME).unlink()
    scenarios.zero_the_page_of(folder / FILE_NAME, "sessions_by_deal")
    launch(folder)
    with opened(folder) as arcade:
        assert sorted(words_in(arcade)) == words
        assert [each.turn for each in arcade.dealer.unfinished(SWAP) if not each.practice] == [5]


def test_after_a_lock_saving_comes_back_with_what_both_programs_played(open_arcade, folder, impatient):
    ours, theirs = open_arcade(), open_arcade()
    with locked(folder):
        session = ours.dealer.choose_board(BLOGGLE, {}, 5)
        make_move(ours, session, Word("ant", (0, 1, 2), 1))
    finished(theirs, 6, 1)
    until_saving(ours)
    make_move(ours, session, Word("bee", (0, 1, 2), 1))
    assert [notice.split(",")[0] for notice in ours.notices] == [
        "Play is not being saved",
        "Play is being saved again",
    ]
    assert stored(folder) == ["ant", "bee", "cat"] and theirs.dealer.unfinished(BLOGGLE) == [session]
    assert (
        session.practice is None
        and next(theirs.stores.journal.entries("Player", Order.A_TO_Z), None).word == "ant"
    )


def test_a_game_played_on_by_both_during_a_lock_keeps_the_words_of_both(open_arcade, folder, impatient):
    ours, theirs = open_arcade(), open_arcade()
    mine = ours.dealer.choose_board(BLOGGLE, {}, 5)
    [same] = theirs.dealer.unfinished(BLOGGLE)
    with locked(folder):
        make_move(ours, mine, Word("ant", (0, 1, 2), 1))
    for word in ("bee", "cat"):
        make_move(theirs, same, Word(word, (0, 1, 2), 1))
    until_saving(ours)
    make_move(ours, mine, Word("dog", (0, 1, 2), 1))
    assert stored(folder) == ["ant", "bee", "cat", "dog"] and mine.practice is Practice.COPY


def test_quitting_during_a_lock_keeps_the_play_for_the_next_launch(folder, history, impatient):
    with locked(folder), opened(folder) as arcade:
        finished(arcade, 5000, 1)
    launch(folder)
    assert stored(folder) == sorted([*history, "cat"]) and not [*folder.glob(UNSAVED_COPIES)]
