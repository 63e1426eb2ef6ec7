"""Games in the database. The caller owns the transaction."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from game.core.game import Game
from game.core.ghost import Ghost
from game.core.medals import Medals
from game.core.options import Options
from game.core.practice import Practice
from game.core.rules import Scored
from game.core.session import Session, Slot, TimedMove
from game.i18n import tr
from game.storage.codec import decode, encode
from game.storage.sqlite.database import Database, timestamp
from game.storage.sqlite.owners import enrol


def options_key(options: Options) -> str:
    return json.dumps(dict(options), sort_keys=True)


def read_options(game: Game, text: str) -> Options:
    """Raises ValueError unless they are options that the game has."""
    declared, options = {option.key: option for option in game.rules.options}, json.loads(text)
    if isinstance(options, dict) and all(
        key in declared and declared[key].allows(value) for key, value in options.items()
    ):
        return options
    raise ValueError(text)


def read_medals(row: Mapping[str, Any]) -> Medals | None:
    medals = Medals(row["bronze"], row["silver"], row["gold"])
    return medals if all(medals) and len({*medals}) == len(medals) else None


class SessionStore:
    def __init__(self, database: Database, tell: Callable[[str], None]) -> None:
        self._database = database
        self._execute = database.execute
        self._last_saved: tuple[object, object] | None = None  # a state, and its text
        self._tell = tell

    def add(self, session: Session[Any]) -> None:
        self._database.lock()
        session.id = self._database.new_session_id()
        row = _columns(session) | {
            "id": session.id,
            "game": session.game.id,
            "player": session.player,
            "owner": enrol(self._database.connection, session.player),
            "options": options_key(session.options),
            "language": session.language.code,
            "board": session.number,
            "letters": session.rules.letters(session.opening),
            "opening": encode(session.opening),
            "ghost": session.ghost and encode(session.ghost),
        }
        row |= session.medals._asdict() if session.medals else {}
        self._execute(
            f"INSERT INTO sessions ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
        )

    def save(self, session: Session[Any]) -> None:
        row = _columns(session)
        self._last_saved = session.state, row["state"]
        assignments = ", ".join(f"{column} = ?" for column in row)
        self._execute(f"UPDATE sessions SET {assignments} WHERE id = ?", [*row.values(), session.id])

    def is_current(self, session: Session[Any]) -> bool:
        """False if another copy of Lexicade has played on in it, or damage has lost its last moves."""
        self._database.lock()
        sql = "SELECT state FROM sessions WHERE id = ? AND turn = ? AND status = 'playing'"
        # States are compared and not their texts, since an earlier release wrote fewer fields.
        with suppress(ValueError):
            for (saved,) in self._execute(sql, (session.id, session.turn)):
                is_as_left = (session.state, saved) == self._last_saved  # which spares the decoding
                return is_as_left or bool(decode(session.rules.state_type, saved) == session.state)
        return False

    def save_clock(self, session: Session[Any]) -> None:
        self._execute(
            "UPDATE sessions SET ticks = ? WHERE id = ? AND turn = ?",
            (session.ticks, session.id, session.turn),
        )

    def save_medals(self, session: int, medals: Medals) -> None:
        self._execute("UPDATE sessions SET bronze = ?, silver = ?, gold = ? WHERE id = ?", (*medals, session))

    def save_challenge(self, session: Session[Any]) -> None:
        self._execute(
            "UPDATE sessions SET to_beat = ?, ghost = ? WHERE id = ?",
            (session.to_beat, session.ghost and encode(session.ghost), session.id),
        )

    def add_move(self, session: Session[Any], move: object, words: Iterable[Scored]) -> None:
        turn = (session.id, session.turn)
        self._execute(
            "INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?)", (*turn, session.ticks, encode(move))
        )
        self._insert_words(*turn, words)

    def add_words(self, session: Session[Any], words: Iterable[Scored]) -> None:
        """From an activity, which keeps its own moves. They go under a game that is only its deal."""
        deal = session.rewound()
        sql = (
            "SELECT id FROM sessions WHERE game = ? AND letters = ? AND +player = ? AND +status = 'activity'"
            " AND language = ?"
        )
        letters = deal.rules.letters(deal.opening)
        if known := self._execute(sql, (deal.game.id, letters, deal.player, deal.language.code)):
            deal.id = known[0]["id"]
        else:
            self.add(deal)
            self._execute("UPDATE sessions SET status = 'activity' WHERE id = ?", (deal.id,))
        self._insert_words(deal.id, 0, words)

    def _insert_words(self, session: int, turn: int, words: Iterable[Scored]) -> None:
        for scored in words:
            self._execute(
                "INSERT INTO words (session, turn, word, points, played_at) VALUES (?, ?, ?, ?, ?)",
                (session, turn, scored.word, scored.points, timestamp()),
            )

    def remove_move(self, session: Session[Any]) -> list[str]:
        """Its last move. Returns the words that went with it."""
        turn = (session.id, session.turn)
        words = self._execute("SELECT word FROM words WHERE session = ? AND turn = ?", turn)
        for table in ("moves", "words"):
            self._execute(f"DELETE FROM {table} WHERE session = ? AND turn = ?", turn)
        self._execute("UPDATE sessions SET rewinds = rewinds + 1 WHERE id = ?", (session.id,))
        return [word for (word,) in words]

    def abandon(self, session: Session[Any]) -> None:
        """It can no longer be continued, but its words stay on record."""
        self._execute("UPDATE sessions SET status = 'abandoned' WHERE id = ?", (session.id,))

    def unfinished(self, game: Game, player: str) -> list[Session[Any]]:
        """The ordinary game first, then the others from the one played last."""
        order = "slot = 'ordinary' DESC, julianday(played_at) DESC, id DESC"
        return self._sessions(game, f"player = ? AND status = 'playing' ORDER BY {order}", player)

    def daily(self, game: Game, player: str, day: date) -> Session[Any] | None:
        """The first attempt, which is the one that counts."""
        found = self._sessions(
            game, "player = ? AND day = ? AND status != 'damaged' ORDER BY id", player, str(day)
        )
        return next(iter(found), None)

    def by_id(self, game: Game, id: int) -> Session[Any] | None:
        return next(iter(self._sessions(game, "id = ? AND status != 'damaged'", str(id))), None)

    def moves(self, session: Session[Any]) -> Iterator[TimedMove]:
        """Should one be damaged, the history ends there."""
        sql = "SELECT tick, move FROM moves WHERE session = ? ORDER BY turn"
        for tick, text in self._execute(sql, (session.id,)):
            try:
                yield TimedMove(tick, decode(session.rules.move_type, text))
            except ValueError:
                return

    def words(self, session: Session[Any]) -> list[Scored]:
        sql = "SELECT word, points FROM words WHERE session = ? ORDER BY turn, id"
        return [Scored(*row) for row in self._execute(sql, (session.id,))]

    def every_word(self, game: Game, player: str, skip: int, count: int) -> list[tuple[int, str, int]]:
        """The session, the word and its points, over all of a player's history in a game, newest first."""
        rows = self._execute(
            "SELECT session, word, points FROM words"
            " WHERE session IN (SELECT id FROM sessions WHERE player = ? AND game = ?"
            f" AND {self._database.in_language})"
            " ORDER BY session DESC, turn DESC LIMIT ? OFFSET ?",
            (player, game.id, count, skip),
        )
        return [(session, word, points) for session, word, points in rows]

    def has_seen(self, session: Session[Any]) -> bool:
        """Whether its player was shown the same deal in an earlier game."""
        sql = "SELECT 1 FROM sessions WHERE game = ? AND letters = ? AND language = ? AND +player = ?"
        deal = (session.game.id, session.rules.letters(session.opening), session.language.code)
        return bool(self._execute(f"{sql} AND id != ? LIMIT 1", (*deal, session.player, session.id)))

    def deals_without(self, player: str, word: str, count: int) -> list[tuple[str, str]]:
        """The game and the letters of those among their last games in which they did not play the word."""
        rows = self._execute(
            "SELECT game, letters FROM (SELECT * FROM sessions WHERE +player = ?"
            f" AND {self._database.in_language} ORDER BY id DESC LIMIT ?)"
            " WHERE status != 'playing' AND id NOT IN (SELECT session FROM words WHERE word = ?)",
            (player, count, word),
        )
        return [(game, letters) for game, letters in rows]

    def recent_scores(self, session: Session[Any], count: int) -> list[int]:
        """Its player's last finished games with the same options, oldest first."""
        rows = self._execute(
            "SELECT score FROM sessions WHERE game = ? AND status = 'finished' AND options = ? AND player = ?"
            " ORDER BY id DESC LIMIT ?",
            (session.game.id, options_key(session.options), session.player, count),
        )
        return [score for (score,) in rows][::-1]

    def _sessions(self, game: Game, condition: str, *values: str) -> list[Session[Any]]:
        sessions = []
        for row in self._execute(
            f"SELECT * FROM sessions WHERE game = ? AND {self._database.in_language} AND {condition}",
            (game.id, *values),
        ):
            try:
                sessions.append(self._read(game, dict(row)))
            except (ValueError, LookupError, TypeError, AttributeError):
                self._execute("UPDATE sessions SET status = 'damaged' WHERE id = ?", (row["id"],))
                self._tell(
                    tr(
                        "A game of {title} was damaged and cannot be continued. Its words are kept.",
                        title=game.title,
                    )
                )
        return sessions

    def _read(self, game: Game, row: dict[str, Any]) -> Session[Any]:
        """A damaged state is made again from the deal and the moves."""
        with suppress(ValueError):
            return _session(game, row)
        session = _session(game, row | {"state": row["opening"]})
        session.state = [*session.replay(self.moves(session))][session.turn]
        self.save(session)
        return session


def _columns(session: Session[Any]) -> dict[str, object]:
    """Those that can change."""
    return {
        "slot": session.slot,
        "status": "finished" if session.is_over else "playing",
        "day": session.day and str(session.day),
        "to_beat": session.to_beat,
        "state": encode(session.state),
        "turn": session.turn,
        "ticks": session.ticks,
        "score": session.score,
        "practice": session.practice and session.practice.name,
        "played_at": timestamp(),
    }


def _session(game: Game, row: dict[str, Any]) -> Session[Any]:
    return Session(
        game=game,
        options=read_options(game, row["options"]),
        number=row["board"],
        slot=Slot(row["slot"]),
        player=row["player"],
        opening=decode(game.rules.state_type, row["opening"]),
        state=decode(game.rules.state_type, row["state"]),
        practice=row["practice"] and Practice[row["practice"]],
        day=row["day"] and date.fromisoformat(row["day"]),
        to_beat=row["to_beat"],
        medals=read_medals(row),
        turn=row["turn"],
        ticks=row["ticks"],
        id=row["id"],
        ghost=_ghost(row["ghost"]),
    )


def _ghost(stored: object) -> Ghost | None:
    """A game outlives damage to its ghost."""
    with suppress(ValueError):
        ghost: Ghost = decode(Ghost, stored)
        return ghost
    return None
