"""Every word that a player has played, once for each game that it was played in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.storage.sqlite.database import Database
from game.storage.sqlite.schema import TALLY_JOURNAL

# Each is the order of an index, so the first rows come at once however long the journal is.
ORDERS = {
    "Newest": "latest DESC",
    "A to Z": "word",
    "Points": "points DESC",
    "Longest": "length(word) DESC",
    "Most played": "times DESC",
}


class JournalRow(NamedTuple):
    word: str
    points: int
    game: str
    played_at: str
    times: int


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, player: str, order: str) -> Iterator[JournalRow]:
        sql = (
            "SELECT word, points, game, played_at, "
            f"times FROM journal WHERE player = ? ORDER BY {ORDERS[order]}"
        )
        return map(JournalRow._make, self._database.stream(sql, (player,)))

    def first(self, player: str, order: str) -> JournalRow | None:
        return next(self.entries(player, order), None)

    def recount(self, words: Iterable[str]) -> None:
        """Bring these words up to date, for everyone. The caller owns the transaction."""
        for word in set(words):
            self._database.execute("DELETE FROM journal WHERE word = ?", (word,))
            self._database.execute(TALLY_JOURNAL.format(where="WHERE word = ?"), (word,))

    def recount_all(self) -> None:
        self._database.execute("DELETE FROM journal")
        self._database.execute(TALLY_JOURNAL.format(where=""))
