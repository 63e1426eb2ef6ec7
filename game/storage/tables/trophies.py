"""Each player's trophies, and finding the play that has not yet been measured for them."""

from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from game.core.parts.trophies import Standing
from game.core.rules import Scored
from game.frozen import frozen
from game.storage.codec import decode
from game.storage.sqlite.database import Database
from game.storage.sqlite.owners import ids_of

_SESSIONS = """
    SELECT id, game, status || turn || coalesce(gold, ''), substr(played_at, 1, 10),
        player = ?1 AND status IN ('playing', 'finished', 'abandoned'),
        status = 'playing' OR (status = 'finished' AND gold IS NULL AND practice IS NULL)
    FROM sessions WHERE
"""
_SAVES = """
    SELECT id, kind, status || revision, substr(played_at, 1, 10),
        owner IS NULL OR owner IN (SELECT id FROM players WHERE name = ?1), status != 'abandoned'
    FROM saves WHERE +kind = ?2 AND
"""


@frozen
class Bookmark:
    """How far the solo games, or one kind of save, have been read."""

    kind: str  # empty for solo games
    last: int = 0
    watched: tuple[tuple[int, str], ...] = ()  # earlier rows that may yet change, each with its version


@frozen
class Showcase:
    """What is saved for a player."""

    standings: tuple[Standing, ...] = ()
    tiles: str = ""
    bookmarks: tuple[Bookmark, ...] = ()
    scope: str = ""  # the players and trophies that the bookmarks hold good for


class Entry(NamedTuple):
    """A game or a save, not yet read."""

    id: int
    game: str
    version: str
    day: str
    is_theirs: bool
    may_change: bool


class TrophyStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def player_ids(self, player: str) -> list[str]:
        return self._database.transaction(lambda: ids_of(self._database.connection, player))

    def is_sound(self, mark: Bookmark) -> bool:
        """False if damage has taken the newest rows, whose ids will be given out again."""
        table = "saves" if mark.kind else "sessions"
        return not mark.last or bool(self._execute(f"SELECT 1 FROM {table} WHERE id = ?", (mark.last,)))

    def changed(self, player: str, mark: Bookmark) -> list[Entry]:
        versions = dict(mark.watched)
        entries = self._entries(player, mark, f"id IN ({', '.join(map(str, versions))})")
        return [entry for entry in entries if entry.version != versions[entry.id]]

    def following(self, player: str, mark: Bookmark, count: int) -> list[Entry]:
        return self._entries(player, mark, f"id > {mark.last} ORDER BY id LIMIT {count}")

    def turns(self, session: int) -> list[list[Scored]]:
        """Words whose moves were lost to damage stand at turn 0, and count as a move each."""
        sql = "SELECT turn, id, word, points FROM words WHERE session = ? ORDER BY turn, id"
        moves = groupby(self._execute(sql, (session,)), key=lambda row: row["turn"] or -row["id"])
        return [[Scored(row["word"], row["points"]) for row in rows] for _, rows in moves]

    def body(self, kind: type, id: int) -> Any:
        """None if it is damaged."""
        with suppress(ValueError):
            for (body,) in self._execute("SELECT body FROM saves WHERE id = ?", (id,)):
                return decode(kind, body)
        return None

    def _entries(self, player: str, mark: Bookmark, condition: str) -> list[Entry]:
        sql, values = (_SAVES, (player, mark.kind)) if mark.kind else (_SESSIONS, (player,))
        return [Entry(*row) for row in self._execute(f"{sql} {condition}", values)]
