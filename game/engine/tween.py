"""Animation as a function of time. Nothing needs updating, and a frame between two ticks is exact."""

from collections.abc import Callable
from typing import TypeAlias

from game.engine.geometry import Point, lerp

Easing: TypeAlias = Callable[[float], float]


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def spring(t: float) -> float:
    """Goes a little too far, and comes back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


class Timeline:
    """The time that animations read. It also knows when none is running, so the screen can rest."""

    def __init__(self) -> None:
        self.now = 0.0
        self.busy_until = 0.0
        self.has_reduced_motion = False  # every movement is over as soon as it starts


class Timer:
    """Runs from 0 to 1 each time it is started, and rests at 1."""

    def __init__(self, timeline: Timeline, seconds: float, is_motion: bool = True) -> None:
        self.seconds = seconds
        self._is_motion = is_motion
        self._timeline = timeline
        self._start = float("-inf")

    def start(self, delay: float = 0) -> "Timer":
        is_skipped = self._is_motion and self._timeline.has_reduced_motion
        self._start = float("-inf") if is_skipped else self._timeline.now + delay
        end = self._timeline.now if is_skipped else self._start + self.seconds
        self._timeline.busy_until = max(self._timeline.busy_until, end)
        return self

    def stop(self) -> None:
        self._start = float("-inf")

    @property
    def progress(self) -> float:
        share = (self._timeline.now - self._start) / self.seconds
        return 1 if share >= 1 else max(0, share)

    @property
    def is_running(self) -> bool:
        return self.progress < 1


class Tween:
    """A number that eases to wherever it is sent."""

    def __init__(
        self, timeline: Timeline, value: float, seconds: float = 0.16, ease: Easing = ease_out
    ) -> None:
        self.target = self._from = value
        self._timer = Timer(timeline, seconds)
        self._ease = ease

    @property
    def value(self) -> float:
        progress = self._timer.progress
        return self.target if progress == 1 else lerp(self._from, self.target, self._ease(progress))

    def to(self, target: float) -> float:
        """Safe to call every frame. Returns the value of the moment."""
        if target != self.target:
            self._from, self.target = self.value, target
            self._timer.start()
        return self.value

    def jump(self, value: float) -> None:
        self._from = self.target = value


class Glide:
    """A point that eases to wherever it is sent."""

    def __init__(self, timeline: Timeline, at: Point, seconds: float = 0.16, ease: Easing = ease_out) -> None:
        self._x = Tween(timeline, at[0], seconds, ease)
        self._y = Tween(timeline, at[1], seconds, ease)

    def to(self, target: Point) -> Point:
        return (self._x.to(target[0]), self._y.to(target[1]))

    def jump(self, at: Point) -> None:
        self._x.jump(at[0])
        self._y.jump(at[1])
