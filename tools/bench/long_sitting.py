"""A program that visits every screen and then plays for an hour. It prints its own size as it goes.

usage: long_sitting DATA_FOLDER
"""

import resource
import sys
import time
from itertools import cycle
from pathlib import Path

from game.catalog import GAMES
from game.engine.loop import TICK
from game.selftest.route import visit_everything
from game.selftest.tour import STRIDE, Tour
from tools.bench import playing

HOUR = 3600


class DrawnTour(Tour):
    """It draws a frame at each stride, which fills the caches as play does in a sixth of the time."""

    stage = "tour"

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STRIDE)):
            super().wait(STRIDE)
            self.loop.frame()
            while self.loop.canvas.is_behind:  # other threads are at work, and get as long as they need
                time.sleep(TICK)
                self.loop.frame()
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(self.stage, pages * resource.getpagesize(), type(self.top).__name__)


def main() -> None:
    with playing.at_the_menu(Path(sys.argv[1]), DrawnTour) as tour:
        visit_everything(tour)
        tour.stage, until = "hour", tour.loop.clock.now() + HOUR
        for turn, game_id in enumerate(cycle(GAMES)):
            playing.play_a_game(tour, game_id)
            playing.play_four_seats(tour, game_id)
            playing.play_a_round_of_the_run(tour, turn)
            if tour.loop.clock.now() > until:
                break
    print("peak", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024, "any")


if __name__ == "__main__":
    main()
