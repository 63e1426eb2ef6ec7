"""What each finished game held. It is a cache: whatever is lost is worked out again from the games."""

from datetime import date

from game.frozen import frozen
from game.storage.sqlite.database import Database, day_of


@frozen
class Survey:
    """The common words of one finished solo game."""

    session: int
    game: str  # its id
    day: date
    found: tuple[str, ...]
    missed: tuple[str, ...]  # the most familiar first
    is_whole: bool  # `missed` is every common word that was not found, so a share means something


class SurveyStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._execute = database.execute

    @property
    def _theirs(self) -> str:
        return f"owner IN (SELECT id FROM players WHERE name = ?1) AND {self._database.in_language}"

    def waiting(self, player: str) -> list[tuple[int, str]]:
        """The finished sessions that have no survey, each with its game, newest first."""
        rows = self._execute(
            "SELECT id, game FROM sessions WHERE player = ?1 AND status = 'finished'"
            f" AND {self._database.in_language}"
            f" AND id NOT IN (SELECT session FROM surveys WHERE {self._theirs})",
            (player,),
        )
        return sorted(map(tuple, rows), reverse=True)

    def day_played(self, session: int) -> date | None:
        """None if damage has taken it."""
        [(stamp,)] = self._execute("SELECT max(played_at) FROM sessions WHERE id = ?", (session,))
        try:
            return day_of(stamp)
        except (TypeError, ValueError):
            return None

    def add(self, survey: Survey) -> bool:
        """Within a transaction. False if that game has one already."""
        words = (" ".join(survey.found), " ".join(survey.missed))
        added = self._execute(
            "INSERT OR IGNORE INTO surveys SELECT id, owner, game, ?, ?, ?, ?, language FROM sessions"
            " WHERE id = ? RETURNING session",
            (str(survey.day), *words, survey.is_whole, survey.session),
        )
        return bool(added)

    def latest(self, player: str, count: int, whole_only: bool) -> list[Survey]:
        rows = self._execute(
            "SELECT session, game, day, found, missed, is_whole FROM surveys"
            f" WHERE {self._theirs} {'AND is_whole' * whole_only} ORDER BY session DESC LIMIT ?2",
            (player, count),
        )
        return [
            Survey(session, game, day_of(day), tuple(found.split()), tuple(missed.split()), bool(is_whole))
            for session, game, day, found, missed, is_whole in rows
        ]
