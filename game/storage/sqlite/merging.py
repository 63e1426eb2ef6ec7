"""Joining two copies of the database, game by game, so that the result holds all that either did."""

import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterator

from game.storage.sqlite.decks import has_cards_of, join_decks
from game.storage.sqlite.owners import join_players, knows_all_of, settle
from game.storage.sqlite.schema import RECORDS, TALLY_JOURNAL, Row

_PARTS_OF_A_GAME = ("sessions", "moves", "words", "scores")
_SUMMARIES = """
    SELECT id, game, letters, player, practice, rewinds, turn, ticks, status != 'playing' AS has_ended,
        language, coalesce(julianday(played_at), 0) AS last_played,
        (SELECT count(*) FROM words WHERE session = sessions.id) AS words,
        (SELECT count(*) FROM moves WHERE session = sessions.id) AS moves,
        (SELECT count(*) FROM scores WHERE session = sessions.id) AS scores
    FROM sessions ORDER BY id
"""


def holds_all_of(database: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Whether it has each of the other's games, played at least as far, and its players, saves and cards."""
    saves = other.execute("SELECT id, revision FROM saves")
    return (
        knows_all_of(database, other)
        and has_cards_of(database, other)
        and all(_has_save(database, *save) for save in saves)
        and all(
            ours
            and (ours["rewinds"], ours["turn"]) >= (theirs["rewinds"], theirs["turn"])
            and (ours["words"] >= theirs["words"] or _has_undone(ours, theirs))
            for _, ours, theirs in _pairs(database, other)
        )
    )


def merge(into: sqlite3.Connection, source: sqlite3.Connection, is_newer: bool = False) -> None:
    """Of two versions of a game, the one played further stands. The caller owns the transaction."""
    join_players(into, source, is_newer)
    touched = set()
    for number, ours, theirs in [*_pairs(into, source)]:
        if ours == theirs:
            continue
        touched |= _words_in(into, number)
        if ours is None:
            _take_game(into, source, number, theirs["id"])
        else:
            _join_game(into, source, ours, theirs, is_newer)
        touched |= _words_in(into, number)
    for row in source.execute("SELECT * FROM saves"):
        if not _has_save(into, row["id"], row["revision"] + is_newer):
            _insert(into, "saves", dict(row), "REPLACE")
    join_decks(into, source, is_newer)
    for table in RECORDS.keys() - {*_PARTS_OF_A_GAME, "players", "saves", "cards", "reviews"}:
        for row in source.execute(f"SELECT * FROM {table}"):
            _insert(into, table, dict(row), "REPLACE" if is_newer else "IGNORE")
    for word in touched:
        into.execute("DELETE FROM journal WHERE word = ?", (word,))
        into.execute(TALLY_JOURNAL.format(where="WHERE word = ?"), (word,))
    settle(into)


def mend(database: sqlite3.Connection) -> None:
    """A game that has lost some of its moves carries on from where it stands, without a past."""
    database.executescript(f"""
        BEGIN;
        DELETE FROM scores WHERE session NOT IN (SELECT id FROM sessions WHERE board);
        DELETE FROM moves WHERE turn > coalesce((SELECT turn FROM sessions WHERE id = session), 0);
        UPDATE sessions SET opening = state, turn = 0, rewinds = rewinds + 1
            WHERE turn != (SELECT count(*) FROM moves WHERE session = sessions.id AND moves.turn > 0);
        DELETE FROM moves WHERE turn > (SELECT turn FROM sessions WHERE id = session);
        UPDATE words SET turn = 0 WHERE turn > (SELECT turn FROM sessions WHERE id = session);
        DELETE FROM journal;
        {TALLY_JOURNAL.format(where="")};
        COMMIT;
    """)
    with database:
        settle(database)


def _has_save(database: sqlite3.Connection, id: int, revision: int) -> bool:
    return bool(
        database.execute("SELECT 1 FROM saves WHERE id = ? AND revision >= ?", (id, revision)).fetchall()
    )


def _pairs(into: sqlite3.Connection, source: sqlite3.Connection) -> Iterator[tuple[int, Row | None, Row]]:
    """For each game in `source`: the id that it has or will have in `into`, and the two versions of it."""
    known = {row["id"]: dict(row) for row in into.execute(_SUMMARIES)}
    for theirs in map(dict, source.execute(_SUMMARIES).fetchall()):
        number = theirs["id"]
        # Two histories can give one id to different games. The way on from there is the same every time.
        while number in known and not _is_same_game(known[number], theirs):
            number += 1_000_000 + zlib.crc32(str(theirs["letters"]).encode()) % 1_000_000
        yield number, known.get(number), theirs
        known.setdefault(number, theirs | {"id": number})


def _is_same_game(one: Row, other: Row) -> bool:
    """A game whose row was lost to damage has only its id."""
    is_same_deal = (one["letters"], one["language"]) == (other["letters"], other["language"])
    return bool(is_same_deal or not one["game"] or not other["game"])


def _progress(game: Row) -> tuple[object, ...]:
    return bool(game["game"]), game["rewinds"], game["turn"], game["has_ended"], game["last_played"]


def _has_undone(later: Row, earlier: Row) -> bool:
    """If so, the words that only the earlier one has were taken back on purpose."""
    return bool(earlier["game"] and later["practice"] and later["rewinds"] > earlier["rewinds"])


def _take_game(into: sqlite3.Connection, source: sqlite3.Connection, number: int, theirs: int) -> None:
    for table in _PARTS_OF_A_GAME:
        for row in _rows(source, table, theirs, number):
            _insert(into, table, row)


def _join_game(
    into: sqlite3.Connection, source: sqlite3.Connection, ours: Row, theirs: Row, wins_a_tie: bool
) -> None:
    number = ours["id"]
    is_behind = (_progress(ours), not wins_a_tie) < (_progress(theirs), wins_a_tie)
    lead, other = (theirs, ours) if is_behind else (ours, theirs)
    spare = {
        table: _rows(into if is_behind else source, table, other["id"], number) for table in _PARTS_OF_A_GAME
    }
    if is_behind:
        for table in _PARTS_OF_A_GAME:
            into.execute(f"DELETE FROM {table} WHERE {_owner(table)} = ?", (number,))
        _take_game(into, source, number, theirs["id"])

    # The other version fills in whatever damage has taken, and adds any words that only it has.
    moves = {row["turn"]: row["move"] for row in _rows(into, "moves", number, number)}
    undone = {row["turn"] for row in spare["moves"] if moves.get(row["turn"]) != row["move"]}
    if not _has_undone(lead, other):
        undone = set()
        for row in spare["moves"]:
            _insert(into, "moves", row)
        into.execute("DELETE FROM moves WHERE session = ? AND turn > ?", (number, lead["turn"]))
    held = Counter(row["word"] for row in _rows(into, "words", number, number))
    for row in spare["words"]:
        held[row["word"]] -= 1
        if held[row["word"]] < 0 and row["turn"] not in undone:
            _insert(into, "words", row)
    into.execute("UPDATE words SET turn = 0 WHERE session = ? AND turn > ?", (number, lead["turn"]))
    if lead["practice"] != "SEEN":  # that withdraws a score
        for row in spare["scores"]:
            _insert(into, "scores", row)


def _owner(table: str) -> str:
    return "id" if table == "sessions" else "session"


def _rows(database: sqlite3.Connection, table: str, session: int, renumbered: int) -> list[Row]:
    owner = _owner(table)
    rows = database.execute(f"SELECT * FROM {table} WHERE {owner} = ?", (session,))
    return [dict(row) | {owner: renumbered} for row in rows]


def _words_in(database: sqlite3.Connection, session: int) -> set[str]:
    return {word for (word,) in database.execute("SELECT word FROM words WHERE session = ?", (session,))}


def _insert(database: sqlite3.Connection, table: str, row: Row, on_conflict: str = "IGNORE") -> None:
    """Words and scores keep their ids, and so their order, unless those are taken."""
    sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    if not database.execute(sql, row).rowcount and table in ("words", "scores"):
        database.execute(sql, row | {"id": None})
