"""Handling files so that nothing is overwritten by accident, or left half written."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

STALE_SECONDS = 3600


def unused(path: Path) -> Path:
    """`path`, or the same name with a number in it."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(each for each in numbered if not each.exists())


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Move a damaged file out of the way, with any files whose names add a suffix to its own."""
    spare = unused(path.with_stem(f"{path.stem}.damaged"))
    for suffix in (*companions, ""):
        if (source := path.with_name(path.name + suffix)).exists():
            source.rename(spare.with_name(spare.name + suffix))
    return spare


def draft_of(path: Path) -> Path:
    """Where to write a file before moving it into place. Two copies of Lexicade never share a draft."""
    for stale in path.parent.glob(f"{path.name}.*.tmp"):  # left by a copy that was killed
        with suppress(OSError):
            if time.time() - stale.stat().st_mtime > STALE_SECONDS:
                stale.unlink()
    return path.with_name(f"{path.name}.{os.getpid()}.tmp")
