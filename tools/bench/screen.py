"""A private X screen, on which the game runs as it does for a player."""

import mmap
import os
import shutil
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1920, 1080
BYTES_PER_COLOUR = 12  # in the table between an XWD file's header and its pixels
BYTES_PER_PIXEL = 4

Colour = tuple[int, int, int]


class XScreen:
    def __init__(self, environment: dict[str, str], picture: mmap.mmap) -> None:
        self.environment = environment  # a player's: nothing in it speaks to SDL
        self._picture = picture
        header = struct.unpack_from(">20I", picture)
        header_size, self._bytes_per_row, colours = header[0], header[12], header[19]
        self._start = header_size + colours * BYTES_PER_COLOUR

    def pixel(self, x: int, y: int) -> Colour:
        """What is on show at this moment."""
        at = self._start + y * self._bytes_per_row + x * BYTES_PER_PIXEL
        blue, green, red = self._picture[at : at + 3]
        return red, green, blue

    def rows(self, every: int) -> list[bytes]:
        starts = range(self._start, self._start + HEIGHT * self._bytes_per_row, every * self._bytes_per_row)
        return [self._picture[start : start + self._bytes_per_row] for start in starts]

    def pixels(self) -> bytes:
        """The whole screen, row by row, as blue, green, red and a spare byte."""
        return self._picture[self._start : self._start + HEIGHT * self._bytes_per_row]


@contextmanager
def x_screen() -> Iterator[XScreen]:
    if not shutil.which("Xvfb"):
        raise SystemExit("The benchmark needs Xvfb for a real window. On Debian and Ubuntu, install xvfb.")
    with TemporaryDirectory() as name:
        home = Path(name, "home")
        home.mkdir()
        # Without -noreset the server would start afresh each time that its last window closed.
        command = ["Xvfb", "-displayfd", "1", "-fbdir", name, "-noreset", "-nolisten", "tcp"]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                number = server.stdout.readline().strip()  # written once it is ready
                if not number:
                    raise SystemExit(f"Xvfb did not start. To see why, run: {' '.join(command)}")
                environment = {"DISPLAY": f":{number}", "PATH": os.environ["PATH"], "HOME": str(home)}
                with (
                    Path(name, "Xvfb_screen0").open("rb") as file,
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as picture,
                ):
                    yield XScreen(environment, picture)
            finally:
                server.terminate()
