"""The SQLite file. While it cannot be written, play goes on in memory, and is merged back once it can."""

import os
import random
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import TypeVar

from game.i18n import tr
from game.storage.sqlite import recovery
from game.storage.sqlite.backups import FILE_NAME, back_up, write_unsaved
from game.storage.sqlite.opening import checkpoint, close_file, merge_file, merge_in, open_file
from game.storage.sqlite.salvage import UNREADABLE, in_memory, is_sound, may_be_damage
from game.storage.sqlite.schema import NewerFormatError, blank
from lexicon.language import ENGLISH

T = TypeVar("T")

BUSY_SECONDS = 1.5
RETRY_SECONDS = 1
RETRY_SHARE = 0.02  # of the time, at most, goes on retries that fail
CHANGES_BETWEEN_FLUSHES = 200


def timestamp() -> str:
    """Local time with its offset, as people expect to read it in an export."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def day_of(stamp: str) -> date:
    return date.fromisoformat(stamp[:10])


class Database:
    """Without a folder it lives in memory, and keeps nothing."""

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self.is_saving = False
        self.is_newer = False
        self.language = ENGLISH  # the stores read the rows of this one alone
        self.connection = blank(0 if folder else None)
        self._folder = folder or Path()
        self._path = self._folder / FILE_NAME
        self._tell = tell
        self._file_id: os.stat_result | None = None
        self._is_waiting = False  # for the file to take what is in memory
        self._is_attempting = False
        self._is_suspect = False
        self._richer_backups: list[Path] = []
        self._keeps_a_backup = False
        self._chore: Thread | None = None
        self._changes_flushed = 0
        self._next_check = 0.0
        if folder:
            self._open()

    @property
    def in_language(self) -> str:
        """As a condition in SQL."""
        return f"language = '{self.language}'"

    def execute(self, sql: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        return self.transaction(lambda: self.connection.execute(sql, values).fetchall())

    def stream(self, sql: str, values: Sequence[object] = ()) -> Iterator[sqlite3.Row]:
        """Rows as they are wanted. Finish or drop it before the next write: it pins a view of the file."""
        count = 0
        while True:
            connection = self.connection
            try:
                for row in islice(connection.execute(sql, values), count, None):
                    count += 1
                    yield row
                return
            except UNREADABLE as error:
                if connection is self.connection:
                    self._carry_on(error)

    def transaction(self, work: Callable[[], T]) -> T:
        """All of `work` or none of it. After a failure it runs again, so it must change nothing else."""
        if self._is_attempting:
            return work()
        self.maintain()
        while True:
            self._is_attempting = True
            try:
                with self.connection:
                    result = work()
                self._flush_now_and_then()
                return result
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                self._carry_on(error)
            finally:
                self._is_attempting = False

    def lock(self) -> None:
        """Within a transaction: keep another copy of Lexicade from writing between a check and a write."""
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")

    def new_session_id(self) -> int:
        """While the file is out of reach, ids leave room for those that another copy may be giving out."""
        [(last,)] = self.execute("SELECT coalesce(max(id), 0) FROM sessions")
        return int(last) + (random.randrange(1000, 100_000) if self._is_waiting else 1)

    def maintain(self) -> None:
        """Call it often. It acts on what the backup found, and retries the file every second or so."""
        if self.is_saving and (self._is_suspect or self._richer_backups):
            self._follow_up_backup()
        if (start := time.monotonic()) >= self._next_check:
            self._check_file(patience=0)
            now = time.monotonic()
            self._next_check = now + RETRY_SECONDS + ((now - start) / RETRY_SHARE if self._is_waiting else 0)

    def start_backup(self) -> None:
        """On another thread, since it reads the whole file. That also finds damage that play has not met."""
        self._keeps_a_backup = True
        self.await_chores()
        self._start_chore(self._back_up)

    def await_chores(self) -> None:
        if self._chore:
            self._chore.join()

    def close(self) -> None:
        self._follow_up_backup()
        self._check_file(patience=BUSY_SECONDS)
        if self._is_waiting and self.connection.total_changes > self._changes_flushed:
            with suppress(*UNREADABLE):
                write_unsaved(self._folder, self.connection)
        elif self._keeps_a_backup and self.is_saving:
            self._back_up()
        self.is_saving = self._is_waiting = False
        self._disconnect()

    def _back_up(self) -> None:
        try:
            self._richer_backups = back_up(self._folder)
        except UNREADABLE as error:
            self._is_suspect = may_be_damage(error)
        except NewerFormatError:
            self._keeps_a_backup = False  # that version's backup is not ours to replace

    def _follow_up_backup(self) -> None:
        self.await_chores()
        is_suspect, richer = self._is_suspect, self._richer_backups
        self._is_suspect, self._richer_backups = False, []
        if self.is_saving and is_suspect and self._is_damaged():
            self._open(is_damaged=True)
        elif self.is_saving and richer:
            with suppress(*UNREADABLE):
                for path in richer:
                    merge_file(self.connection, path, is_newer=False)
                self._tell(tr("The backup held games that were missing, and they have been restored."))

    def _flush_now_and_then(self) -> None:
        """Copying the log into the file waits for the disk, so it is kept out of the frame."""

        def run() -> None:
            with suppress(*UNREADABLE):
                checkpoint(self._folder)

        changes = self.connection.total_changes
        if self.is_saving and changes >= self._changes_flushed + CHANGES_BETWEEN_FLUSHES:
            self._changes_flushed = changes
            self._start_chore(run)

    def _start_chore(self, run: Callable[[], None]) -> None:
        if self.is_saving and not (self._chore and self._chore.is_alive()):
            self._chore = Thread(target=run)
            self._chore.start()

    def _open(self, is_damaged: bool = False) -> None:
        self._disconnect()
        try:
            try:
                self._use_file(open_file(self._folder, self._tell, BUSY_SECONDS, is_damaged))
            except UNREADABLE as error:
                self._wait_in_memory(error)
        except NewerFormatError:
            self._use(blank())
            self._give_way_to_newer()

    def _carry_on(self, error: Exception) -> None:
        """After a failed statement. If file and disk are both sound, the mistake is ours, and is raised."""
        name = getattr(error, "sqlite_errorname", "")
        if self.is_saving and may_be_damage(error) and self._is_damaged():
            self._open(is_damaged=True)
        elif self.is_saving and name and not name.startswith(("SQLITE_CONSTRAINT", "SQLITE_ERROR")):
            self._wait_in_memory(error)
        else:
            raise error

    def _is_damaged(self) -> bool:
        with suppress(*UNREADABLE, NewerFormatError):
            return recovery.is_damaged(self._folder)
        return False

    def _wait_in_memory(self, error: Exception) -> None:
        memory = None
        with suppress(*UNREADABLE):
            memory = in_memory(self.connection)
        self._disconnect()
        self._use(memory if memory and is_sound(memory) else recovery.gather(self._folder).connection)
        self.is_saving, self._is_waiting = False, True
        self._next_check = time.monotonic() + RETRY_SECONDS
        reason = getattr(error, "strerror", None) or error
        self._tell(
            tr(
                "Play is not being saved, because {folder} cannot be written ({why}).",
                folder=self._folder,
                why=reason,
            )
        )

    def _check_file(self, patience: float) -> None:
        if self.is_saving:
            try:
                # An open file can be deleted or replaced, and writing to it then saves nothing.
                if not (self._file_id and os.path.samestat(self._file_id, self._path.stat())):
                    raise FileNotFoundError(0, "the file was replaced")
            except OSError as error:
                self._wait_in_memory(error)
        if self._is_waiting:
            self._return_to_file(patience)

    def _return_to_file(self, patience: float) -> None:
        try:
            connection = open_file(self._folder, self._tell, patience, self._is_suspect)
            self._is_suspect = False
            try:
                merge_in(connection, self.connection, is_newer=True)
            except UNREADABLE as error:
                close_file(connection, self._folder)
                self._is_suspect = may_be_damage(error) and self._is_damaged()
                raise
            self._use_file(connection)
        except NewerFormatError:
            self._give_way_to_newer()
        except UNREADABLE:
            return
        else:
            self._tell(tr("Play is being saved again, and nothing was lost."))

    def _give_way_to_newer(self) -> None:
        self.is_saving, self._is_waiting, self.is_newer = False, False, True
        self._tell(
            tr(
                "Your games were saved by a newer Lexicade, and have been left as they are. "
                "Nothing will be saved until you use that version again."
            )
        )

    def _use_file(self, connection: sqlite3.Connection) -> None:
        connection.execute(f"PRAGMA busy_timeout = {round(BUSY_SECONDS * 1000)}")
        # A commit to the log survives a killed process, and does not hold up a frame waiting for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA cache_size = -512")  # KiB; the system caches the file anyway
        self._use(connection)
        self.is_saving, self._is_waiting, self._file_id = True, False, None
        with suppress(OSError):
            self._file_id = self._path.stat()

    def _use(self, connection: sqlite3.Connection) -> None:
        self._disconnect()
        self.connection, self._changes_flushed = connection, connection.total_changes

    def _disconnect(self) -> None:
        self.await_chores()
        close_file(self.connection, self._folder)
