"""Older SQLite can lose pages if the log restarts as a checkpoint begins, and the checkpoint then copies."""

from contextlib import closing

import pytest

from game.storage.sqlite import opening
from game.storage.sqlite.backups import FILE_NAME
from game.storage.sqlite.database import CHANGES_BETWEEN_FLUSHES, Database
from game.storage.sqlite.salvage import connect

WRITE = "INSERT INTO meanings VALUES (hex(randomblob(8)), 'en', hex(zeroblob(?)))"


@pytest.fixture
def database(folder):
    with closing(Database(folder, pytest.fail)) as database:
        yield database


def rows_in_the_file_itself(folder):
    with closing(connect(folder / FILE_NAME, "immutable=1")) as file:
        return file.execute("SELECT count(*) FROM meanings").fetchone()[0]


def log_header(folder):
    """It changes when the log restarts."""
    return (folder / f"{FILE_NAME}-wal").read_bytes()[:32]


def checkpoint_overtaken_by(interference, folder, monkeypatch):
    def watched(*arguments):
        connection = connect(*arguments)
        connection.set_trace_callback(lambda sql: "wal_checkpoint" in sql and interference())
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(opening, "connect", watched)
        opening.checkpoint(folder)


def test_if_a_write_restarts_the_log_the_checkpoint_copies_nothing(database, folder, monkeypatch):
    database.execute(WRITE, (1,))
    opening.checkpoint(folder)
    before = log_header(folder)
    checkpoint_overtaken_by(lambda: database.execute(WRITE, (1,)), folder, monkeypatch)
    assert log_header(folder) != before and rows_in_the_file_itself(folder) == 1
    opening.checkpoint(folder)
    assert rows_in_the_file_itself(folder) == 2


def test_another_copy_cannot_restart_the_log_under_a_checkpoint(database, folder, monkeypatch):
    def finish_first_and_write():
        database.execute("PRAGMA wal_checkpoint(PASSIVE)")
        database.execute(WRITE, (1,))

    database.execute(WRITE, (1,))
    before = log_header(folder)
    checkpoint_overtaken_by(finish_first_and_write, folder, monkeypatch)
    assert database.is_saving and len(database.execute("SELECT * FROM meanings")) == 2
    assert log_header(folder) == before


def test_no_write_copies_the_log_itself_however_long_it_is(database, folder):
    opening.checkpoint(folder)
    database.execute(WRITE, (2_500_000,))
    assert rows_in_the_file_itself(folder) == 0
    for _ in range(CHANGES_BETWEEN_FLUSHES):
        database.execute(WRITE, (1,))
        database.await_chores()
    assert rows_in_the_file_itself(folder) >= CHANGES_BETWEEN_FLUSHES
