"""Everything is laid out in 1280×720 units, whatever the size of the window."""

from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]

WIDTH = 1280
HEIGHT = 720


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return (self.x + self.w / 2, self.y + self.h / 2)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def row(self, top: float, height: float) -> "Box":
        """A strip of its whole width, `top` below its top edge."""
        return Box(self.x, self.y + top, self.w, height)

    def column(self, left: float, width: float) -> "Box":
        """A strip of its whole height. A negative `left` counts from its right edge."""
        return Box((self.x if left >= 0 else self.right) + left, self.y, width, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [self.column(index * (width + gap), width) for index in range(count)]

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Point, end: Point, share: float) -> Point:
    return (lerp(start[0], end[0], share), lerp(start[1], end[1], share))
