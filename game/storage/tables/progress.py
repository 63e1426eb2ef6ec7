"""What the Records screen counts: a player's medals, their finds, and when they first played each word."""

from collections import Counter
from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from game.core.jobs import Job
from game.core.medals import Medal
from game.storage.sqlite.database import Database, day_of

ROWS_PER_STEP = 200

# Medals.won_by, in SQL so that thousands of games are counted at once. It is NULL where rivals never played.
_MEDAL = """
    CASE WHEN gold < bronze THEN (value <= bronze) + (value <= silver) + (value <= gold)
    ELSE (value >= bronze) + (value >= silver) + (value >= gold) END
"""


def _words_in(column: str) -> str:
    return f"length({column}) - length(replace({column}, ' ', '')) + ({column} != '')"


class Results(NamedTuple):
    """The ranked games that had the same options and won the same medal."""

    options: str
    medal: Medal
    games: int
    lowest: int
    highest: int


class ProgressStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def results(self, player: str, game: str) -> list[Results]:
        rows = self._execute(
            f"SELECT scores.options, coalesce({_MEDAL}, 0), count(*), min(value), max(value)"
            " FROM sessions CROSS JOIN scores ON sessions.id = session"
            f" WHERE player = ? AND sessions.game = ? AND {self._database.in_language} GROUP BY 1, 2",
            (player, game),
        )
        return [Results(options, Medal(medal), *figures) for options, medal, *figures in rows]

    def without_medals(self, player: str) -> list[tuple[int, str]]:
        """The ranked sessions whose deals the rivals have not played, each with its game, newest first."""
        rows = self._execute(
            "SELECT id, game FROM sessions WHERE player = ? AND gold IS NULL"
            f" AND {self._database.in_language} AND id IN (SELECT session FROM scores)",
            (player,),
        )
        return sorted(map(tuple, rows), reverse=True)

    def version(self) -> Hashable:
        """It changes with anything that is written, by this copy of Lexicade or another."""
        [(by_others,)] = self._execute("PRAGMA data_version")
        connection = self._database.connection
        return connection, connection.total_changes, by_others, self._database.language

    def finds(self, player: str) -> Job[list[tuple[str, date, int, int]]]:
        """For each whole survey: its game, its day, and how many words were found and missed."""
        sql = (
            f"SELECT session, game, day, {_words_in('found')}, {_words_in('missed')} FROM surveys"
            " WHERE +owner IN (SELECT id FROM players WHERE name = ?) AND is_whole AND session > ?"
            f" AND {self._database.in_language} ORDER BY session LIMIT ?"
        )
        finds: list[tuple[str, date, int, int]] = []
        last = 0
        while rows := self._execute(sql, (player, last, ROWS_PER_STEP)):
            finds += [(game, day_of(day), found, missed) for _, game, day, found, missed in rows]
            last = rows[-1]["session"]
            yield
        return finds

    def new_words_by_day(self, player: str) -> Job[Counter[date]]:
        # The journal has only a word's latest date, which is also its first if it was played once.
        in_language = self._database.in_language
        sql = f"""
            SELECT substr(first, 1, 10) AS day, count(*), max(word) FROM (
                SELECT word, CASE WHEN sum(times) = 1 THEN played_at ELSE (
                    SELECT min(words.played_at) FROM words CROSS JOIN sessions ON sessions.id = session
                    WHERE words.word = journal.word AND sessions.player = ? AND sessions.{in_language}
                ) END AS first
                FROM journal WHERE player = ? AND {in_language} AND word > ? AND NOT instr(word, '?')
                GROUP BY word ORDER BY word LIMIT ?
            ) GROUP BY day
        """
        days: Counter[date] = Counter()
        last = ""
        while rows := self._execute(sql, (player, player, last, ROWS_PER_STEP)):
            days.update({day_of(day): count for day, count, _ in rows if day})
            last = max(word for _, _, word in rows)
            yield
        return days
