"""Whose each game is.

A game's `owner` never changes, and its `player` follows that owner's name. So renaming, merging and removing
all change only names in `players`, and an older copy of a game cannot undo them.
"""

import sqlite3
from collections import Counter

from game.core.player.names import FACES, FREE_FACES, folded
from game.storage.sqlite.decks import gather_decks
from game.storage.sqlite.schema import TALLY_JOURNAL

REMOVED = ""  # the name of a player who has been removed

_OF_MERGED_PLAYERS = "player IN (SELECT name FROM players GROUP BY name HAVING count(*) > 1)"
_REPEATS = f"""
    SELECT id FROM (
        SELECT id, owner, first_value(owner) OVER (
            PARTITION BY player, game, language, letters ORDER BY id
        ) AS earliest
        FROM sessions WHERE {_OF_MERGED_PLAYERS}
    ) WHERE owner != earliest
"""
_SPARE_ORDINARY_GAMES = f"""
    SELECT id FROM (
        SELECT id, row_number() OVER (
            PARTITION BY player, game, language ORDER BY julianday(played_at) DESC, id DESC
        ) AS place
        FROM sessions WHERE {_OF_MERGED_PLAYERS} AND slot = 'ordinary' AND status = 'playing'
    ) WHERE place > 1
"""


def ids_of(database: sqlite3.Connection, name: str) -> list[str]:
    """Several, if players have been merged."""
    rows = database.execute("SELECT id, name FROM players ORDER BY id")
    return [id for id, other in rows if folded(other) == folded(name)]


def face_place(face: int, revision: int) -> int:
    """Its place in FACES. A player who has never chosen has a free one."""
    return face % len(FACES if revision else FREE_FACES)


def spare_face(database: sqlite3.Connection) -> int:
    rows = database.execute("SELECT face, revision FROM players WHERE name != ?", (REMOVED,))
    worn = Counter(face_place(*row) for row in rows)
    return min(range(len(FREE_FACES)), key=lambda face: worn[face])


def enrol(database: sqlite3.Connection, name: str) -> str:
    """The id of the player with that name, who is added if need be."""
    if known := ids_of(database, name):
        return known[0]
    id, face = name, spare_face(database)
    while not database.execute(
        "INSERT OR IGNORE INTO players VALUES (?, ?, ?, 0)", (id, name, face)
    ).rowcount:
        id += "+"
    return id


def knows_all_of(database: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    sql = "SELECT 1 FROM players WHERE id = ? AND revision >= ?"
    rows = other.execute("SELECT id, revision FROM players WHERE revision > 0")
    return all(database.execute(sql, tuple(row)).fetchall() for row in rows)


def join_players(into: sqlite3.Connection, source: sqlite3.Connection, wins_a_tie: bool) -> None:
    """Of two versions of a player, the one changed more often stands. Call it before joining the games."""
    lost = _lost_owners(into)
    for row in source.execute("SELECT id, name, face, revision FROM players"):
        into.execute(
            "INSERT INTO players VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
            " SET name = excluded.name, face = excluded.face, revision = excluded.revision"
            " WHERE excluded.revision + ? > revision",
            (*row, wins_a_tie),
        )
    # Where damage has taken a player's row, their games still bear their latest name.
    into.executemany(
        "UPDATE players SET name = ?2, revision = revision + 1 WHERE id = ?1 AND name != ?2", lost
    )


def settle(database: sqlite3.Connection) -> None:
    """Bring games, scores, journal and cards into line with `players`. The caller owns the transaction."""
    for id, name in _lost_owners(database):
        database.execute(
            "INSERT OR IGNORE INTO players VALUES (?, ?, ?, 0)", (id, name, spare_face(database))
        )
    for (name,) in database.execute("SELECT DISTINCT player FROM sessions WHERE owner IS NULL").fetchall():
        sql = "UPDATE sessions SET owner = ? WHERE owner IS NULL AND player = ?"
        database.execute(sql, (enrol(database, name), name))
    # Somebody whose row was lost, and who has cards but no games, goes back to their first name.
    database.execute("INSERT OR IGNORE INTO players SELECT DISTINCT owner, owner, 0, 0 FROM cards")
    _spell_alike(database)
    gather_decks(database)
    if database.execute(
        "UPDATE sessions SET player = (SELECT name FROM players WHERE id = owner)"
        " WHERE player COLLATE BINARY != (SELECT name FROM players WHERE id = owner)"
    ).rowcount:
        database.execute("DELETE FROM journal")
        database.execute(TALLY_JOURNAL.format(where=""))
    database.execute("UPDATE sessions SET status = 'removed' WHERE player = ?", (REMOVED,))
    database.execute("DELETE FROM scores WHERE session IN (SELECT id FROM sessions WHERE status = 'removed')")
    database.execute(f"DELETE FROM scores WHERE session IN ({_REPEATS})")
    database.execute(f"UPDATE sessions SET practice = 'SEEN' WHERE practice IS NULL AND id IN ({_REPEATS})")
    database.execute(f"UPDATE sessions SET slot = 'chosen' WHERE id IN ({_SPARE_ORDINARY_GAMES})")


def _lost_owners(database: sqlite3.Connection) -> list[tuple[str, str]]:
    sql = "SELECT owner, player FROM sessions WHERE owner NOT IN (SELECT id FROM players) GROUP BY owner"
    return [(id, name) for id, name in database.execute(sql) if id is not None]


def _spell_alike(database: sqlite3.Connection) -> None:
    """SQLite ignores the case of ASCII only, so one player's rows all take one spelling, and one face."""
    looks: dict[str, tuple[str, int]] = {}
    for id, name, face in database.execute(
        "SELECT id, name, face FROM players ORDER BY revision DESC, id DESC"
    ).fetchall():
        look = looks.setdefault(folded(name), (name, face))
        if look != (name, face):
            database.execute("UPDATE players SET name = ?, face = ? WHERE id = ?", (*look, id))
