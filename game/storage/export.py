"""Every word played, as CSV."""

import csv
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TextIO

from game.core.jobs import Job
from lexicon.language import ENGLISH

COLUMNS = ("played_at", "player", "game", "board", "word", "points")

_FORMULA_STARTS = ("=", "+", "-", "@")


def played_words(database: sqlite3.Connection, language: str = ENGLISH) -> Iterator[Sequence[Any]]:
    return database.execute(
        "SELECT words.played_at, player, game, board, word, points"
        " FROM words JOIN sessions ON sessions.id = session WHERE status != 'removed' AND language = ?"
        " ORDER BY words.id",
        (language,),
    )


def languages_played(database: sqlite3.Connection) -> list[str]:
    rows = database.execute(
        "SELECT DISTINCT language FROM sessions"
        " WHERE status != 'removed' AND id IN (SELECT session FROM words) ORDER BY language"
    )
    return [code for (code,) in rows]


def write_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]], file: TextIO) -> Job[None]:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        # A spreadsheet would run a name such as =1+1. The apostrophe makes it text.
        writer.writerow([f"'{cell}" if str(cell).startswith(_FORMULA_STARTS) else cell for cell in row])
        yield
