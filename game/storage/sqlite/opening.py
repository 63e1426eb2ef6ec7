"""Opening the database file for play: rebuilt if need be, migrated, and with unsaved play merged in."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from game.storage.sqlite import recovery
from game.storage.sqlite.backups import FILE_NAME, UNSAVED_COPIES, named
from game.storage.sqlite.merging import merge
from game.storage.sqlite.migrations import MIGRATIONS
from game.storage.sqlite.salvage import UNREADABLE, connect, may_be_damage, read_copy
from game.storage.sqlite.schema import NewerFormatError, format_of, migrate


def open_file(
    folder: Path, tell: Callable[[str], None], patience: float, is_damaged: bool
) -> sqlite3.Connection:
    """`patience` is how many seconds to wait for another program's lock."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (is_damaged or recovery.is_lost(folder)):
        try:
            return _prepared(folder, patience)
        except UNREADABLE as error:
            if not (may_be_damage(error) and recovery.is_damaged(folder)):
                raise
    tell(recovery.rebuild(folder))
    return _prepared(folder, patience)


def checkpoint(folder: Path) -> None:
    """Copy the log into the file. It waits for the disk, but holds up no writer.

    Before SQLite 3.51.3, a write that restarts the log just as a checkpoint begins can corrupt the file.
    An open read rules that out, whoever writes: if it uses the log, the log cannot restart, and if it
    does not, the checkpoint may copy nothing.
    """
    path = folder / FILE_NAME
    with closing(connect(path, "mode=rw")) as copier, closing(connect(path, "mode=ro")) as reader:
        reader.execute("BEGIN")
        reader.execute("PRAGMA schema_version")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def close_file(connection: sqlite3.Connection, folder: Path) -> None:
    """SQLite deletes the log as it closes, even when a read-only index has kept it from copying the log.

    It does not while another connection is open, and a read-only one never does.
    """
    with ExitStack() as guards:
        try:
            connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("BEGIN IMMEDIATE")  # this fails if the index is read-only
            connection.rollback()
        except sqlite3.ProgrammingError:
            return  # it is closed already
        except UNREADABLE:
            with suppress(*UNREADABLE):
                guard = guards.enter_context(closing(connect(folder / FILE_NAME, "mode=ro", timeout=0)))
                guard.execute("PRAGMA user_version")
        connection.close()


def merge_file(into: sqlite3.Connection, path: Path, is_newer: bool) -> None:
    with closing(read_copy(path).connection) as source:
        merge_in(into, source, is_newer)


def merge_in(into: sqlite3.Connection, source: sqlite3.Connection, is_newer: bool) -> None:
    with into:
        into.execute("BEGIN IMMEDIATE")
        into.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")  # a write, so that a full disk always shows
        merge(into, source, is_newer)


def _prepared(folder: Path, patience: float) -> sqlite3.Connection:
    connection = connect(folder / FILE_NAME, "mode=rwc", patience)
    try:
        format_of(connection)  # a newer one is refused before anything is written
        _switch_to_log(connection, patience)
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # `checkpoint` does it, out of the frame
        migrate(connection)
    except BaseException:
        close_file(connection, folder)
        raise
    with suppress(*UNREADABLE, NewerFormatError):  # what cannot be merged now waits for the next launch
        for path in named(folder, UNSAVED_COPIES):
            merge_file(connection, path, is_newer=True)
            path.unlink()
    return connection


def _switch_to_log(connection: sqlite3.Connection, patience: float) -> None:
    """This one statement does not wait its turn when another copy has the file, so it is tried again."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
