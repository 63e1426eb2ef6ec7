"""The vines that take the plot's frame as it fills."""

from functools import lru_cache

from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Sprite, sprite
from game.engine.geometry import Box, Point, between
from game.engine.tween import Timeline, Tween

SHOOTS_A_SIDE = 12
SHOOTS = 4 * SHOOTS_A_SIDE
EARLY_GROWTH = 0.45  # a power below 1, so that even a new plot has leaves
GREEN, AUTUMN = ("#6fd66c", "#94e070"), ("#e8b03c", "#e07840")


class Vines:
    def __init__(self, timeline: Timeline, frame: Box) -> None:
        self._frame = frame
        self._length = Tween(timeline, 0, 0.6)

    def draw(self, canvas: Canvas, fullness: float) -> None:
        grown = self._length.to(int(fullness**EARLY_GROWTH * SHOOTS * 1.04))
        for order, (shoot, at) in enumerate(_shoots(self._frame)[: int(grown) + 1]):
            canvas.draw(shoot, at, zoom=min(grown - order, 1))


@lru_cache(maxsize=4)
def _shoots(frame: Box) -> list[tuple[Sprite, Point]]:
    """In the order that they grow: up both sides, along the foot, and last across the top."""
    edge, size = frame.inset(-1), round(frame.w / SHOOTS_A_SIDE * 1.2)
    corners = [(edge.x, edge.y), (edge.right, edge.y), (edge.right, edge.bottom), (edge.x, edge.bottom)]
    steps, half = range(SHOOTS_A_SIDE), SHOOTS_A_SIDE // 2
    # A side runs clockwise from its corner: 0 is the top, and 3 the left.
    climbing = [place for step in steps for place in ((3, step), (1, steps[~step]))]
    foot, top = ([(side, at) for step in range(half) for at in (step, steps[~step])] for side in (2, 0))
    shoots = []
    for order, (side, step) in enumerate(climbing[:half] + foot + climbing[half:] + top):
        colours = GREEN if order < SHOOTS * 0.7 else AUTUMN
        shoot = sprite(
            "vine", size, size, angle=90 * side, colour=colours[step % 2], bloom=int(step % 3 == 1)
        )
        shoots.append((shoot, between(corners[side], corners[(side + 1) % 4], (step + 0.5) / SHOOTS_A_SIDE)))
    return shoots
