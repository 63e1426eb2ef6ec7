"""How much memory the game holds."""

import resource
from itertools import cycle
from pathlib import Path
from statistics import median

from game.catalog import GAMES
from game.selftest.route import visit_everything
from game.selftest.tour import STRIDE, Tour
from tools.bench import playing
from tools.bench.row import Row


class DrawnTour(Tour):
    """It draws a frame at each stride, which fills the caches as play does in a sixth of the time."""

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STRIDE)):
            super().wait(STRIDE)
            self.loop.frame()


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def memory() -> list[Row]:
    readings: list[tuple[float, float]] = []
    with playing.in_a_window() as plain:
        tour = DrawnTour(plain.app, plain.loop)
        visit_everything(tour)
        after_everything, start = resident_megabytes(), tour.loop.clock.now()

        def note_the_size() -> None:
            readings.append(((tour.loop.clock.now() - start) / 60, resident_megabytes()))

        for turn, game_id in enumerate(cycle(GAMES)):
            playing.play_a_game(tour, game_id)
            note_the_size()
            playing.play_four_seats(tour, game_id)
            note_the_size()
            playing.play_a_round_of_the_run(tour, turn)
            note_the_size()
            if readings[-1][0] > 60:
                break
    early, late = (
        median(size for minute, size in readings if first < minute < first + 20) for first in (0, 45)
    )
    return [
        Row("Memory after every game and activity", after_everything, 100, " MB"),
        Row("Memory through a further hour, at most", max(size for _, size in readings), 100, " MB"),
        Row("Its growth in that hour", 100 * (late / early - 1), 3, "%", f"{early:.1f} to {late:.1f} MB"),
    ]
