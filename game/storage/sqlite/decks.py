"""Cards in two copies of the database, or of two players who become one: the one reviewed further stands."""

import sqlite3

from game.storage.sqlite.schema import Row

# For each table: what makes two rows the same, and which of them is further on.
_TABLES = {
    "cards": ("owner, language, word", "({0}.reviews, {0}.revision)"),
    "reviews": ("owner, language, day, word", "{0}.is_rated"),
}
_HOLDER = "SELECT min(id) FROM players WHERE name = (SELECT name FROM players WHERE id = ?1 AND name != '')"


def join_decks(into: sqlite3.Connection, source: sqlite3.Connection, wins_a_tie: bool) -> None:
    for table in _TABLES:
        for row in source.execute(f"SELECT * FROM {table}"):
            _offer(into, table, dict(row), wins_a_tie)


def gather_decks(database: sqlite3.Connection) -> None:
    """A player who was merged from several keeps one deck, under the first of their ids."""
    for (id,) in database.execute("SELECT id FROM players").fetchall():
        [(holder,)] = database.execute(_HOLDER, (id,))
        for table in _TABLES if holder not in (None, id) else ():
            for row in database.execute(f"SELECT * FROM {table} WHERE owner = ?", (id,)).fetchall():
                _offer(database, table, dict(row) | {"owner": holder}, wins_a_tie=False)
            database.execute(f"DELETE FROM {table} WHERE owner = ?", (id,))


def has_cards_of(database: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    sql = (
        f"SELECT 1 FROM cards WHERE owner = coalesce(({_HOLDER}), ?1) AND word = ?2"
        " AND (reviews, revision) >= (?3, ?4) AND language = ?5"
    )
    # A removed player's cards are no loss.
    removed = {id for (id,) in database.execute("SELECT id FROM players WHERE name = ''")}
    rows = other.execute("SELECT owner, word, reviews, revision, language FROM cards")
    return all(row["owner"] in removed or database.execute(sql, tuple(row)).fetchall() for row in rows)


def _offer(database: sqlite3.Connection, table: str, row: Row, wins_a_tie: bool) -> None:
    key, progress = _TABLES[table]
    del row["id"]
    database.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)}) ON CONFLICT ({key})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in row)}"
        f" WHERE {progress.format('excluded')} {'>=' if wins_a_tie else '>'} {progress.format(table)}",
        row,
    )
