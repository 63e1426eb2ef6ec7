"""Steering while Pick is held, as whole strokes in eight directions.

A diagonal arrives in halves: one D-pad direction a little before the other, or a stick that leans one
way first. So a stroke waits a moment for the rest of itself.
"""

import math
from collections.abc import Callable

from game.engine.input.steering import STICK_ENGAGES, STILL, Direction
from game.engine.tween import Timeline, Timer

SETTLE_SECONDS = 0.11
AT_THE_RIM = 0.8
# More than half of the 45 degrees between directions, so that a trembling thumb makes no stroke.
NEW_HEADING = math.radians(35)


class Strokes:
    def __init__(self, timeline: Timeline, on_stroke: Callable[[int, int], None]) -> None:
        self.is_held = False
        self.count = 0  # since Pick went down
        self._on_stroke = on_stroke
        self._settling = Timer(timeline, SETTLE_SECONDS, is_motion=False)
        self._pending = STILL
        self._stick = STILL
        self._spent = STILL  # the way that the stick has already been counted, until it is let go
        self._reach = 0.0

    def begin(self) -> None:
        self.is_held, self.count, self._spent, self._reach = True, 0, self._stick, 0

    def cancel(self) -> None:
        self.is_held, self._pending = False, STILL

    def finish(self) -> None:
        if self._spent == STILL:
            self._commit()
        self.cancel()

    def update(self) -> None:
        if not self._settling.is_running:
            self._commit()

    def step(self, dx: int, dy: int) -> None:
        """From arrows or a D-pad."""
        x, y = self._pending
        if (x and dx) or (y and dy):
            self._commit()
            x, y = STILL
        self._wait_with((x + dx, y + dy))
        if all(self._pending):
            self._commit()

    def aim(self, x: float, y: float) -> None:
        """A push of the stick is one stroke, however long it lasts. Rolling it round the rim makes more."""
        reach, heading = math.hypot(x, y), math.atan2(y, x)
        nearest = round(heading / (math.pi / 4)) * math.pi / 4
        self._stick = (round(math.cos(nearest)), round(math.sin(nearest))) if reach else STILL
        if not self.is_held:
            return
        if not reach:
            if self._spent == STILL:
                self._commit()
            self._pending, self._spent, self._reach = STILL, STILL, 0
        elif self._spent != STILL:
            swing = abs(math.remainder(heading - math.atan2(self._spent[1], self._spent[0]), math.tau))
            self._wait_with(self._stick if reach > AT_THE_RIM and swing > NEW_HEADING else STILL)
        elif reach >= max(self._reach, STICK_ENGAGES):  # on its way back it may point anywhere
            self._reach = reach
            self._wait_with(self._stick)

    def _wait_with(self, direction: Direction) -> None:
        if direction != self._pending:
            self._pending = direction
            self._settling.start()

    def _commit(self) -> None:
        direction, self._pending = self._pending, STILL
        if direction != STILL:
            self.count += 1
            self._spent = self._stick
            self._on_stroke(*direction)
