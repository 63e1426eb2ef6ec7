"""What puts images in the window, and keeps those that it drew lately."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import pygame

from game.engine.geometry import HEIGHT, WIDTH

Rectangle: TypeAlias = tuple[int, int, int, int]

SPARE = 0.3  # how much is kept of what is not on show, as a share of the window's area
BAND = 192  # how many pixels of its plain middle a sliced image has


class HasSize(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...


Image = TypeVar("Image", bound=HasSize)
Key = TypeVar("Key", bound=Hashable)


class Blit(NamedTuple, Generic[Image]):
    image: Image
    place: Rectangle
    angle: float = 0
    alpha: int = 255
    is_sliced: bool = False

    def pieces(self) -> Iterator[tuple[Rectangle, Rectangle]]:
        """For a sliced image: each part of it, and where that goes. The middle comes several times."""
        left, top, width, height = self.place
        end = (self.image.width - BAND) // 2
        far = width - end
        spans = [(0, 0, end), *((end, x, min(BAND, far - x)) for x in range(end, far, BAND))]
        for source, x, span in [*spans, (self.image.width - end, far, end)]:
            yield (source, 0, span, height), (left + x, top, span, height)


class Painter(ABC, Generic[Image]):
    has_gpu = False

    def __init__(self) -> None:
        self.size = (0, 0)  # in pixels
        self.scenery: dict[int, Image] = {}  # strips by their tops, which are not counted with the rest
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._pixels_kept = 0
        self._in_this_frame: dict[int, int] = {}  # the pixels of each image, by its id

    def kept(self, key: Hashable) -> Image | None:
        if image := self._images.get(key):
            self._images.move_to_end(key)
            self._in_this_frame[id(image)] = image.width * image.height
        return image

    def image(self, key: Key, render: Callable[[Key], pygame.Surface]) -> Image:
        if not (image := self.kept(key)):
            image = self._images[key] = self._prepared(render(key))
            self._pixels_kept += image.width * image.height
            self._in_this_frame[id(image)] = image.width * image.height
        return image

    def keep_scenery(self, top: int, strip: pygame.Surface) -> None:
        self.scenery[top] = self._prepared(strip)

    def begin_frame(self) -> None:
        self._in_this_frame.clear()

    def present(self) -> None:
        self._flip()
        spare = SPARE * max(self.size[0] * self.size[1], WIDTH * HEIGHT)
        allowance = sum(self._in_this_frame.values()) + spare
        while self._pixels_kept > allowance:
            _, oldest = self._images.popitem(last=False)
            self._pixels_kept -= oldest.width * oldest.height

    def measure(self) -> None:
        """The window has changed, so every image is the wrong size."""
        self._images.clear()
        self._pixels_kept = 0
        self.scenery.clear()
        self.size = self._size()

    def expose(self) -> None:
        """The window has lost its picture, so the next frame must be shown whole."""

    def close(self) -> None:
        self._images.clear()
        self.scenery.clear()

    @abstractmethod
    def draw(self, blit: Blit[Image]) -> None: ...

    @abstractmethod
    def cover(self, image: Image) -> None:
        """Stretch a soft, opaque image over the whole window."""

    @abstractmethod
    def fill(self, place: Rectangle, colour: pygame.Color) -> None: ...

    @abstractmethod
    def snapshot(self) -> pygame.Surface:
        """What has been drawn in this frame. Ask before `present`."""

    @abstractmethod
    def _prepared(self, surface: pygame.Surface) -> Image: ...

    @abstractmethod
    def _size(self) -> tuple[int, int]: ...

    @abstractmethod
    def _flip(self) -> None: ...
