"""What activities keep, such as a match or a run: one frozen dataclass each."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Generic, TypeVar

from game.i18n import tr
from game.storage.codec import decode, encode
from game.storage.sqlite.database import Database, day_of, timestamp
from game.storage.sqlite.owners import enrol

Body = TypeVar("Body")

ID_STRIDE = 100_000  # ids rise by chance steps, so that two copies of the database do not give out the same


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@dataclass
class Save(Generic[Body]):
    body: Body  # the name of its class is the save's kind
    player: str | None = None  # None if it is the household's
    status: Status = Status.PLAYING
    merit: float = 0  # what its top ten is ordered by
    day: date | None = None  # when it was last kept
    id: int = 0
    revision: int = 0
    language: str = ""  # its code: that of the words when it was first kept


class SaveStore:
    def __init__(self, database: Database, tell: Callable[[str], None]) -> None:
        self._database = database
        self._execute = database.execute
        self._tell = tell

    def write(self, save: Save[Body]) -> int:
        """Within a transaction. Returns its id, which is new if another copy of Lexicade has played on."""
        self._database.lock()
        id = save.id
        if not self._execute("SELECT 1 FROM saves WHERE id = ? AND revision <= ?", (id, save.revision)):
            [(last,)] = self._execute("SELECT coalesce(max(id), 0) FROM saves")
            id = last + random.randrange(1, ID_STRIDE)
        owner = save.player and enrol(self._database.connection, save.player)
        kind, body = type(save.body).__name__, encode(save.body)
        language = save.language or self._database.language
        self._execute(
            "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (id, kind, owner, save.status, save.revision + 1, save.merit, body, timestamp(), language),
        )
        return id

    def read(
        self, kind: type[Body], status: Status, player: str | None, by_merit: bool, any_language: bool = False
    ) -> Iterator[Save[Body]]:
        """Each is decoded only when it is wanted."""
        rows = self._execute(
            "SELECT saves.id, name, language FROM saves LEFT JOIN players ON players.id = owner"
            " WHERE kind = ?1 AND status = ?2 AND name IS NOT '' AND (?3 IS NULL OR name = ?3)"
            f" AND (?4 OR {self._database.in_language})"
            f" ORDER BY {'merit DESC, saves.id' if by_merit else 'saves.id DESC'}",
            (kind.__name__, status, player, any_language),
        )
        for id, name, language in rows:
            for merit, body, played_at, revision in self._execute(
                "SELECT merit, body, played_at, revision FROM saves WHERE id = ?", (id,)
            ):
                try:
                    day = day_of(played_at)
                    yield Save(decode(kind, body), name, status, merit, day, id, revision, language)
                except ValueError:
                    self._execute("UPDATE saves SET status = 'damaged', revision = 0 WHERE id = ?", (id,))
                    self._tell(tr("A saved game was damaged and cannot be read. Its words are kept."))
