"""Each player's cards, and the log of their reviews. The caller owns the transaction."""

import sqlite3
from collections.abc import Iterator
from dataclasses import asdict
from datetime import date
from typing import NamedTuple

from game.core.player.cards import LEARNT_DAYS, ZONE_SLACK, Card
from game.storage.sqlite.database import Database
from game.storage.sqlite.owners import enrol


class Review(NamedTuple):
    """With what it started from, so that Training's rating can take the place of a mere find."""

    is_rated: bool  # by Training
    was_due: bool
    stability: float
    difficulty: float
    days_away: int


class CardStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    @property
    def _theirs(self) -> str:
        return f"owner = (SELECT min(id) FROM players WHERE name = ?1) AND {self._database.in_language}"

    @property
    def _in_deck(self) -> str:
        return f"{self._theirs} AND is_dropped = 0"

    def read(self, player: str, word: str) -> Card | None:
        """Even if it has been dropped."""
        rows = self._execute(f"SELECT * FROM cards WHERE {self._theirs} AND word = ?2", (player, word))
        return _card(rows[0]) if rows else None

    def write(self, player: str, card: Card) -> None:
        row = {name: str(value) if isinstance(value, date) else value for name, value in asdict(card).items()}
        row["language"] = self._database.language
        changes = ", ".join(f"{name} = excluded.{name}" for name in row)
        self._execute(
            f"INSERT INTO cards (owner, {', '.join(row)}) VALUES (?{', ?' * len(row)})"
            f" ON CONFLICT (owner, language, word) DO UPDATE SET {changes}, revision = revision + 1",
            (enrol(self._database.connection, player), *row.values()),
        )

    def due(self, player: str, today: date) -> Iterator[Card]:
        """New stars, then reviews from the weakest memory up, then the other new cards. See `Card.is_due`."""
        reviewed = f"SELECT word FROM reviews WHERE {self._theirs} AND day = ?2"
        waiting = f"{self._in_deck} AND word NOT IN ({reviewed})"
        values = (player, str(today))
        for condition, more in (
            ("stability = 0 AND is_starred", ()),
            ("stability > 0 AND (due <= ?2 OR reviewed > ?3)", (str(today + ZONE_SLACK),)),
            ("stability = 0 AND NOT is_starred", ()),
        ):
            sql = f"SELECT * FROM cards WHERE {waiting} AND {condition} ORDER BY stability"
            yield from map(_card, self._database.stream(sql, values + more))

    def learnt(self, player: str, limit: int) -> list[Card]:
        sql = f"SELECT * FROM cards WHERE {self._in_deck} AND stability >= ?2 ORDER BY stability LIMIT ?3"
        return [*map(_card, self._execute(sql, (player, LEARNT_DAYS, limit)))]

    def words(self, player: str) -> list[str]:
        """Thousands are read far sooner from the index of words alone, and as one row."""
        dropped = f"SELECT id FROM cards WHERE {self._theirs} AND is_dropped = 1"
        sql = f"SELECT group_concat(word) FROM cards WHERE {self._theirs} AND id NOT IN ({dropped})"
        [(words,)] = self._execute(sql, (player,))
        return sorted(words.split(",")) if words else []

    def next_day(self, player: str, today: date) -> date | None:
        sql = f"SELECT min(due) FROM cards WHERE {self._in_deck} AND due > ?2"
        [(day,)] = self._execute(sql, (player, str(today)))
        return date.fromisoformat(day) if day else None

    def is_empty(self, player: str) -> bool:
        return not self._execute(f"SELECT 1 FROM cards WHERE {self._in_deck} LIMIT 1", (player,))

    def count(self, player: str) -> int:
        return self._count(f"cards WHERE {self._in_deck}", player)

    def count_learnt(self, player: str) -> int:
        return self._count(f"cards WHERE {self._in_deck} AND stability >= ?2", player, LEARNT_DAYS)

    def count_new(self, player: str) -> int:
        return self._count(f"cards WHERE {self._in_deck} AND stability = 0", player)

    def count_added(self, player: str, today: date) -> int:
        """Stars apart."""
        rows = f"cards WHERE {self._theirs} AND added BETWEEN ?2 AND ?3 AND NOT is_starred"
        return self._count(rows, player, str(today), str(today + ZONE_SLACK))

    def count_trained(self, player: str, today: date) -> int:
        """Coming across a word that was not due takes nothing from the day's ration."""
        rows = f"reviews WHERE {self._theirs} AND day BETWEEN ?2 AND ?3 AND (is_rated OR was_due)"
        return self._count(rows, player, str(today), str(today + ZONE_SLACK))

    def review_on(self, player: str, word: str, day: date) -> Review | None:
        columns = ", ".join(Review._fields)
        sql = f"SELECT {columns} FROM reviews WHERE {self._theirs} AND day = ?2 AND word = ?3"
        return next((Review(*row) for row in self._execute(sql, (player, str(day), word))), None)

    def log(self, player: str, word: str, day: date, review: Review) -> None:
        self._execute(
            f"INSERT OR REPLACE INTO reviews (owner, language, day, word, {', '.join(Review._fields)})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (enrol(self._database.connection, player), self._database.language, str(day), word, *review),
        )

    def _count(self, rows: str, *values: object) -> int:
        [(count,)] = self._execute(f"SELECT count(*) FROM {rows}", values)
        return int(count)


def _card(row: sqlite3.Row) -> Card:
    return Card(
        word=row["word"],
        added=date.fromisoformat(row["added"]),
        is_starred=bool(row["is_starred"]),
        is_dropped=bool(row["is_dropped"]),
        reviews=row["reviews"],
        stability=row["stability"],
        difficulty=row["difficulty"],
        reviewed=row["reviewed"] and date.fromisoformat(row["reviewed"]),
        due=row["due"] and date.fromisoformat(row["due"]),
    )
