"""The executable's size, and how soon it shows its menu."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench.row import Row
from tools.sample_data import folder_with_words

ROOT = Path(__file__).resolve().parents[2]
LAUNCHES = 15
DO_NOTHING = """
import pygame

pygame.display.init()
pygame.display.set_mode((1920, 1080))
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
"""


def freeze(into: Path, *options: str) -> Path:
    """The single file. The one-folder program is lexicade-folder/lexicade, beside it."""
    places = ["--distpath", str(into), "--workpath", str(into / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, "build.spec"]
    subprocess.run([*command, "--", *options], cwd=ROOT, check=True, capture_output=True)
    return into / "lexicade"


def seconds_to_first_frame(program: Path, data: Path) -> float:
    """SDL's dummy driver saves each frame that it is shown. The loop reads input before it draws one."""
    command = [program, "--windowed", "1920x1080", "--data-dir", data]
    environment = os.environ | {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}
    with TemporaryDirectory() as frames:
        start = time.perf_counter()
        with subprocess.Popen([*map(str, command)], cwd=frames, env=environment) as process:
            while not any(Path(frames).iterdir()):
                assert process.poll() is None, f"{program} ended before it drew"
                time.sleep(0.002)
            seconds = time.perf_counter() - start
            process.terminate()
    return seconds


def launch_and_size() -> list[Row]:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        ours = freeze(scratch / "ours")
        (scratch / "nothing.py").write_text(DO_NOTHING)
        baseline = freeze(scratch / "baseline", "--program", str(scratch / "nothing.py"))
        cases = [(baseline, scratch), *((ours, folder_with_words(scratch, n)) for n in (0, 10_000, 100_000))]
        # In turns, so that a busy moment falls on all alike.
        rounds = [[1000 * seconds_to_first_frame(*case) for case in cases] for _ in range(LAUNCHES)]
        nothing, new, small, large = map(median, zip(*rounds, strict=True))
        downloads = [
            ("Linux, built here", ours, 20),
            ("Linux, as found in `dist/`", ROOT / "dist" / "lexicade", 20),
            ("Windows, as found in `dist/`", ROOT / "dist" / "lexicade.exe", 24),
        ]
        return [
            Row(
                "Launch, against a do-nothing program", new / nothing, 2, "×", f"{new:.0f} / {nothing:.0f} ms"
            ),
            Row(
                "Launch, 100,000 words against 10,000",
                large / small,
                1.5,
                "×",
                f"{large:.0f} / {small:.0f} ms",
            ),
            *(
                Row(f"Download, {system}", path.stat().st_size / 1e6, target, " MB")
                for system, path, target in downloads
                if path.exists()
            ),
        ]
