"""Every word played, as CSV."""

import csv
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

COLUMNS = ("played_at", "player", "game", "board", "word", "points")

_FORMULA_STARTS = ("=", "+", "-", "@")


def played_words(connection: sqlite3.Connection) -> Iterable[Sequence[Any]]:
    return connection.execute(
        "SELECT words.played_at, player, game, board, word, points"
        " FROM words JOIN sessions ON sessions.id = session ORDER BY words.id"
    )


def write_csv(rows: Iterable[Sequence[Any]], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    for played_at, player, *rest in rows:
        # A spreadsheet would run a name such as =1+1. The apostrophe makes it text.
        writer.writerow([played_at, f"'{player}" if player.startswith(_FORMULA_STARTS) else player, *rest])
