"""A still screen, seen from outside: what it costs, and how soon it answers a key."""

import ctypes
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.engine.loop import REST_AFTER
from tools.bench.executable import ROOT, players_folder, wait_until
from tools.bench.playing import SOUND
from tools.bench.row import Row
from tools.bench.screen import HEIGHT, WIDTH, XScreen, x_screen

SETTLING_SECONDS, STILL_SECONDS = 8, 20
PRESSES = 20
ROWS_APART = 12


class Keyboard:
    """Through X's test extension, because xdotool takes longer to start than a frame lasts."""

    def __init__(self, screen: XScreen) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(screen.environment["DISPLAY"].encode()))

    def tap(self, key: str) -> None:
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(key.encode()))
        for is_down in (True, False):
            self._xtest.XTestFakeKeyEvent(self._display, code, is_down, 0)
        self._x11.XFlush(self._display)


def cpu_seconds(process: int) -> float:
    """Of all its threads."""
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process}/task").glob("*/schedstat"))
        / 1e9
    )


def milliseconds_to_answer(screen: XScreen, keyboard: Keyboard, key: str, after: float) -> float:
    time.sleep(after)
    before, start = screen.rows(ROWS_APART), time.perf_counter()
    keyboard.tap(key)
    wait_until(lambda: screen.rows(ROWS_APART) != before, "the menu to answer")
    return 1000 * (time.perf_counter() - start)


def rest() -> list[Row]:
    with x_screen() as screen, TemporaryDirectory() as scratch:
        command = [sys.executable, str(ROOT / "main.py"), "--windowed", f"{WIDTH}x{HEIGHT}"]
        command += ["--data-dir", str(players_folder(Path(scratch), 0))]
        with subprocess.Popen(command, env=screen.environment | SOUND) as game:
            try:
                time.sleep(SETTLING_SECONDS)
                before = cpu_seconds(game.pid)
                time.sleep(STILL_SECONDS)
                used = cpu_seconds(game.pid) - before
                keyboard, keys = Keyboard(screen), cycle(["Right"] * 4 + ["Left"] * 4)
                answers = {
                    name: [
                        milliseconds_to_answer(screen, keyboard, key, gap) for key in islice(keys, PRESSES)
                    ]
                    for name, gap in (("", REST_AFTER / 2), (", from rest", REST_AFTER * 2))
                }
            finally:
                game.terminate()
    return [
        *(
            Row(
                f"From a key to the screen{name}, at worst",
                max(times),
                16.7,
                " ms",
                f"median {median(times):.1f}",
            )
            for name, times in answers.items()
        ),
        Row("A still screen with music, share of a core", 100 * used / STILL_SECONDS, 1, "%"),
    ]
