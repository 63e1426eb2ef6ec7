"""Whether the screens that read a player's history open as quickly when it is long."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.scenes.records.screen import RecordsScreen
from game.selftest.tour import STRIDE
from tools.bench.row import Row
from tools.headless import headless
from tools.sample_data import folder_with_words

FULL_HD = (1920, 1080)
# Each one's name, and the widgets to choose from the menu.
HISTORY_SCREENS = {
    "The trophies": ("records", "trophies"),
    "The journal": ("journal",),
    "Records": ("records",),
    "Records, Progress": ("records", "progress"),
    "Records, Vocabulary": ("records", "vocabulary"),
    "Training": ("training",),
    "Training's cards": ("training", "cards"),
}


def journal() -> list[Row]:
    def milliseconds_to_open(folder: Path, ids: tuple[str, ...]) -> float:
        with headless(folder, FULL_HD) as tour:
            tour.look("menu")
            menu, start = tour.app.stage.stack.top, time.perf_counter()
            tour.choose(*ids)
            while isinstance(top := tour.app.stage.stack.top, RecordsScreen) and not top.page:
                tour.wait(STRIDE)
            tour.loop.frame()
            assert top is not menu
            return 1000 * (time.perf_counter() - start)

    rows = []
    with TemporaryDirectory() as scratch:
        folders = [folder_with_words(Path(scratch), count) for count in (10_000, 100_000)]
        for name, ids in HISTORY_SCREENS.items():
            rounds = [[milliseconds_to_open(folder, ids) for folder in folders] for _ in range(15)]
            small, large = map(median, zip(*rounds, strict=True))
            title = f"{name}, 100,000 words against 10,000"
            rows.append(Row(title, large / small, 1.5, "×", f"{large:.0f} / {small:.0f} ms"))
    return rows
