"""Progress over time, in few enough points to draw and to step through."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from itertools import pairwise
from math import ceil
from typing import NamedTuple

MOST_POINTS = 40
FEWEST_GAMES = 16  # for a trend: eight against eight
MOST_COMPARED = 50
T_NEEDED = 3.0  # Welch's t. Chance passes it once in 100 times with eight games a side, and less with more.


class Share(NamedTuple):
    """Of the common words, in one game or in several running."""

    first: date
    last: date
    games: int
    found: int
    there: int

    @property
    def share(self) -> float:
        return self.found / self.there


class Course(Enum):
    RISING = auto()
    FALLING = auto()
    UNCLEAR = auto()


class Trend(NamedTuple):
    games: int  # on each side
    before: float
    after: float
    course: Course


class Vocabulary(NamedTuple):
    day: date
    words: int
    new: int  # since the point before


def pooled(shares: Sequence[Share]) -> Share:
    firsts, lasts, games, found, there = zip(*shares, strict=True)
    return Share(min(firsts), max(lasts), sum(games), sum(found), sum(there))


def in_runs(games: Sequence[Share]) -> list[Share]:
    """Runs of nearly equal size, so that no point rests on much less than the others."""
    count = min(len(games), MOST_POINTS)
    edges = [len(games) * index // count for index in range(count + 1)] if games else []
    return [pooled(games[start:end]) for start, end in pairwise(edges)]


def trend(games: Sequence[Share]) -> Trend | None:
    """The first games against as many of the latest, or None while there are too few."""
    if len(games) < FEWEST_GAMES:
        return None
    count = min(len(games) // 2, MOST_COMPARED)
    early, late = ([game.share for game in side] for side in (games[:count], games[-count:]))
    before, after = sum(early) / count, sum(late) / count
    squares = sum((each - before) ** 2 for each in early) + sum((each - after) ** 2 for each in late)
    standard_error = (squares / (count - 1) / count) ** 0.5
    if abs(after - before) <= max(T_NEEDED * standard_error, 0.01):
        return Trend(count, before, after, Course.UNCLEAR)
    return Trend(count, before, after, Course.RISING if after > before else Course.FALLING)


def vocabulary(new_words: Mapping[date, int]) -> list[Vocabulary]:
    """At evenly spaced dates, from nothing before the first word to the day of the latest."""
    if not new_words:
        return []
    last = max(new_words)
    days = (last - min(new_words)).days + 1
    stride = ceil(days / (MOST_POINTS - 1))
    gains = [0] * (ceil(days / stride) + 1)  # from the latest back
    for day, count in new_words.items():
        gains[(last - day).days // stride] += count
    return [
        Vocabulary(last - timedelta(back * stride), sum(gains[back:]), gains[back])
        for back in reversed(range(len(gains)))
    ]
