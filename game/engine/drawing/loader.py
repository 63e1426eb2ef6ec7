"""Making images without missing a frame. A picture that there is no time for comes a frame or two late."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from time import perf_counter
from typing import Any

import pygame

from game.engine.drawing.display import Display
from game.engine.drawing.pictures import Blurred, Cropped, Picture, Sprite
from game.engine.drawing.raster import Rasteriser

NEW_PICTURES_IN_A_FRAME = 0.0025  # seconds
LARGE = 40_000  # pixels


class Loader:
    def __init__(self, display: Display, rasteriser: Rasteriser) -> None:
        self._display, self._painter = display, display.painter
        self._rasteriser = rasteriser
        self._ordered: dict[Picture, Future[pygame.Surface]] = {}
        self._time_left = 0.0
        self.is_behind = False  # this frame has left some pictures for the next

    def begin_frame(self, is_live: bool) -> None:
        """Only a live frame has others after it."""
        if not self.is_behind:
            self._ordered.clear()
        self._time_left = NEW_PICTURES_IN_A_FRAME if is_live else float("inf")
        self.is_behind = False

    def is_out_of_time(self) -> bool:
        """Ask only for a picture that would then be left for the next frame."""
        self.is_behind |= self._time_left <= 0
        return self._time_left <= 0

    def in_good_time(self, picture: Picture) -> Any | None:
        """None until it is ready. A large sprite is left to another thread."""
        if image := self._painter.kept(picture):
            return image
        if self._time_left == float("inf") or not self._is_large_sprite(picture):
            return None if self.is_out_of_time() else self.at_once(picture, self._rasteriser.surface)
        if picture not in self._ordered:
            self._ordered[picture] = self._display.workers.submit(self._rasteriser.surface, picture)
        if self._ordered[picture].done():
            return self.at_once(picture, lambda _: self._ordered.pop(picture).result())
        self.is_behind = True
        return None

    def at_once(self, key: Hashable, render: Callable[[Any], pygame.Surface]) -> Any:
        """Whatever time is left."""
        start = perf_counter()
        image = self._painter.image(key, render)
        self._time_left -= perf_counter() - start
        return image

    def _is_large_sprite(self, picture: Picture) -> bool:
        """Text and collages share fonts and parts, so they are for the main thread alone."""
        shape = picture.sprite if isinstance(picture, Blurred) else picture
        return isinstance(shape, Cropped) or (
            isinstance(shape, Sprite) and shape.w * shape.h * self._rasteriser.scale**2 > LARGE
        )
