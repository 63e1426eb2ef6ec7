"""The SQLite file. Whatever happens to it, play goes on, and the player is told."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext, suppress
from datetime import date, datetime
from pathlib import Path
from threading import Thread
from typing import TypeVar

from game.storage.files import set_aside
from game.storage.salvage import COMPANIONS, UNREADABLE, back_up, is_damage, reading_a_copy, salvage
from game.storage.schema import MIGRATIONS

T = TypeVar("T")

FILE_NAME = "lexicade.sqlite"
BACKUP_NAME = "lexicade.backup.sqlite"
BUSY_SECONDS = 3
CHANGES_BETWEEN_FLUSHES = 200


class NewerFormatError(Exception):
    pass


def timestamp() -> str:
    """Local time with its offset, as people expect to read it in an export."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def day_of(stamp: str) -> date:
    return date.fromisoformat(stamp[:10])


class Database:
    """Without a folder, or once the folder has failed, it lives in memory."""

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self.is_saving = folder is not None
        self.is_newer = False
        self._path = (folder or Path()) / FILE_NAME
        self._backup = self._path.with_name(BACKUP_NAME)
        self._tell = tell
        self._is_attempting = False
        self._has_recovered = False
        self._is_damaged = False
        self._keeps_a_backup = False
        self._chore: Thread | None = None
        self._changes_flushed = 0
        self.connection = _prepared(sqlite3.connect(":memory:"))
        if folder:
            self._open()

    def execute(self, sql: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        return self.transaction(lambda: self.connection.execute(sql, values).fetchall())

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[sqlite3.Row]:
        """Rows as they are wanted. If the file fails on the way, the rows end early.

        Finish or drop it before the next write: it pins a view of the file that another copy may outdate.
        """
        connection = self.connection
        try:
            yield from connection.execute(sql, values)
        except UNREADABLE as error:
            if connection is self.connection:
                self._carry_on(error)

    def transaction(self, work: Callable[[], T]) -> T:
        """All of `work` or none of it. After a failure it runs again, so it must change nothing else."""
        if self._is_attempting:
            return work()
        if self._is_damaged:
            self._is_damaged = False
            self._recover()
        while True:
            self._is_attempting = True
            try:
                with self.connection:
                    result = work()
                self._flush_now_and_then()
                return result
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not self.is_saving or isinstance(error, sqlite3.ProgrammingError):
                    raise
                self._carry_on(error)
            finally:
                self._is_attempting = False

    def lock(self) -> None:
        """Within a transaction: keep another copy of Lexicade from writing between a check and a write."""
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")

    def start_backup(self) -> None:
        """On another thread, since it reads the whole file. That also finds damage that play has not met."""

        def run() -> None:
            self._is_damaged = not back_up(self._path, self._backup)

        self._keeps_a_backup = True
        self.await_chores()
        self._start_chore(run)

    def await_chores(self) -> None:
        if self._chore:
            self._chore.join()

    def close(self) -> None:
        self.await_chores()
        if self._keeps_a_backup and self.is_saving:
            back_up(self._path, self._backup)
        with suppress(sqlite3.Error):
            self.connection.close()

    def _flush_now_and_then(self) -> None:
        """Copying the log into the file waits for the disk, so it is kept out of the frame."""

        def run() -> None:
            with suppress(*UNREADABLE), closing(sqlite3.connect(self._path)) as connection:
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")

        if self.connection.total_changes >= self._changes_flushed + CHANGES_BETWEEN_FLUSHES:
            self._changes_flushed = self.connection.total_changes
            self._start_chore(run)

    def _start_chore(self, run: Callable[[], None]) -> None:
        if self.is_saving and not (self._chore and self._chore.is_alive()):
            self._chore = Thread(target=run)
            self._chore.start()

    def _open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._backup.exists() and self._path.exists() and not self._path.stat().st_size:
                self._recover()  # SQLite would take an emptied file for a new one
            else:
                self._use(_connect(self._path))
        except NewerFormatError:
            self.is_saving, self.is_newer = False, True
            self._tell(
                "Your games were saved by a newer Lexicade, and have been left as they are. "
                "Nothing will be saved until you use that version again."
            )
        except UNREADABLE as error:
            self._carry_on(error)

    def _carry_on(self, error: Exception) -> None:
        if is_damage(error) and not self._has_recovered:
            self._recover()
        else:
            self._stop_saving(error)

    def _recover(self) -> None:
        self._has_recovered = True
        self.await_chores()
        self._is_damaged = False
        self._use(_prepared(sqlite3.connect(":memory:")))
        salvage(self.connection, [self._path, self._backup])
        try:
            spare = set_aside(self._path, COMPANIONS)
            with closing(sqlite3.connect(self._path)) as fresh:
                self.connection.backup(fresh)
            self._use(_connect(self._path))
        except UNREADABLE as error:
            self._tell_not_saving(error)
        else:
            self._tell(
                f"Your saved games were damaged. The file is kept as {spare.name}, "
                "and what could be read from it and from the last backup has been restored."
            )

    def _stop_saving(self, error: Exception) -> None:
        memory = sqlite3.connect(":memory:")
        try:
            with (
                reading_a_copy(self._path) if self._is_in_memory() else nullcontext(self.connection) as source
            ):
                source.backup(memory)
            _prepared(memory)
        except (*UNREADABLE, NewerFormatError):
            memory = _prepared(sqlite3.connect(":memory:"))
            salvage(memory, [self._path, self._backup])
        self._use(memory)
        self._tell_not_saving(error)

    def _tell_not_saving(self, error: Exception) -> None:
        self.is_saving = False
        reason = getattr(error, "strerror", None) or error
        self._tell(f"Play is not being saved, because {self._path.parent} cannot be written ({reason}).")

    def _is_in_memory(self) -> bool:
        return not self.connection.execute("PRAGMA database_list").fetchone()["file"]

    def _use(self, connection: sqlite3.Connection) -> None:
        with suppress(sqlite3.Error):
            self.connection.close()
        self.connection, self._changes_flushed = connection, 0


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS)
    try:
        return _prepared(connection)
    except BaseException:
        connection.close()
        raise


def _prepared(connection: sqlite3.Connection) -> sqlite3.Connection:
    def version() -> int:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])

    if version() > len(MIGRATIONS):
        raise NewerFormatError
    connection.row_factory = sqlite3.Row
    # A commit to the log survives a killed process, and does not hold up a frame waiting for the disk.
    _switch_to_log(connection)
    connection.execute("PRAGMA synchronous = NORMAL")
    while (number := version()) < len(MIGRATIONS):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {MIGRATIONS[number]} PRAGMA user_version = {number + 1}; COMMIT;"
            )
        except sqlite3.OperationalError:
            connection.rollback()
            if version() == number:  # otherwise another copy, started at the same moment, has just done it
                raise
    return connection


def _switch_to_log(connection: sqlite3.Connection) -> None:
    """This one statement does not wait its turn when another copy has the file, so it is tried again."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
