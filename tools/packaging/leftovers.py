"""Runs inside the single file, before the game: it clears away what killed launches had unpacked.

Every PyInstaller program unpacks into a folder named _MEI-something. A launch of ours marks its own with a
file, and holds that file locked for as long as it lives. So a mark that can be locked is a dead launch's.
"""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

PREFIX = "_MEI"
MARK = "lexicade.lock"


def lock(descriptor: int) -> None:
    """Raises OSError if another holds it. The system lets go when the process ends, however it ends."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def claim(folder: Path) -> None:
    """The mark is empty until it is locked, so that a launch at the same moment never takes it for dead."""
    descriptor = os.open(folder / MARK, os.O_CREAT | os.O_RDWR, 0o600)
    lock(descriptor)
    os.write(descriptor, b"running\n")


def clear_beside(ours: Path) -> None:
    for folder in ours.parent.glob(f"{PREFIX}*"):
        with suppress(OSError):
            if folder != ours and not folder.is_symlink() and folder.stat().st_uid == ours.stat().st_uid:
                _clear_if_dead(folder)


def _clear_if_dead(folder: Path) -> None:
    mark = folder / MARK
    if not mark.stat().st_size:
        return
    with mark.open("r+b") as file:
        lock(file.fileno())
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    unpacked = Path(getattr(sys, "_MEIPASS", ""))
    if unpacked.name.startswith(PREFIX):  # the folder download unpacks nothing
        with suppress(OSError):
            claim(unpacked)
            clear_beside(unpacked)
