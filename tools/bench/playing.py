"""Frames and memory, with the real screens at 1080p."""

import resource
import time
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Timer

import pygame

from game.arcade.arcade import Arcade
from game.catalog import GAMES
from game.core.jobs import finish
from game.engine.clock import SystemClock
from game.engine.geometry import Box
from game.engine.input.actions import MOUSE, PointerMoved
from game.engine.loop import TICK
from game.launch import opened
from game.scenes.play.screen import PlayScreen
from game.scenes.records.screen import RecordsScreen
from game.selftest.route import visit_everything
from game.selftest.tour import STRIDE, Tour
from tools.bench.row import Row
from tools.headless import headless
from tools.sample_data import folder_with_words

FULL_HD = (1920, 1080)
STILL_SECONDS = 10
MOVES_IN_A_GAME = 50


class TimedTour(Tour):
    """Every frame is run and timed, and input is handled inside one."""

    def __init__(self, tour: Tour) -> None:
        super().__init__(tour.app, tour.loop)
        self.in_play: dict[str, list[float]] = defaultdict(list)  # CPU time of the frames drawn, by game
        self.every_frame: list[tuple[float, str]] = []  # time on the wall, and the screen

    def click(self, box: Box) -> None:
        """A hand arrives before it clicks."""
        self.send(PointerMoved(box.centre, source=MOUSE))
        self.wait(STRIDE)
        super().click(box)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / TICK)):
            self._frame()
        while self.loop.is_working:
            self._frame()

    def look(self, name: str) -> None:
        self.wait(1.2)

    def _frame(self) -> None:
        self.loop.clock.sleep(TICK)
        drawn_at, screen = self.loop.drawn_at, self.top
        wall, cpu = time.perf_counter(), time.thread_time()
        self.loop.frame()
        wall, cpu = time.perf_counter() - wall, time.thread_time() - cpu
        self.every_frame.append((1000 * wall, type(self.top).__name__))
        if isinstance(screen, PlayScreen) and self.loop.drawn_at > drawn_at:
            self.in_play[screen.session.game.title].append(1000 * cpu)


class DrawnTour(Tour):
    """It draws a frame at each stride, which fills the caches as play does in a sixth of the time."""

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STRIDE)):
            super().wait(STRIDE)
            self.loop.frame()


def frames() -> list[Row]:
    with TemporaryDirectory() as folder, headless(Path(folder), FULL_HD) as plain:
        plain.loop.frame()  # the first frame is part of the launch
        plain.app.stage.audio.start()
        everywhere, playing = TimedTour(plain), TimedTour(plain)
        visit_everything(everywhere)
        for game_id in GAMES:
            play_a_game(playing, game_id)
    every_frame = everywhere.every_frame + playing.every_frame
    (worst, screen), over = max(every_frame), sum(wall > 16.7 for wall, _ in every_frame)
    return [
        *(
            Row(f"CPU time of a frame in {title}, 99th percentile", quantiles(times, n=100)[-1], 8, " ms")
            for title, times in playing.in_play.items()
        ),
        Row("Worst frame", worst, 16.7, " ms", f"in {screen}; {over} of {len(every_frame):,} are over"),
    ]


def still_screen() -> list[Row]:
    with (
        closing(Arcade(list(GAMES.values()), None)) as arcade,
        opened(arcade, FULL_HD, SystemClock()) as (_, loop),
    ):
        readings = []
        Timer(2, lambda: readings.append(time.process_time())).start()
        Timer(2 + STILL_SECONDS, lambda: pygame.event.post(pygame.Event(pygame.QUIT))).start()
        loop.run()
        used = time.process_time() - readings[0]
    return [Row("A still screen, share of a core", 100 * used / STILL_SECONDS, 2, "%")]


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def play_a_game(tour: Tour, game_id: str) -> None:
    tour.app.play(finish(tour.app.dealer.new_board(GAMES[game_id])))
    tour.wait(1)
    screen: PlayScreen = tour.expect(PlayScreen)
    while screen.session.turn < MOVES_IN_A_GAME and tour.top is screen and not screen.match.is_stopped:
        if not tour.bot_move():
            break
        tour.wait(0.5)
    if not screen.session.is_over:
        screen.match.stop()
    tour.wait(4)


def memory() -> list[Row]:
    readings: list[tuple[float, float]] = []
    with TemporaryDirectory() as folder, headless(Path(folder), FULL_HD) as plain:
        plain.app.stage.audio.start()
        tour, games = DrawnTour(plain.app, plain.loop), cycle(GAMES)
        while tour.loop.clock.now() < 3600:
            play_a_game(tour, next(games))
            readings.append((tour.loop.clock.now() / 60, resident_megabytes()))
    early, late = (
        median(size for minute, size in readings if start < minute < start + 20) for start in (0, 45)
    )
    return [
        Row("Memory after all five games", readings[len(GAMES) - 1][1], 100, " MB"),
        Row("Memory in an hour of play, at most", max(size for _, size in readings), 100, " MB"),
        Row(
            "Its growth after the first 20 minutes",
            100 * (late / early - 1),
            3,
            "%",
            f"{early:.1f} to {late:.1f} MB",
        ),
    ]


# The screens that read a player's history: each one's name, and the widgets to choose from the menu.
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
            rounds = [[milliseconds_to_open(folder, ids) for folder in folders] for _ in range(9)]
            small, large = map(median, zip(*rounds, strict=True))
            title = f"{name}, 100,000 words against 10,000"
            rows.append(Row(title, large / small, 1.5, "×", f"{large:.0f} / {small:.0f} ms"))
    return rows
