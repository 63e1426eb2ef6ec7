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
        while other := _partner(area, areas):
            areas.remove(other)
            area = area.union(other)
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


def _partner(area: Rect, others: list[Rect]) -> Rect | None:
    """One that it can be joined to with little waste."""
    for index in area.collidelistall(others):
        other = others[index]
        both = area.union(other)
        if both.w * both.h <= WASTE * (area.w * area.h + other.w * other.h):
            return other
    return None


def around(hole: Rect, whole: Rect) -> list[Rect]:
    """What is left of `whole` without a `hole` that lies within it."""
    sides = (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [side for side in sides if side.w and side.h]
