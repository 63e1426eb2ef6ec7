"""Making sure that there is somewhere to print."""

import io
import os
import sys
from contextlib import suppress

ATTACH_TO_PARENT = -1


def prepare(is_a_command: bool) -> None:
    """A windowed Windows program has no streams. For a command, it borrows the console that started it."""
    device = os.devnull
    if sys.platform == "win32" and is_a_command and None in (sys.stdout, sys.stderr):
        import ctypes

        if ctypes.windll.kernel32.AttachConsole(ATTACH_TO_PARENT):
            device = "CONOUT$"
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            with suppress(OSError):
                setattr(sys, name, open(device, "w", encoding="utf-8"))  # noqa: PTH123, SIM115 - it stays open
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # a name may be in any script
