"""The people who share this machine."""

from game.core.game import Game
from game.storage.sqlite.database import Database


class Players:
    def __init__(self, database: Database) -> None:
        self._execute = database.execute

    def names(self) -> list[str]:
        """From the one who played last."""
        rows = self._execute("SELECT player FROM sessions GROUP BY player ORDER BY max(id) DESC")
        return [str(name) for (name,) in rows]

    def rename(self, old: str, new: str) -> None:
        for table in ("sessions", "lessons"):
            self._execute(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", (new, old))

    def needs_lesson(self, player: str, game: Game) -> bool:
        return not any(
            self._execute(f"SELECT 1 FROM {table} WHERE player = ? AND game = ? LIMIT 1", (player, game.id))
            for table in ("lessons", "sessions")
        )

    def note_lesson(self, player: str, game: Game) -> None:
        self._execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (player, game.id))
