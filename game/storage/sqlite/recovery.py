"""Making one sound database out of all the copies in the data folder."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from game.i18n import tr
from game.storage.files import name_for_damaged
from game.storage.sqlite.backups import FILE_NAME, named, spare_copies, write_unsaved
from game.storage.sqlite.merging import mend, merge
from game.storage.sqlite.salvage import TRIES, UNREADABLE, connect, in_memory, is_sound, read_copy
from game.storage.sqlite.schema import blank

COMPANIONS = ("-wal", "-shm")


@dataclass
class Gathered:
    connection: sqlite3.Connection  # in memory
    copies: int = 0
    is_intact: bool = False  # the file in use was there, and sound
    is_whole: bool = True  # as far as can be told, no word is missing
    failure: Exception | None = None  # it kept some copy from being read, which may hold more


def gather(folder: Path) -> Gathered:
    """All that any copy holds. It changes no file."""
    found = Gathered(blank())
    try:
        paths = named(folder, FILE_NAME) + spare_copies(folder)
    except (FileNotFoundError, NotADirectoryError):
        return found
    except OSError as error:
        paths, found.failure = [], error
    words_held, is_any_sound = 0, False
    for path in paths:
        try:
            copy = read_copy(path)
            with closing(copy.connection):
                if found.copies:
                    with found.connection:
                        merge(found.connection, copy.connection)
                else:
                    empty, found.connection = found.connection, in_memory(copy.connection)
                    empty.close()
        except UNREADABLE as error:
            found.failure = error
            continue
        found.copies += 1
        is_any_sound |= copy.is_sound
        if path.name == FILE_NAME:
            found.is_intact, words_held = copy.is_sound, copy.words_held or 0
    if not found.is_intact:
        mend(found.connection)
    [(words,)] = found.connection.execute("SELECT count(*) FROM words")
    is_accounted_for = is_any_sound or words_held > 0 or not paths
    found.is_whole = is_accounted_for and words >= words_held and not found.failure
    return found


def is_lost(folder: Path) -> bool:
    """Whether the file is gone or emptied, while a copy remains. SQLite would take it for a new one."""
    path = folder / FILE_NAME
    return not (path.exists() and path.stat().st_size) and bool(spare_copies(folder))


def is_damaged(folder: Path) -> bool:
    for _ in range(TRIES):
        with closing(connect(folder / FILE_NAME, "mode=ro")) as connection:
            if is_sound(connection):
                return False
    return True


def rebuild(folder: Path) -> str:
    """Build a new file beside the old ones, check it, and only then swap it in. Returns a notice."""
    path, found = folder / FILE_NAME, gather(folder)
    with closing(found.connection):
        if found.failure:
            raise found.failure
        rebuilt = write_unsaved(folder, found.connection)  # if the swap is cut short, this is found again
    spare, was_there = name_for_damaged(path), path.exists()
    for suffix in (*COMPANIONS, ""):
        if (old := Path(f"{path}{suffix}")).exists():
            old.replace(f"{spare}{suffix}")
    rebuilt.replace(path)
    if not was_there:
        return tr(
            "{file} was missing, so your saved games have been restored from the backup.", file=FILE_NAME
        )
    if not found.is_whole:
        return tr(
            "Your saved games were damaged, and some are lost. The file is kept as {name}.", name=spare.name
        )
    return tr(
        "Your saved games were damaged. The file is kept as {name}, "
        "and what could be read from it and from the backups has been restored.",
        name=spare.name,
    )
