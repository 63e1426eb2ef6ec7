"""How long frames take."""

import os
import time
from array import array
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from game.activities.run.round.screen import RoundScreen as RunRound
from game.activities.versus.round.screen import RoundScreen as VersusRound
from game.catalog import GAMES
from game.engine.geometry import Box
from game.engine.input.actions import MOUSE, PointerMoved
from game.engine.loop import BREATH, TICK, Loop
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.selftest.route import visit_everything
from game.selftest.tour import STRIDE, Tour
from tools.bench import playing
from tools.bench.row import Row
from tools.bench.screen import x_screen

ROUNDS_OF_THE_RUN = 6
LONGEST = 16.7  # ms
FRAMES_BETWEEN_PROBES = 50
SLOWED = 1.5  # times the quickest probe


def probe() -> float:
    """The CPU time of a fixed task. On a shared machine it shows when others are slowing the core."""
    start = time.thread_time()
    for number in range(3000):
        str(number)
    return time.thread_time() - start


class TimedTour(Tour):
    """Every frame is run and timed, and input is handled inside one."""

    def __init__(self, app: App, loop: Loop) -> None:
        super().__init__(app, loop)
        self.subject = ""  # what the next frames count for
        self.screen_timed: type[object] = object
        # CPU time of the frames drawn, by subject. Lists this long would slow the garbage collector.
        self.in_play: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self.probes: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self.worst = (0.0, "")  # time on the wall, and the screen
        self.over = self.over_in_cpu_time = 0

    def click(self, box: Box) -> None:
        """A hand arrives before it clicks."""
        self.send(PointerMoved(box.centre, source=MOUSE))
        self.wait(STRIDE)
        super().click(box)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self._frame()
        while self.loop.is_working or self.loop.canvas.lacks_pictures:
            self._frame()

    def look(self, name: str) -> None:
        self.wait(1.2)

    def slowing(self, *subjects: str) -> str:
        quickest = min(map(min, self.probes.values()))
        probes = [each for subject in subjects for each in self.probes[subject]]
        return f"core slowed {sum(each > SLOWED * quickest for each in probes) / len(probes):.0%} of the time"

    def _frame(self) -> None:
        if not self.loop.frames % FRAMES_BETWEEN_PROBES:
            self.probes[self.subject].append(probe())
        self.loop.clock.sleep(TICK)
        drawn_at, screen = self.loop.drawn_at, self.top
        wall, cpu = time.perf_counter(), time.thread_time()
        self.loop.frame()
        wall, cpu = time.perf_counter() - wall, time.thread_time() - cpu
        self.worst = max(self.worst, (1000 * wall, type(self.top).__name__))
        self.over += 1000 * wall > LONGEST
        self.over_in_cpu_time += 1000 * cpu > LONGEST
        if self.subject and isinstance(screen, self.screen_timed) and self.loop.drawn_at > drawn_at:
            self.in_play[self.subject].append(1000 * cpu)
        if self.loop.canvas.is_behind:  # other threads are at work, and get as long as they really would
            time.sleep(BREATH if self.loop.canvas.lacks_pictures else max(TICK - wall, 0))


@contextmanager
def in_a_window() -> Iterator[TimedTour]:
    """The process takes on a player's environment for good."""
    with x_screen() as screen, TemporaryDirectory() as folder:
        os.environ.clear()
        os.environ.update(screen.environment | playing.SOUND)
        with playing.at_the_menu(Path(folder), TimedTour) as tour:
            yield tour


def frames() -> list[Row]:
    with in_a_window() as tour:
        visit_everything(tour)
        for game in GAMES.values():
            tour.subject, tour.screen_timed = game.title, PlayScreen
            playing.play_a_game(tour, game.id)
        tour.subject, tour.screen_timed = "four-seat Versus", VersusRound
        for game_id in GAMES:
            playing.play_four_seats(tour, game_id)
        tour.subject, tour.screen_timed = "the Run's scoring", RunRound
        for seed in range(ROUNDS_OF_THE_RUN):
            playing.play_a_round_of_the_run(tour, seed)
    (worst, screen), over, busy = tour.worst, tour.over, tour.over_in_cpu_time
    remark = f"in {screen}; {over} of {tour.loop.frames:,} are over, {busy} of them in CPU time"
    rows = []
    for subject, times in tour.in_play.items():
        what = f"CPU time of a frame in {subject}, 99th percentile"
        rows.append(Row(what, quantiles(times, n=100)[-1], 8, " ms", tour.slowing(subject)))
    return [*rows, Row("Worst frame", worst, LONGEST, " ms", f"{remark}; {tour.slowing(*tour.probes)}")]
