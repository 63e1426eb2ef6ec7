"""Every word that a player has played, once for each game that it was played in."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.storage.sqlite.database import Database, day_of
from game.storage.sqlite.schema import TALLY_JOURNAL

SELECT_ROWS = "SELECT word, points, game, played_at, times FROM journal"
FIRST_PAGE, LARGEST_PAGE = 64, 1024


class Order(Enum):
    """Each is the order of an index, so the first rows come at once however long the journal is."""

    NEWEST = "latest DESC"
    A_TO_Z = "word"
    POINTS = "points DESC"
    LONGEST = "length(word) DESC"
    MOST_PLAYED = "times DESC"


class JournalRow(NamedTuple):
    word: str
    points: int
    game: str
    played_at: str
    times: int

    @property
    def day(self) -> date:
        return day_of(self.played_at)


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def _theirs(self) -> str:
        return f"player = ? AND {self._database.in_language}"

    def entries(self, player: str, order: Order) -> Iterator[JournalRow]:
        """A page at a time, so that the reader may stop anywhere, and write to the file meanwhile."""
        sql = f"{SELECT_ROWS} WHERE {self._theirs} ORDER BY {order.value} LIMIT ? OFFSET ?"
        count, size = 0, FIRST_PAGE
        while page := self._database.execute(sql, (player, size, count)):
            yield from map(JournalRow._make, page)
            count, size = count + len(page), min(2 * size, LARGEST_PAGE)

    def rows_of(self, player: str, word: str) -> list[JournalRow]:
        """One for each game, the latest first."""
        sql = f"{SELECT_ROWS} WHERE word = ? AND {self._theirs} ORDER BY +latest DESC"
        return [*map(JournalRow._make, self._database.execute(sql, (word, player)))]

    def times_played(self, player: str, after: str, count: int) -> dict[str, int]:
        """In all games together, for the next `count` words of the alphabet."""
        sql = (
            f"SELECT word, sum(times) FROM journal WHERE {self._theirs} AND word > ?"
            " GROUP BY word ORDER BY word LIMIT ?"
        )
        return {row[0]: row[1] for row in self._database.execute(sql, (player, after, count))}

    def has(self, player: str, word: str) -> bool:
        return bool(
            self._database.execute(f"SELECT 1 FROM journal WHERE word = ? AND {self._theirs}", (word, player))
        )

    def recount(self, words: Iterable[str]) -> None:
        """Bring these words up to date, for everyone. The caller owns the transaction."""
        for word in set(words):
            self._database.execute("DELETE FROM journal WHERE word = ?", (word,))
            self._database.execute(TALLY_JOURNAL.format(where="WHERE word = ?"), (word,))

    def recount_all(self) -> None:
        self._database.execute("DELETE FROM journal")
        self._database.execute(TALLY_JOURNAL.format(where=""))
