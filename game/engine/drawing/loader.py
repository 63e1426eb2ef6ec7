"""Making images without missing a frame. A picture that there is no time for comes a frame or two late."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from math import dist, inf
from time import perf_counter
from typing import Any, TypeVar

import pygame

from game.engine.drawing.display import Display
from game.engine.drawing.pictures import Blurred, Cropped, Picture, Sprite, Text
from game.engine.drawing.raster import Rasteriser
from game.engine.geometry import Point

NEW_PICTURES_IN_A_FRAME = 0.002  # seconds
FOR_A_NEW_SCREEN = 0.002  # more, as there is nothing to paint meanwhile
OVERTIME = 0.004  # more, for what cannot wait; only a whole new page needs it all
A_LONG_TIME = 1
NEARBY = 16  # layout units

T = TypeVar("T")


class Loader:
    def __init__(self, display: Display, rasteriser: Rasteriser) -> None:
        self._display, self._painter = display, display.painter
        self._rasteriser = rasteriser
        self._ordered: dict[Picture, Future[pygame.Surface]] = {}
        self._wanted: set[Picture] = set()  # of those, in this frame
        self._time_left = inf
        self.is_patient = False  # what is drawn now can wait
        self.was_behind = False
        self.is_behind = False  # this frame has left some pictures for the next
        self.lacks_essentials = False  # it has holes, and is not fit to be shown

    def begin_frame(self, is_live: bool, spent: float) -> None:
        """Only a live frame has others after it. It has already `spent` some seconds, as in saving a move."""
        for picture in self._ordered.keys() - self._wanted:  # or one that keeps changing would pile up
            self._ordered.pop(picture).cancel()
        self._wanted.clear()
        self.was_behind, self.is_behind, self.lacks_essentials = self.is_behind, False, False
        ration = NEW_PICTURES_IN_A_FRAME if self.was_behind else max(NEW_PICTURES_IN_A_FRAME - spent, 0)
        self._time_left = ration if is_live else inf

    @property
    def has_time(self) -> bool:
        """For a new screen's pictures. Its first frame has had enough to do, in making the screen."""
        return self._time_left == inf or (self._time_left > -FOR_A_NEW_SCREEN and self.was_behind)

    def for_a_new_screen(self, picture: Picture) -> Any | None:
        """None until it is ready. An empty window does not wait for flourishes."""
        if image := self._painter.kept(picture):
            return image
        is_live = self._time_left < inf
        if is_live and self.is_patient and self._painter.is_blank:
            self.is_behind = True
            return None
        if is_live and self._rasteriser.is_slow(picture):
            image = self._from_a_worker(picture)
        elif self.has_time:
            image = self.at_once(picture, self._rasteriser.surface)
        # Without a GPU, painting the whole screen needs a frame of its own.
        if image is None or (self._time_left < 0 and not self._painter.has_gpu):
            self.hold_back()
        return image

    def hold_back(self) -> None:
        """This frame is not to be shown."""
        self.is_behind = self.lacks_essentials = True

    def for_play(self, picture: Picture, at: Point, is_panel: bool) -> Any | None:
        """None if it is late. Then the last one stays up, or else the whole of the last frame does."""
        if image := self._painter.kept(picture):
            return image
        if self._time_left < inf and self._rasteriser.is_slow(picture) and not is_panel:
            if image := self._from_a_worker(picture):
                return image
            if not self._can_wait(picture, at, NEARBY):
                self.hold_back()
        elif self._time_left > self._reserve:
            return self.at_once(picture, self._rasteriser.surface)
        elif not self._can_wait(picture, at, 0):
            if self._time_left >= -OVERTIME:
                return self.at_once(picture, self._rasteriser.surface)
            self.hold_back()
        self.is_behind = True
        return None

    @contextmanager
    def with_no_hurry(self) -> Iterator[None]:
        """For a frame that is not shown. Quick pictures are all made, while the workers make the slow."""
        self._time_left, self.was_behind = A_LONG_TIME, True
        yield
        for picture, order in reversed([*self._ordered.items()]):  # this thread need not stand idle
            if order.cancel():
                self.at_once(picture, self._rasteriser.surface)
                del self._ordered[picture]
        wait(self._ordered.values())

    def at_once(self, key: Hashable, render: Callable[[Any], pygame.Surface]) -> Any:
        """Whatever time is left."""
        return self.charged(self._painter.image, key, render)

    def charged(self, task: Callable[..., T], *arguments: object) -> T:
        """Its time comes out of this frame's ration."""
        start = perf_counter()
        result = task(*arguments)
        self._time_left -= perf_counter() - start
        return result

    @property
    def _reserve(self) -> float:
        """Flourishes leave half of the time to what is drawn after them, unless they are late already."""
        return NEW_PICTURES_IN_A_FRAME / 2 if self.is_patient and not self.was_behind else 0

    def _can_wait(self, picture: Picture, at: Point, within: float) -> bool:
        """Only what cannot blink: a flourish, a glow, or one with a stand-in. Old text would mislead."""
        if isinstance(picture, Text) and not self.is_patient:
            return False
        return self._show_the_last(picture, at, within) or self.is_patient or isinstance(picture, Blurred)

    def _show_the_last(self, picture: Picture, at: Point, within: float) -> bool:
        """Draw again the one picture of its kind that the last frame had there, if there was one."""
        kind, last = _kind(picture), self._painter.last_placed
        near = [each for each in last if (dist(at, each.call[1]) <= within if within else each.call[1] == at)]
        alike = [each for each in near if _kind(each.call[0]) == kind]
        if len(alike) == 1:
            self._painter.place(alike[0])
        return len(alike) == 1

    def _from_a_worker(self, picture: Picture) -> Any | None:
        self._wanted.add(picture)
        if picture not in self._ordered:
            self._ordered[picture] = self._display.workers.submit(self._rasteriser.surface, picture)
        if not self._ordered[picture].done():
            return None
        return self.at_once(picture, lambda _: self._ordered.pop(picture).result())


def _kind(picture: Picture) -> object:
    return picture.name if isinstance(picture, Sprite | Cropped) else type(picture)
