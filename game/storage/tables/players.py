"""The people who share this machine."""

from game.core.game import Game
from game.core.player.names import ANONYMOUS, FACES
from game.storage.sqlite import owners
from game.storage.sqlite.database import Database


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def faces(self) -> dict[str, str]:
        """By name, from the player who started a game last."""
        rows = self._execute(
            "SELECT name, face, max(revision) FROM players WHERE name != ? GROUP BY name"
            " ORDER BY (SELECT max(id) FROM sessions WHERE player = name) DESC, name",
            (owners.REMOVED,),
        )
        return {name: [*FACES][owners.face_place(face, revision)] for name, face, revision in rows}

    def names(self) -> list[str]:
        return [*self.faces()]

    def spare_face(self) -> str:
        """One of those that the fewest players have."""
        return [*FACES][self._database.transaction(lambda: owners.spare_face(self._database.connection))]

    def has_anyone_signed(self) -> bool:
        sql = "SELECT 1 FROM players WHERE name != ? AND (name != ? OR revision > 0)"
        return bool(self._execute(sql, (owners.REMOVED, ANONYMOUS)))

    def games_played(self, name: str) -> int:
        [(count,)] = self._execute("SELECT count(*) FROM sessions WHERE player = ?", (name,))
        return int(count)

    def name_with_id(self, id: str) -> str:
        rows = self._execute("SELECT name FROM players WHERE id = ?", (id,))
        return str(rows[0]["name"]) if rows else owners.REMOVED

    def enrol(self, name: str) -> str:
        """The id of the player with that name, who is added if need be."""
        return self._database.transaction(lambda: owners.enrol(self._database.connection, name))

    def change(self, old: str, new: str, face: str) -> None:
        """If somebody has the new name, the two become one player."""

        def work() -> None:
            self._database.lock()
            self.enrol(old)
            for id in {id for name in (old, new) for id in owners.ids_of(self._database.connection, name)}:
                sql = "UPDATE players SET name = ?, face = ?, revision = revision + 1 WHERE id = ?"
                self._execute(sql, (new, [*FACES].index(face), id))
            self._execute("UPDATE OR REPLACE lessons SET player = ? WHERE player = ?", (new, old))
            self.settle()

        self._database.transaction(work)

    def remove(self, name: str) -> None:
        self.change(name, owners.REMOVED, next(iter(FACES)))

    def settle(self) -> None:
        self._database.transaction(lambda: owners.settle(self._database.connection))

    def needs_lesson(self, player: str, game: Game) -> bool:
        """A game that has only been dealt has taught the player nothing."""
        return not any(
            self._execute(f"SELECT 1 FROM {rows} player = ? AND game = ? LIMIT 1", (player, game.id))
            for rows in ("lessons WHERE", "sessions WHERE turn > 0 AND")
        )

    def note_lesson(self, player: str, game: Game) -> None:
        self._execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (player, game.id))
