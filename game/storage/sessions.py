"""Games in the database. The caller owns the transaction."""

import json
import sqlite3
from collections.abc import Iterable
from typing import Any

from game.core.practice import Practice
from game.core.rules import Game, Scored
from game.core.session import Session, Slot, TimedMove
from game.storage.codec import decode, encode
from game.storage.database import timestamp


class SessionStore:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._execute = connection.execute

    def add(self, session: Session[Any]) -> None:
        row = _changing_columns(session) | {
            "game": session.game.id,
            "slot": session.slot,
            "options": encode(dict(session.options)),
            "board": session.number,
            "letters": session.rules.letters(session.opening),
            "opening": encode(session.opening),
        }
        sql = f"INSERT INTO sessions ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        session.id = self._execute(sql, [*row.values()]).lastrowid or 0

    def save(self, session: Session[Any]) -> None:
        row = _changing_columns(session)
        assignments = ", ".join(f"{column} = ?" for column in row)
        self._execute(f"UPDATE sessions SET {assignments} WHERE id = ?", [*row.values(), session.id])

    def save_clock(self, session: Session[Any]) -> None:
        self._execute("UPDATE sessions SET ticks = ? WHERE id = ?", (session.ticks, session.id))

    def add_move(self, session: Session[Any], move: object, words: Iterable[Scored]) -> None:
        turn = (session.id, session.turn)
        self._execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (*turn, session.ticks, encode(move)))
        for scored in words:
            self._execute(
                "INSERT INTO words (session, turn, word, points, played_at) VALUES (?, ?, ?, ?, ?)",
                (*turn, scored.word, scored.points, timestamp()),
            )

    def remove_move(self, session: Session[Any]) -> None:
        for table in ("moves", "words"):
            self._execute(f"DELETE FROM {table} WHERE session = ? AND turn = ?", (session.id, session.turn))

    def abandon(self, session: Session[Any]) -> None:
        """It can no longer be continued, but its words stay on record."""
        self._execute("UPDATE sessions SET status = 'abandoned' WHERE id = ?", (session.id,))

    def rename_player(self, old: str, new: str) -> None:
        self._execute("UPDATE sessions SET player = ? WHERE player = ?", (new, old))

    def unfinished(self, game: Game) -> list[Session[Any]]:
        """The ordinary game first, then the others from the one played last."""
        rows = self._execute(
            "SELECT * FROM sessions WHERE game = ? AND status = 'playing'"
            " ORDER BY slot = 'ordinary' DESC, julianday(played_at) DESC, id DESC",
            (game.id,),
        )
        return [_session(game, row) for row in rows]

    def moves(self, session: Session[Any]) -> list[TimedMove]:
        rows = self._execute("SELECT tick, move FROM moves WHERE session = ? ORDER BY turn", (session.id,))
        return [TimedMove(tick, decode(session.rules.move_type, move)) for tick, move in rows]

    def words(self, session: Session[Any]) -> list[Scored]:
        sql = "SELECT word, points FROM words WHERE session = ? ORDER BY turn, id"
        return [Scored(*row) for row in self._execute(sql, (session.id,))]

    def every_word(self, game: Game, skip: int, count: int) -> list[tuple[int, str, int]]:
        """The session, the word and its points, over all of a game's history, newest first."""
        rows = self._execute(
            "SELECT session, word, points FROM words CROSS JOIN sessions ON sessions.id = session"
            " WHERE game = ? ORDER BY words.id DESC LIMIT ? OFFSET ?",
            (game.id, count, skip),
        )
        return [(session, word, points) for session, word, points in rows]

    def has_seen(self, session: Session[Any]) -> bool:
        """Whether its player was shown the same deal in an earlier game."""
        row = self._execute(
            "SELECT 1 FROM sessions WHERE game = ? AND letters = ? AND player = ? AND id != ?",
            (session.game.id, session.rules.letters(session.opening), session.player, session.id),
        ).fetchone()
        return row is not None

    def recent_scores(self, session: Session[Any], count: int) -> list[int]:
        """Its player's last finished games with the same options, oldest first."""
        rows = self._execute(
            "SELECT score FROM sessions WHERE game = ? AND status = 'finished' AND options = ? AND player = ?"
            " ORDER BY julianday(played_at) DESC, id DESC LIMIT ?",
            (session.game.id, encode(dict(session.options)), session.player, count),
        )
        return [score for (score,) in rows][::-1]


def _changing_columns(session: Session[Any]) -> dict[str, object]:
    return {
        "player": session.player,
        "status": "finished" if session.is_over else "playing",
        "state": encode(session.state),
        "turn": session.turn,
        "ticks": session.ticks,
        "score": session.score,
        "practice": session.practice and session.practice.name,
        "played_at": timestamp(),
    }


def _session(game: Game, row: sqlite3.Row) -> Session[Any]:
    return Session(
        game=game,
        options=json.loads(row["options"]),
        number=row["board"],
        slot=Slot(row["slot"]),
        player=row["player"],
        opening=decode(game.rules.state_type, row["opening"]),
        state=decode(game.rules.state_type, row["state"]),
        practice=row["practice"] and Practice[row["practice"]],
        turn=row["turn"],
        ticks=row["ticks"],
        id=row["id"],
    )
