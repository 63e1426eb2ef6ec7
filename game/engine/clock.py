"""The loop's sense of time. Tests and the self-test pass in one that needs no waiting."""

import time
from typing import Protocol

import pygame

from game.engine import sdl

SUSPECT_GAP = 2.0
PAD_POLL = 1 / 60


class Clock(Protocol):
    def now(self) -> float: ...

    def sleep(self, seconds: float) -> None: ...

    def wait_for_input(self, seconds: float) -> None:
        """Sleep, but no longer than until there is an event to read."""


class SystemClock:
    """Monotonic, but it counts time spent suspended, which the system's monotonic clock may not."""

    def __init__(self) -> None:
        self._suspended = 0.0
        self._wall_lead = time.time() - time.perf_counter()

    def now(self) -> float:
        steady = time.perf_counter()
        lead = time.time() - steady
        if lead - self._wall_lead > SUSPECT_GAP:
            self._suspended += lead - self._wall_lead
        self._wall_lead = lead
        return steady + self._suspended

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def wait_for_input(self, seconds: float) -> None:
        if not pygame.joystick.get_count():
            sdl.wait_for_event(seconds)
            return
        # A controller wakes nobody, and SDL would ask it 1,000 times a second.
        until = time.perf_counter() + seconds
        while not sdl.wait_for_event(0) and (left := until - time.perf_counter()) > 0:
            time.sleep(min(left, PAD_POLL))


class SimulatedClock:
    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds

    wait_for_input = sleep
