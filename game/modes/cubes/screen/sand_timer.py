"""BLoggle's sand timer. Its shapes are measured from the neck of the glass, in the sprite's own units."""

import math
from collections.abc import Iterable
from functools import cache

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Point

WIDTH, HEIGHT = 124, 204
BULB = 78  # from the neck to either end
FULL = 64  # the depth of all the sand above the neck
HEAP = 40  # and its depth at the wall, once it has all fallen
SAND = "#ffcf6b"
LAST_SAND = "#ff6f61"


def draw_sand_timer(
    canvas: Canvas, centre: Point, share: float, is_urgent: bool = False, height: float = HEIGHT
) -> None:
    """`share` is how much of the sand has still to fall."""
    share, width = min(share, 1), height * WIDTH / HEIGHT
    depth = math.ceil(FULL * share**0.6)  # the glass narrows, so the level drops faster and faster
    heap = round(HEAP * (1 - share))
    sand = sprite(
        "sand", width, height,
        glass=_GLASS, above=_filled(-depth, 0, min(depth / 4, 6)),
        below=_filled(BULB - heap, BULB, -min(heap, 16)),
        colour=LAST_SAND if is_urgent else SAND, flowing=int(share > 0),
    )  # fmt: skip
    canvas.draw(sand, centre)
    canvas.draw(sprite("sand-timer", width, height, glass=_GLASS), centre)


def _half_width(y: float) -> float:
    return 3.5 + 36.5 * math.pow(math.sin(min(abs(y) / 56, 1) * math.pi / 2), 1.4)


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


@cache
def _filled(top: int, bottom: int, dip: float = 0) -> str:
    """The glass between two levels, with a hollow or a peak in the middle of its top."""
    wall = [(_half_width(y), y) for y in (*range(top, bottom, 3), bottom)]
    return _listed([(0, top + dip), *wall, *((-x, y) for x, y in reversed(wall))])


_GLASS = _filled(-BULB, BULB)
