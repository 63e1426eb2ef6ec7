"""Handling files so that nothing is overwritten by accident, or left half written."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from itertools import count
from pathlib import Path

STALE_SECONDS = 3600


def unused(path: Path) -> Path:
    """`path`, or the same name with a number in it."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(each for each in numbered if not each.exists())


def name_for_damaged(path: Path) -> Path:
    return unused(path.with_stem(f"{path.stem}.damaged"))


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Where to write a file before moving it into place. A draft that is not moved is removed."""
    for stale in path.parent.glob(f"{escape(path.name)}.*.tmp*"):  # left by a copy that was killed
        with suppress(OSError):
            if time.time() - stale.stat().st_mtime > STALE_SECONDS:
                stale.unlink()
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        yield draft
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):  # SQLite keeps files beside a database
            with suppress(OSError):
                Path(f"{draft}{suffix}").unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write the draft that this gives, and it takes the file's place whole. A symbolic link stays one."""
    path = Path(os.path.realpath(path))
    with draft_of(path) as draft:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())  # or a power cut could leave an empty file under the real name
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
