"""Which days have had their dailies played."""

from game.storage.sqlite.database import Database


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    def days_on_time(self, player: str) -> set[str]:
        rows = self._execute(
            "SELECT DISTINCT day FROM sessions"
            " WHERE player = ? AND day IS NOT NULL AND status = 'finished' AND slot = 'daily'"
            f" AND {self._database.in_language}",
            (player,),
        )
        return {day for (day,) in rows}

    def save_slot(self, session: int, slot: str) -> None:
        self._execute("UPDATE sessions SET slot = ? WHERE id = ?", (slot, session))
