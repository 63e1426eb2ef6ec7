"""Which parts of the window need painting again."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from pygame import Rect

Command = TypeVar("Command", bound=Hashable)


def changed_areas(before: list[Command], now: list[Command], reach: Callable[[Command], Rect]) -> list[Rect]:
    """Rectangles that cover every difference between two frames, and do not overlap."""
    changed = {*before} ^ {*now}
    if [each for each in before if each not in changed] != [each for each in now if each not in changed]:
        changed = {*before, *now}  # the same commands have come in another order
    areas: list[Rect] = []
    for area in map(reach, changed):
        while (index := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole` without a `hole` that lies within it."""
    sides = (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [side for side in sides if side.w and side.h]
