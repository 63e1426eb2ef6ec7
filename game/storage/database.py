"""The SQLite file and its format."""

import sqlite3
from datetime import datetime
from pathlib import Path

FILE_NAME = "lexicade.sqlite"

# Script n takes format n - 1 to format n. Never edit one that has been released: add the next.
MIGRATIONS = (
    """
    CREATE TABLE sessions (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        slot TEXT NOT NULL,
        status TEXT NOT NULL,      -- playing, finished or abandoned
        options TEXT NOT NULL,     -- JSON, only those that differ from their defaults
        board INTEGER,
        letters TEXT NOT NULL,     -- of the opening, to know a deal when it comes again
        opening TEXT NOT NULL,
        state TEXT NOT NULL,
        turn INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        score INTEGER NOT NULL,
        practice TEXT,
        played_at TEXT NOT NULL    -- when it was last played
    );
    CREATE INDEX sessions_by_status ON sessions (game, status);
    CREATE INDEX sessions_by_deal ON sessions (game, letters);
    CREATE TABLE moves (
        session INTEGER NOT NULL REFERENCES sessions,
        turn INTEGER NOT NULL,
        tick INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (session, turn)
    ) WITHOUT ROWID;
    CREATE TABLE words (
        id INTEGER PRIMARY KEY,
        session INTEGER NOT NULL REFERENCES sessions,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        points INTEGER NOT NULL,
        played_at TEXT NOT NULL
    );
    CREATE INDEX words_by_session ON words (session, turn);
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        session INTEGER NOT NULL UNIQUE REFERENCES sessions,
        value INTEGER NOT NULL,
        played_at TEXT NOT NULL
    );
    CREATE TABLE lookups (         -- answers from the on-line dictionary
        word TEXT PRIMARY KEY,
        is_word INTEGER NOT NULL,
        day TEXT NOT NULL
    ) WITHOUT ROWID;
    """,
)


class StorageError(Exception):
    """The data folder cannot be used. The message is fit to show a player."""


def timestamp() -> str:
    """Local time with its offset, as people expect to read it in an export."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


def connect(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(path)
        _prepare(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"cannot open {path}: {getattr(error, 'strerror', error)}") from error
    return connection


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        connection.close()
        raise StorageError(f"{path} was saved by a newer Lexicade; it has been left as it is")
    connection.row_factory = sqlite3.Row
    # A commit to the log survives a killed process, and does not hold up a frame waiting for the disk.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
