"""How much memory the game holds."""

import resource
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from game.catalog import GAMES
from game.engine.loop import TICK
from game.selftest.route import visit_everything
from game.selftest.tour import STRIDE, Tour
from tools.bench import playing
from tools.bench.row import Row

HOUR = 3600


class DrawnTour(Tour):
    """It draws a frame at each stride, which fills the caches as play does in a sixth of the time."""

    def __init__(self, tour: Tour) -> None:
        super().__init__(tour.app, tour.loop)
        self.sizes: list[float] = []  # after each stride

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STRIDE)):
            super().wait(STRIDE)
            self.loop.frame()
            while self.loop.canvas.is_behind:  # other threads are at work, and get as long as they need
                time.sleep(TICK)
                self.loop.frame()
            self.sizes.append(resident_megabytes())


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def memory() -> list[Row]:
    with playing.in_a_window() as plain:
        tour = DrawnTour(plain)
        visit_everything(tour)
        after_everything, tour.sizes = resident_megabytes(), []
        for turn, game_id in enumerate(cycle(GAMES)):
            playing.play_a_game(tour, game_id)
            playing.play_four_seats(tour, game_id)
            playing.play_a_round_of_the_run(tour, turn)
            if len(tour.sizes) * STRIDE > HOUR:
                break
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    third = len(tour.sizes) // 3
    early, late = median(tour.sizes[:third]), median(tour.sizes[-third:])
    return [
        Row("Memory after every game and activity", after_everything, 100, " MB"),
        Row(
            "Memory through a further hour, at most",
            max(tour.sizes),
            100,
            " MB",
            f"{peak:.1f} for an instant",
        ),
        Row("Its growth in that hour", 100 * (late / early - 1), 3, "%", f"{early:.1f} to {late:.1f} MB"),
    ]
