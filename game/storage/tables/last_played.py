"""What a player was playing last."""

from collections.abc import Sequence
from typing import NamedTuple

from game.storage.sqlite.database import Database

NEWEST_GAMES = 20  # with the unfinished ones. To read every game's date would slow the launch


class LastPlayed(NamedTuple):
    kind: str  # a game's id, or the kind of an activity's save
    session: int = 0
    is_daily: bool = False


def last_played(database: Database, player: str, kinds: Sequence[str]) -> LastPlayed | None:
    """Of their games, and their saves of these kinds. The household's saves count once they have played."""
    newest = "SELECT id FROM sessions WHERE player = ?1 ORDER BY id DESC LIMIT ?2"
    playing = "SELECT id FROM sessions WHERE player = ?1 AND status = 'playing'"
    games = database.execute(
        "SELECT julianday(played_at) AS time, game, id, day, status FROM sessions"
        f" WHERE id IN ({newest}) OR id IN ({playing})",
        (player, NEWEST_GAMES),
    )
    saves = database.execute(
        "SELECT julianday(played_at), kind FROM saves LEFT JOIN players ON players.id = owner"
        f" WHERE (name = ? OR (owner IS NULL AND ?)) AND kind IN ({', '.join('?' * len(kinds))})"
        " ORDER BY 1 DESC LIMIT 1",
        (player, bool(games), *kinds),
    )
    dated = [(time or 0, LastPlayed(kind)) for time, kind in saves] + [
        (time or 0, LastPlayed(game, id, day is not None))
        for time, game, id, day, status in games
        if status != "activity"
    ]
    return max(dated, key=lambda each: (each[0], each[1].session))[1] if dated else None
