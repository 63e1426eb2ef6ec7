"""Held arrows, D-pads and sticks, as cursor steps that repeat and speed up."""

from collections.abc import Hashable
from typing import TypeAlias

Direction: TypeAlias = tuple[int, int]

STILL: Direction = (0, 0)
FIRST_REPEAT = 0.32
SLOWEST_REPEAT = 0.12
FASTEST_REPEAT = 0.045
SPEED_UP = 0.82

# A stick lets go nearer the centre than it engages, so that a trembling thumb does not step twice.
STICK_ENGAGES = 0.5
STICK_LETS_GO = 0.3


class Steering:
    """The direction that one device is holding."""

    def __init__(self) -> None:
        self._held: dict[Hashable, Direction] = {}
        self._next_repeat = 0.0
        self._interval = SLOWEST_REPEAT

    @property
    def direction(self) -> Direction:
        x = sum(dx for dx, _ in self._held.values())
        y = sum(dy for _, dy in self._held.values())
        return (max(-1, min(x, 1)), max(-1, min(y, 1)))

    def hold(self, control: Hashable, direction: Direction, now: float) -> Direction:
        """The step to take at once. Only what is new counts, so right and then up make one diagonal."""
        old_x, old_y = self.direction
        self._held[control] = direction
        x, y = self.direction
        if (x, y) != (old_x, old_y):
            self._next_repeat, self._interval = now + FIRST_REPEAT, SLOWEST_REPEAT
        if direction == STILL:
            return STILL
        return (x if x != old_x else 0, y if y != old_y else 0)

    def tilt(self, x: float, y: float, now: float) -> Direction:
        """The step for a stick's position, each axis from -1 to 1."""
        held_x, held_y = self._held.get("stick", STILL)
        return self.hold("stick", (_lean(x, y, held_x), _lean(y, x, held_y)), now)

    def repeat(self, now: float) -> Direction:
        if now < self._next_repeat or self.direction == STILL:
            return STILL
        self._next_repeat = now + self._interval
        self._interval = max(self._interval * SPEED_UP, FASTEST_REPEAT)
        return self.direction


def _lean(along: float, across: float, held: int) -> int:
    threshold = STICK_LETS_GO if along * held > 0 else STICK_ENGAGES
    return 0 if abs(along) < threshold or abs(along) < abs(across) * threshold else 1 if along > 0 else -1
