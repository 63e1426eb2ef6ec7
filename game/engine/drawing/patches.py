"""Which parts of the window need painting again."""

from collections.abc import Callable, Hashable
from itertools import takewhile
from operator import eq
from typing import TypeVar

from pygame import Rect

Command = TypeVar("Command", bound=Hashable)

WASTE = 1.2  # one patch may be this much larger than the two that it replaces


def changed_areas(before: list[Command], now: list[Command], reach: Callable[[Command], Rect]) -> list[Rect]:
    """Rectangles that cover every difference between two frames. Two that barely overlap stay apart."""
    changed = {*before} ^ {*now}
    changed |= _reordered(*([each for each in frame if each not in changed] for frame in (before, now)))
    areas: list[Rect] = []
    for area in sorted(map(reach, changed), key=lambda area: -area.w * area.h):
        while other := next((each for each in area.collideobjectsall(areas) if _join_well(area, each)), None):
            areas.remove(other)
            area.union_ip(other)
        areas.append(area)
    return areas


def _reordered(before: list[Command], now: list[Command]) -> set[Command]:
    """All from the first that differs to the last."""
    if before == now:
        return set()
    start = _same_at_first(before, now)
    before, now = before[start:][::-1], now[start:][::-1]
    end = _same_at_first(before, now)
    return {*before[end:], *now[end:]}


def _same_at_first(one: list[Command], other: list[Command]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _join_well(one: Rect, other: Rect) -> bool:
    both = one.union(other)
    return both.w * both.h <= WASTE * (one.w * one.h + other.w * other.h)


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole` without a `hole` that lies within it."""
    sides = (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [side for side in sides if side.w and side.h]
