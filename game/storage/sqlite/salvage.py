"""Reading a database file without changing it, whatever its format and however damaged it is."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.sqlite.migrations import MIGRATIONS
from game.storage.sqlite.schema import (
    RECORDS,
    NewerFormatError,
    Row,
    blank,
    checks_of,
    columns_of,
    format_of,
    migrate,
)

HIGHEST_KEY = 10**12
# Damaged text can surface as a failure to decode, of a value or even of SQLite's own message.
UNREADABLE = (sqlite3.Error, UnicodeError, OSError)
# SQLite reports a failed read as corruption, so nothing is called damaged at the first try.
TRIES = 2


class Copy(NamedTuple):
    """What one file holds, in the current format."""

    connection: sqlite3.Connection
    is_sound: bool
    words_held: int | None = None  # before the damage, if its indexes can still tell


def connect(path: Path, parameters: str, timeout: float = 5) -> sqlite3.Connection:
    connection = sqlite3.connect(f"file:{_escaped(path)}?{parameters}", uri=True, timeout=timeout)
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA temp_store = MEMORY")  # the temporary folder may be full
    return connection


def may_be_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy. Only `is_sound` can confirm it."""
    if isinstance(error, OSError | sqlite3.ProgrammingError):
        return False
    name = getattr(error, "sqlite_errorname", "SQLITE_ERROR")  # text that does not decode has no name
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_CONSTRAINT", "SQLITE_ERROR"))


def is_sound(database: sqlite3.Connection) -> bool:
    """It reads the whole file. A failure that says nothing about the file's contents is raised."""
    try:
        with closing(blank(format_of(database))) as model:
            if not _schema(model) or not _schema(model) <= _schema(database):
                return False
            for table in columns_of(model):
                # SQLite does not check that text decodes. Row by row, so that a frame never waits for it.
                for _ in database.execute(f"SELECT * FROM {table}"):
                    pass
                # On a read-only connection, SQLite's own check passes over every CHECK.
                checks = " AND ".join(checks_of(model, table)) or "1"
                if database.execute(f"SELECT 1 FROM {table} WHERE NOT ({checks}) LIMIT 1").fetchall():
                    return False
        return bool(database.execute("PRAGMA integrity_check(1)").fetchall()[0][0] == "ok")
    except UNREADABLE as error:
        if may_be_damage(error):
            return False
        raise


def copy_into(target: sqlite3.Connection, source: sqlite3.Connection) -> None:
    source.execute("BEGIN")
    try:
        source.execute("PRAGMA schema_version")  # this fails on a locked file, where `backup` would hang
        source.backup(target)
    finally:
        source.rollback()


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    memory = blank(0)
    try:
        copy_into(memory, source)
        migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


def read_copy(path: Path) -> Copy:
    """The connection may be to the file itself, so it is only for reading."""
    for _ in range(TRIES):
        source = _open_untouched(path)
        try:
            if is_sound(source):
                if format_of(source) == len(MIGRATIONS):
                    return Copy(source, is_sound=True)
                with closing(source):
                    return Copy(in_memory(source), is_sound=True)
        except BaseException:
            source.close()
            raise
        source.close()
    return _salvage(path)


def _escaped(path: Path) -> str:
    """As a URI has it, with an empty host, so that a network share's path is not taken for one."""
    text = path.absolute().as_posix().replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    return f"//{text}" if text.startswith("/") else f"///{text}"


def _open_untouched(path: Path) -> sqlite3.Connection:
    """It needs no room on any disk, and works in a read-only folder."""
    if not (path.stat().st_size and Path(f"{path}-wal").exists()):
        return connect(path, "immutable=1")
    with suppress(*UNREADABLE), closing(connect(path, "mode=ro", timeout=0)) as trial:
        trial.execute("PRAGMA user_version")
        return connect(path, "mode=ro")
    # The log's index cannot be shared through a file, so SQLite is told to keep its own in memory.
    connection = connect(path, f"mode=ro&vfs={'win32' if sys.platform == 'win32' else 'unix'}-none")
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _schema(database: sqlite3.Connection) -> set[str]:
    return {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")}


def _salvage(path: Path) -> Copy:
    """Rows go by column name into a database of their own format, which is then migrated as usual."""
    rows: dict[str, list[Row]] = {table: [] for table in RECORDS}
    formats: list[int] = []
    counts: list[int] = []
    for _ in range(TRIES):
        with closing(_open_untouched(path)) as damaged:
            damaged.execute("PRAGMA writable_schema = ON")  # reads on, even if the file has been cut short
            damaged.text_factory = lambda data: data.decode(errors="surrogateescape")
            formats += _formats_like(damaged)
            for table in RECORDS:
                rows[table] += _readable_rows(damaged, table)
            for index in ("NOT INDEXED", "INDEXED BY words_by_word", "INDEXED BY words_by_session"):
                found, _ = _read(damaged, f"SELECT count(id) AS n FROM words {index}")
                counts += [row["n"] for row in found]
    memory = blank(max(formats, default=len(MIGRATIONS)))
    with memory:
        for table, columns in columns_of(memory).items():
            for row in rows.get(table, ()):
                known = [name for name in columns if name in row]
                sql = f"INSERT OR IGNORE INTO {table} ({', '.join(known)}) VALUES (:{', :'.join(known)})"
                with suppress(*UNREADABLE):  # such as text that did not decode
                    memory.execute(sql, row)
    migrate(memory)
    with memory:
        # Words whose game is lost stay on record, under a nameless game that a backup may yet fill in.
        memory.execute(
            "INSERT INTO sessions (id, game, player, slot, status, options, letters, opening, state, turn,"
            " ticks, score, played_at, language) SELECT session, '',"
            " coalesce((SELECT player FROM sessions ORDER BY id DESC), 'Player'),"
            " 'chosen', 'damaged', '{}', '', '', '', 0, 0, 0, max(played_at),"
            " coalesce((SELECT language FROM sessions ORDER BY id DESC), 'en') FROM words"
            " WHERE session NOT IN (SELECT id FROM sessions) GROUP BY session"
        )
    return Copy(memory, is_sound=False, words_held=max(counts, default=None))


def _formats_like(damaged: sqlite3.Connection) -> Iterator[int]:
    """By its columns, since the number in its header may be the damaged part."""
    with suppress(*UNREADABLE, NewerFormatError):
        for number in range(1, len(MIGRATIONS) + 1):
            with closing(blank(number)) as model:
                if columns_of(model) == columns_of(damaged):
                    yield number


def _readable_rows(damaged: sqlite3.Connection, table: str) -> list[Row]:
    """A query stops at a damaged page. So retry from ever higher keys, until one lies beyond that page."""
    key, rows, start, stride = RECORDS[table], list[Row](), 0, 1
    select = f"SELECT * FROM {table} WHERE {key}"
    while start < HIGHEST_KEY:
        found, is_at_end = _read(damaged, f"{select} >= {start} ORDER BY {key}")
        if start and (found or is_at_end):  # go back for the rows that the last stride passed over
            found += _read(damaged, f"{select} BETWEEN {start - stride} AND {start} ORDER BY {key} DESC")[0]
        keys = [row[key] for row in found if isinstance(row.get(key), int) and 0 <= row[key] < HIGHEST_KEY]
        for beside in (min(keys) - 1, max(keys) + 1) if keys else (start,):
            found += _read(damaged, f"{select} = {beside}")[0]  # Python reads ahead, and loses the last row
        rows += found
        if is_at_end:
            break
        stride = 1 if keys else stride + 1 + stride // 4
        start = max([start, *keys]) + stride
    return rows


def _read(damaged: sqlite3.Connection, sql: str) -> tuple[list[Row], bool]:
    """The rows before the first bad page, and whether those are all."""
    rows = []
    try:
        for row in damaged.execute(sql):
            rows.append(dict(row))
    except UNREADABLE as error:
        if not may_be_damage(error):
            raise
        return rows, False
    return rows, True
