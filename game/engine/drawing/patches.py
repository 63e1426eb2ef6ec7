"""Which parts of the window need painting again."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Any

from pygame import Rect

from game.engine.drawing.painter import Command

WASTE = 1.2  # one patch may be this much larger than the two that it replaces
SLACK = 5_000  # and this many pixels more, which take as long to paint as a patch does to set up
NEAR = 40  # pixels


def changed_areas(
    before: list[Command[Any]], now: list[Command[Any]], extents: Mapping[Any, list[Rect]]
) -> list[Rect]:
    """Rectangles that cover every difference between two frames. Two that barely overlap stay apart.

    A command touches all of its reach, unless `extents` knows better.
    """
    changed = {*before} ^ {*now}
    changed |= _reordered(*([each for each in frame if each not in changed] for frame in (before, now)))
    touched = [area for each in changed for area in extents.get(each) or (each.reach,)]
    areas: list[Rect] = []
    for area in sorted(touched, key=lambda area: -area.w * area.h):
        while other := _partner(area, areas):
            areas.remove(other)
            area = area.union(other)
        areas.append(area)
    return areas


def _reordered(before: list[Command[Any]], now: list[Command[Any]]) -> set[Command[Any]]:
    """Those that have changed their place in the order."""
    if before == now:
        return set()
    differences = SequenceMatcher(None, before, now, autojunk=False).get_opcodes()
    return {each for kind, a, b, c, d in differences if kind != "equal" for each in before[a:b] + now[c:d]}


def _partner(area: Rect, others: list[Rect]) -> Rect | None:
    """One that it can be joined to with little waste."""
    for index in area.inflate(NEAR, NEAR).collidelistall(others):
        other = others[index]
        both = area.union(other)
        if both.w * both.h <= WASTE * (area.w * area.h + other.w * other.h) + SLACK:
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
