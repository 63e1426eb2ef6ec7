"""Getting what can be got out of a damaged database, and keeping a backup for the rest."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.storage.files import draft_of
from game.storage.schema import RECORDS, TALLY_JOURNAL

COMPANIONS = ("-wal", "-shm")
MOST_PROBES = 5000
# Damaged text can surface as a failure to decode, of a value or even of SQLite's own message.
UNREADABLE = (sqlite3.Error, UnicodeError, OSError)


@contextmanager
def reading_a_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """Merely opening a database can write to it, so one that must stay untouched is read from a copy."""
    with TemporaryDirectory() as scratch:
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", Path(scratch, f"copy{suffix}"))
        with closing(sqlite3.connect(Path(scratch, "copy"))) as connection:
            yield connection


def salvage(into: sqlite3.Connection, sources: list[Path]) -> None:
    """Fill an empty database with every row that can be read. An earlier source wins over a later one."""
    for source in sources:
        with suppress(*UNREADABLE), ExitStack() as stack:
            damaged = stack.enter_context(reading_a_copy(source))
            damaged.execute("PRAGMA writable_schema = ON")  # reads on, even if the file has been cut short
            damaged.text_factory = lambda data: data.decode(errors="surrogateescape")
            for table in RECORDS:
                for row in _readable_rows(damaged, table):
                    with suppress(*UNREADABLE):  # such as text that did not decode
                        into.execute(
                            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
                        )
    _mend(into)
    into.commit()


def _readable_rows(damaged: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Past a bad page it feels its way on, a key at a time, and then it tries from the far end."""
    key, start = RECORDS[table], 0
    for _ in range(MOST_PROBES):
        try:
            for row in damaged.execute(f"SELECT * FROM {table} WHERE {key} >= ? ORDER BY {key}", (start,)):
                start = max(row[0], start) if isinstance(row[0], int) and row[0] < 2**62 else start
                yield row
            break
        except UNREADABLE:
            start += 1
    with suppress(*UNREADABLE):
        yield from damaged.execute(f"SELECT * FROM {table} ORDER BY {key} DESC")


def _mend(database: sqlite3.Connection) -> None:
    """A game that has lost some of its moves carries on from where it stands, without a past."""
    # Words whose game is lost altogether stay in the journal, under a game that can never be continued.
    database.execute(
        "INSERT INTO sessions (id, game, player, slot, status, options, letters, opening, state, turn, ticks,"
        " score, played_at) SELECT session, '', "
        "coalesce((SELECT player FROM sessions ORDER BY id DESC), 'Player'),"
        " 'chosen', 'damaged', '{}', '', '', '', 0, 0, 0, max(played_at) FROM words"
        " WHERE session NOT IN (SELECT id FROM sessions) GROUP BY session"
    )
    database.execute("DELETE FROM scores WHERE session NOT IN (SELECT id FROM sessions WHERE board)")
    database.execute(
        "DELETE FROM moves WHERE turn > coalesce((SELECT turn FROM sessions WHERE id = session), 0)"
    )
    gapped = "SELECT id FROM sessions WHERE turn != (SELECT count(*) FROM moves WHERE session = sessions.id)"
    for (session,) in database.execute(gapped).fetchall():
        database.execute("UPDATE sessions SET opening = state, turn = 0 WHERE id = ?", (session,))
        database.execute("DELETE FROM moves WHERE session = ?", (session,))
    database.execute("UPDATE words SET turn = 0 WHERE turn > (SELECT turn FROM sessions WHERE id = session)")
    database.execute(TALLY_JOURNAL.format(where=""))


def back_up(path: Path, backup: Path) -> bool:
    """Returns False if the database is damaged, and then the old backup is kept."""
    draft = draft_of(backup)
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                return False
        draft.replace(backup)
    except UNREADABLE as error:
        return not is_damage(error)
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy."""
    name = getattr(error, "sqlite_errorname", "")
    is_bad_text = isinstance(error, UnicodeError) or "Could not decode" in str(error)
    return (
        is_bad_text
        or name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_CONSTRAINT"))
        or (
            name == "SQLITE_ERROR"
            and any(
                sign in str(error) for sign in ("no such", "file format", "has no column", "already exists")
            )
        )
    )
