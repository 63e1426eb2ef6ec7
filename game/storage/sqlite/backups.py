"""The copies of the database in the data folder. None is ever replaced by a poorer one."""

import os
import sqlite3
from contextlib import closing
from datetime import date
from fnmatch import fnmatchcase
from pathlib import Path

from game.storage.files import draft_of
from game.storage.sqlite.merging import holds_all_of
from game.storage.sqlite.salvage import connect, copy_into, is_sound, read_copy

FILE_NAME = "lexicade.sqlite"
BACKUP_NAME = "lexicade.backup.sqlite"
DATED_BACKUPS = "lexicade.backup-*.sqlite"
UNSAVED_COPIES = "lexicade.unsaved-*.sqlite"  # each waits to be merged in, and is then removed
DAMAGED_COPIES = "lexicade.damaged*.sqlite"
DATED_BACKUPS_KEPT = 3


def named(folder: Path, *patterns: str) -> list[Path]:
    """Pattern by pattern, the latest date first. Unlike `glob`, it raises if the folder cannot be read."""
    paths = sorted(folder.iterdir(), reverse=True)
    return [path for pattern in patterns for path in paths if fnmatchcase(path.name, pattern)]


def spare_copies(folder: Path) -> list[Path]:
    """Every copy but the one in use, from the likeliest to be up to date."""
    return named(folder, UNSAVED_COPIES, BACKUP_NAME, DATED_BACKUPS, DAMAGED_COPIES)


def write_unsaved(folder: Path, database: sqlite3.Connection) -> Path:
    path = folder / UNSAVED_COPIES.replace("*", os.urandom(4).hex())
    with draft_of(folder / FILE_NAME) as draft:
        _write_checked(draft, database)
        return draft.rename(path)


def back_up(folder: Path) -> list[Path]:
    """Returns the backups that hold something which the database lacks. Those are left as they are."""
    latest = folder / BACKUP_NAME
    with draft_of(latest) as draft:
        with closing(connect(folder / FILE_NAME, "mode=ro")) as source:
            _write_checked(draft, source)
        surplus = named(folder, DATED_BACKUPS)[DATED_BACKUPS_KEPT - 1 :]
        made = date.fromtimestamp(latest.stat().st_mtime) if latest.exists() else None
        is_a_new_day = made not in (None, date.today())
        at_stake = named(folder, BACKUP_NAME) + (surplus if is_a_new_day else [])
        with closing(connect(draft, "immutable=1")) as fresh:
            richer = [path for path in at_stake if not _is_covered(path, fresh)]
        if richer:  # unless another copy of Lexicade has played on and backed up since the draft was made
            with closing(connect(folder / FILE_NAME, "mode=ro")) as source:
                return [path for path in richer if not _is_covered(path, source)]
        if is_a_new_day:
            dated = folder / DATED_BACKUPS.replace("*", str(made))
            for path in surplus:
                path.unlink()
            if not dated.exists():  # it may, if the clock has been put back
                latest.rename(dated)
        draft.replace(latest)
    return []


def _is_covered(path: Path, fresh: sqlite3.Connection) -> bool:
    with closing(read_copy(path).connection) as older:
        return holds_all_of(fresh, older)


def _write_checked(draft: Path, source: sqlite3.Connection) -> None:
    with closing(connect(draft, "mode=rwc")) as copy:
        copy_into(copy, source)
        copy.execute("PRAGMA journal_mode = DELETE")
    with closing(connect(draft, "immutable=1")) as copy:
        if not is_sound(copy):
            raise sqlite3.DatabaseError("the copy did not pass its check")
