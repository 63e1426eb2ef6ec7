"""The loop's sense of time. Tests and the self-test pass in one that needs no waiting."""

import time
from typing import Protocol

SUSPECT_GAP = 2.0


class Clock(Protocol):
    def now(self) -> float: ...

    def sleep(self, seconds: float) -> None: ...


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


class SimulatedClock:
    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds
