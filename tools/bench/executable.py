"""The downloads' sizes, and how soon each shows its menu in a real window, as seen from outside."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from tools.bench.row import Row
from tools.bench.screen import HEIGHT, WIDTH, XScreen, x_screen
from tools.sample_data import folder_with_words

ROOT = Path(__file__).resolve().parents[2]
LAUNCHES = 15
PATIENCE = 60  # seconds
STILL_FOR = 1  # seconds without a change, after which the menu is taken to be at rest
MARQUEES = [(WIDTH // 2 + 363 * cabinet - 120, 255) for cabinet in range(-2, 3)]
BRIGHT = 180
DO_NOTHING = f"""
import pygame

pygame.display.init()
pygame.display.set_mode(({WIDTH}, {HEIGHT})).fill("white")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
"""


def freeze(into: Path, *options: str) -> Path:
    """With these options of build.spec. Returns the folder that holds both kinds of build."""
    places = ["--distpath", str(into), "--workpath", str(into / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, "build.spec"]
    command += ["--", *options]
    build = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if build.returncode:
        raise RuntimeError(f"the build failed:\n{build.stderr}")
    return into


def players_folder(parent: Path, words: int) -> Path:
    """They have a name, so that no dialog covers the menu."""
    folder = folder_with_words(parent, words)
    with closing(Arcade([*GAMES.values()], folder)) as arcade:
        arcade.roster.change_player("Fox")
    return folder


def wait_until(condition: Callable[[], bool], what: str) -> None:
    deadline = time.perf_counter() + PATIENCE
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        time.sleep(0.002)


@contextmanager
def launched(screen: XScreen, program: Path, data: Path) -> Iterator[float]:
    """With the milliseconds until every cabinet is lit."""

    def lit() -> list[bool]:
        return [max(screen.pixel(*marquee)) > BRIGHT for marquee in MARQUEES]

    wait_until(lambda: not any(lit()), "the last window to close")
    command = [str(program), "--windowed", f"{WIDTH}x{HEIGHT}", "--data-dir", str(data)]
    start = time.perf_counter()
    with subprocess.Popen(
        command, env=screen.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            wait_until(lambda: all(lit()) or process.poll() is not None, f"{program} to draw")
            milliseconds = 1000 * (time.perf_counter() - start)
            if process.poll() is not None:
                raise RuntimeError(f"this ended before it drew: {' '.join(command)}")
            yield milliseconds
        finally:
            process.terminate()


def time_to_the_menu(screen: XScreen, program: Path, data: Path) -> float:
    with launched(screen, program, data) as milliseconds:
        return milliseconds


def check_that_it_takes_input(screen: XScreen, program: Path, data: Path) -> None:
    """A key is pressed as soon as it shows. The menu must come to rest looking different for it."""

    def is_at_rest() -> bool:
        before = screen.pixels()
        time.sleep(STILL_FOR)
        return screen.pixels() == before

    def picture_after(*keys: str) -> bytes:
        with launched(screen, program, data):
            for key in keys:
                subprocess.run(["xdotool", "key", key], env=screen.environment, check=True)
            wait_until(is_at_rest, "the menu to come to rest")
            return screen.pixels()

    untouched = picture_after()
    if picture_after() != untouched:
        raise RuntimeError("the menu differs from launch to launch, so a key's effect cannot be seen")
    if picture_after("Right") == untouched:
        raise RuntimeError("the menu ignored a key that was pressed as soon as it showed")


def launch_rows(ours: Path, baseline: Path, scratch: Path) -> list[Row]:
    one_file, one_folder = ours / "lexicade", ours / "lexicade-folder" / "lexicade"
    new, small, large = (players_folder(scratch, words) for words in (0, 10_000, 100_000))
    cases = [(baseline / "lexicade", new), (one_file, new), (one_folder, new)]
    cases += [(one_file, small), (one_file, large)]
    with x_screen() as screen:
        check_that_it_takes_input(screen, one_file, new)
        # In turns, so that a busy moment falls on all alike.
        rounds = [[time_to_the_menu(screen, *case) for case in cases] for _ in range(LAUNCHES)]
    nothing, from_file, from_folder, with_few, with_many = map(median, zip(*rounds, strict=True))
    comparisons = [
        ("Launch, one file, against a do-nothing program", from_file, nothing, 1.6),
        ("Launch, one folder, against that one-file program", from_folder, nothing, 1),
        ("Launch, 100,000 words against 10,000", with_many, with_few, 1.5),
    ]
    return [
        Row(what, this / that, target, "×", f"{this:.0f} / {that:.0f} ms")
        for what, this, that, target in comparisons
    ]


def size_rows(ours: Path) -> list[Row]:
    downloads = [
        ("Linux, built here", ours / "lexicade", 26),
        ("Linux, as found in `dist/`", ROOT / "dist" / "lexicade", 26),
        ("Windows, as found in `dist/`", ROOT / "dist" / "lexicade.exe", 30),
    ]
    return [
        Row(f"Download, {system}", path.stat().st_size / 1e6, target, " MB")
        for system, path, target in downloads
        if path.exists()
    ]


def launch_and_size() -> list[Row]:
    if not shutil.which("xdotool"):
        raise SystemExit("The benchmark needs xdotool to press a key. On Debian and Ubuntu, install xdotool.")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        (do_nothing := scratch / "do_nothing.py").write_text(DO_NOTHING)
        ours, baseline = freeze(scratch / "ours"), freeze(scratch / "baseline", "--program", str(do_nothing))
        return [*launch_rows(ours, baseline, scratch), *size_rows(ours)]
