"""Which format a database has, bringing it up to date, and what its tables hold."""

import re
import sqlite3
from typing import Any, TypeAlias

from game.storage.sqlite.migrations import MIGRATIONS

Row: TypeAlias = dict[str, Any]

# A higher number in the header is not a later release's, but damage.
LAST_POSSIBLE_FORMAT = 200


class NewerFormatError(Exception):
    pass


# Every table but the journal and surveys, which are made from the others, with the first column of its key.
RECORDS = {
    "sessions": "id",
    "moves": "session",
    "words": "id",
    "scores": "id",
    "lookups": "word",
    "lessons": "player",
    "meanings": "word",
    "players": "id",
    "saves": "id",
    "cards": "id",
    "reviews": "id",
}

TALLY_JOURNAL = """
    INSERT INTO journal
    SELECT word, player, game, max(points), count(*), max(words.id), max(words.played_at), language
    FROM words CROSS JOIN sessions ON sessions.id = session AND player != '' {where}
    GROUP BY word, player, game, language
"""


def format_of(database: sqlite3.Connection) -> int:
    """0 for a new file. Raises NewerFormatError if a later release wrote it."""
    [(number,)] = database.execute("PRAGMA user_version")
    if not 0 <= number <= LAST_POSSIBLE_FORMAT:
        raise sqlite3.DatabaseError(f"there is no format {number}")
    if number > len(MIGRATIONS):
        raise NewerFormatError
    return int(number)


def migrate(database: sqlite3.Connection, to_format: int | None = None) -> None:
    """Each step is one transaction, so a failure or a kill leaves the format that was there."""
    while (number := format_of(database)) < (len(MIGRATIONS) if to_format is None else to_format):
        try:
            database.executescript(
                f"BEGIN IMMEDIATE; {MIGRATIONS[number]} PRAGMA user_version = {number + 1}; COMMIT;"
            )
        except (sqlite3.OperationalError, sqlite3.IntegrityError):
            database.rollback()
            if format_of(database) == number:  # otherwise another copy has just done the same
                raise


def blank(number: int | None = None) -> sqlite3.Connection:
    """An empty database in memory, of that format or the current one."""
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    database.execute("PRAGMA temp_store = MEMORY")  # it has to work with every disk full
    migrate(database, number)
    return database


def columns_of(database: sqlite3.Connection) -> dict[str, list[str]]:
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    sql = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in database.execute(sql, (table,))] for (table,) in tables}


def checks_of(database: sqlite3.Connection, table: str) -> list[str]:
    """The condition of each CHECK, which may have brackets two deep within it."""
    [(sql,)] = database.execute("SELECT sql FROM sqlite_master WHERE name = ?", (table,))
    return re.findall(r"CHECK (\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))", sql)
