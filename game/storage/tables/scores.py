"""The top tens: one for each game and set of options. The caller owns the transaction."""

from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from game.core.game import Game
from game.core.medals import Medals
from game.core.options import LANGUAGE, Options
from game.core.session import Session
from game.storage.sqlite.database import Database, day_of, timestamp
from game.storage.tables.sessions import options_key, read_medals, read_options

PLACES = 10


class Score(NamedTuple):
    session: int
    name: str
    value: int
    board: int
    day: date
    medals: Medals | None


class ScoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def add(self, session: Session[Any], value: int) -> None:
        """A game ranks once, however long it goes on afterwards."""
        sql = "INSERT OR IGNORE INTO scores (session, game, options, value, played_at) VALUES (?, ?, ?, ?, ?)"
        self._execute(sql, (session.id, session.game.id, options_key(session.options), value, timestamp()))

    def top_ten(self, game: Game, options: Options, by_share_of_gold: bool = False) -> list[Score]:
        """Of two equal scores, the earlier stands higher."""
        measure = "1.0 * value / gold" if by_share_of_gold else "value"
        order = "ASC" if game.rules.ranks_by_time(options) else "DESC"
        rows = self._execute(
            "SELECT session, player, value, board, scores.played_at, bronze, silver, gold"
            " FROM scores JOIN sessions ON sessions.id = session"
            " WHERE scores.game = ? AND scores.options = ?"
            f" ORDER BY {measure} {order} NULLS LAST, scores.id LIMIT ?",
            (game.id, options_key(options), PLACES),
        )
        return [Score._make([*row[:4], day_of(row[4]), read_medals(dict(row))]) for row in rows]

    def place(self, session: Session[Any]) -> int | None:
        """From 1 to 10, or None if it is not in its top ten."""
        scores = enumerate(self.top_ten(session.game, session.options), start=1)
        return next((place for place, score in scores if score.session == session.id), None)

    def tables(self, game: Game) -> list[Options]:
        """Each set of options that has a score, in the present language."""
        rows = self._execute(
            "SELECT DISTINCT options FROM scores WHERE game = ? ORDER BY options", (game.id,)
        )
        tables = []
        for (text,) in rows:
            with suppress(ValueError):
                tables.append(read_options(game, text))
        return [options for options in tables if LANGUAGE.of(options) == self._database.language]

    def results_of(self, player: str, game: Game, options: Options) -> list[tuple[int, Medals | None]]:
        """Every ranked result of theirs, whether or not it is in the top ten."""
        rows = self._execute(
            "SELECT value, bronze, silver, gold FROM scores JOIN sessions ON sessions.id = session"
            " WHERE scores.game = ? AND scores.options = ? AND player = ?",
            (game.id, options_key(options), player),
        )
        return [(row["value"], read_medals(dict(row))) for row in rows]
