"""What puts images in the window, and keeps those that it drew lately."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import cos, radians, sin
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import pygame
from pygame import Rect

from game.engine.geometry import HEIGHT, WIDTH

# As shares of the window's area.
KEPT = 0.85  # all the images together, unless those on show leave less than the next
SPARE = 0.1  # what is kept at least, of those that are not on show
DIMMED = (0, 0, 0, 24)  # enough to answer a press, and too little to blink


class HasSize(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


Image = TypeVar("Image", bound=HasSize)
Key = TypeVar("Key", bound=Hashable)


class Blit(Generic[Image]):
    """An image in its place. One that stays put is used again in the next frame, so it compares equal."""

    __slots__ = ("alpha", "angle", "call", "image", "is_plain", "is_sliced", "place", "reach")

    def __init__(
        self, image: Image, place: Rect, angle: float = 0, alpha: int = 255, is_sliced: bool = False
    ) -> None:
        self.image, self.place = image, place
        self.angle, self.alpha, self.is_sliced = angle, alpha, is_sliced
        self.is_plain = alpha == 255 and not angle and (image.width, image.height) == place.size
        self.call: tuple[Any, ...] = ()  # that asked for it: the picture, its point, and then the rest
        self.reach = place  # all that it can touch
        if angle:
            along, across = abs(cos(radians(angle))), abs(sin(radians(angle)))
            w, h = place.size
            self.reach = place.inflate(w * along + h * across - w + 6, h * along + w * across - h + 6)


class Tint(NamedTuple):
    colour: tuple[int, ...]
    place: tuple[int, int, int, int]

    @property
    def reach(self) -> Rect:
        return Rect(self.place)


class Ground(NamedTuple, Generic[Image]):
    """A part of a soft, opaque image that is stretched over the whole window. These come before all else."""

    image: Image
    place: tuple[int, int, int, int]

    @property
    def reach(self) -> Rect:
        return Rect(self.place)


Command: TypeAlias = Blit[Image] | Tint | Ground[Image]


class Painter(ABC, Generic[Image]):
    has_gpu = False

    def __init__(self) -> None:
        self.size = (0, 0)  # in pixels
        self.commands: list[Command[Image]] = []  # this frame's, from the back to the front
        # What this frame and the last have asked for, shown or not, and then both by their calls.
        self.placed: set[Blit[Image]] = set()
        self.last_placed: set[Blit[Image]] = set()
        self.by_call: dict[tuple[Any, ...], Blit[Image]] = {}
        self.scenery: dict[int, Blit[Image]] = {}  # strips by their tops, which are not counted with the rest
        self.is_blank = True  # the window, at its present size
        self._painted: list[Command[Image]] = []  # what it shows
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._pixels_kept = 0

    def kept(self, key: Hashable) -> Image | None:
        if image := self._images.get(key):
            self._images.move_to_end(key)
        return image

    def image(self, key: Key, render: Callable[[Key], pygame.Surface]) -> Image:
        if not (image := self.kept(key)):
            image = self._images[key] = self._prepared(render(key))
            self._pixels_kept += image.width * image.height
        return image

    def keep_scenery(self, top: int, strip: pygame.Surface) -> None:
        self.scenery[top] = Blit(self._prepared(strip), strip.get_rect(top=top))

    def begin_frame(self) -> None:
        self._forget_the_last_frame()
        self.commands = []
        self.last_placed, self.placed = self.placed, set()

    def place(self, blit: Blit[Image]) -> None:
        self.placed.add(blit)
        if blit.alpha:
            self.commands.append(blit)

    def present(self) -> None:
        self._flip()
        self.is_blank = False
        self._drop_the_surplus()

    def hold(self) -> None:
        """Leave the last frame up in place of this one."""
        self._drop_the_surplus()

    def dim(self) -> None:
        """Darken the last frame."""
        self._show_over(Tint(DIMMED, (0, 0, *self.size)))
        self.let_go()

    def let_go(self) -> None:
        """Of the last frame's images, or two screens' would be in memory at once."""
        self._painted = []

    def measure(self) -> None:
        """The window has changed, so every image is the wrong size."""
        self._forget()
        self.size = self._size()

    def expose(self) -> None:
        """The window has lost its picture, so the next frame must be shown whole."""

    def close(self) -> None:
        self._forget()

    def _forget(self) -> None:
        for each in (self.commands, self.by_call, self.scenery, self._painted, self._images):
            each.clear()
        self.placed, self.last_placed = set(), set()
        self._pixels_kept, self.is_blank = 0, True

    def _forget_the_last_frame(self) -> None:
        for blit in self.last_placed - self.placed:
            del self.by_call[blit.call]
        self.last_placed = set()

    def _drop_the_surplus(self) -> None:
        """The oldest images go first, but none that this frame asked for."""
        self._forget_the_last_frame()
        window = max(self.size[0] * self.size[1], WIDTH * HEIGHT)
        if self._pixels_kept <= KEPT * window:
            return
        needed = {blit.image for blit in self.placed}
        needed.update(each.image for each in self.commands[:1] if isinstance(each, Ground))
        allowance = max(KEPT * window, sum(each.width * each.height for each in needed) + SPARE * window)
        while self._pixels_kept > allowance:
            key, oldest = self._images.popitem(last=False)
            if oldest in needed:
                self._images[key] = oldest
            else:
                self._pixels_kept -= oldest.width * oldest.height

    @abstractmethod
    def snapshot(self) -> pygame.Surface:
        """What has been drawn in this frame."""

    @abstractmethod
    def _prepared(self, surface: pygame.Surface) -> Image: ...

    @abstractmethod
    def _size(self) -> tuple[int, int]: ...

    @abstractmethod
    def _flip(self) -> None: ...

    @abstractmethod
    def _show_over(self, tint: Tint) -> None:
        """Over the last frame."""
