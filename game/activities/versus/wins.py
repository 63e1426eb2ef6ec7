"""The household's wins against each other, and against the rivals."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import permutations
from typing import NamedTuple

from game.activities.versus.rules import Entrant, Party
from game.core.jobs import Job
from game.storage.tables.saves import Save


class Side(NamedTuple):
    """A player by the name that they have now, or else a rival."""

    name: str = ""
    rival_id: str = ""


class Record(NamedTuple):
    won: int
    lost: int
    drawn: int


def side_of(entrant: Entrant, name_with_id: Callable[[str], str]) -> Side | None:
    """None for those whose wins nobody keeps: guests, stand-ins and removed players."""
    if entrant.rival:
        return None if entrant.is_stand_in else Side(rival_id=entrant.rival_id)
    name = name_with_id(entrant.player)
    return Side(name) if name else None


class Wins:
    """To finish above somebody is a win against them. A whole cup counts once."""

    def __init__(self) -> None:
        self._won: Counter[tuple[Side, Side]] = Counter()
        self._drawn: Counter[tuple[Side, Side]] = Counter()

    def add(self, totals: dict[Side, int]) -> None:
        for one, other in permutations(totals, 2):
            if one.name or other.name:
                self._won[one, other] += totals[one] > totals[other]
                self._drawn[one, other] += totals[one] == totals[other]

    def between(self, one: Side, other: Side) -> Record:
        return Record(self._won[one, other], self._won[other, one], self._drawn[one, other])

    def total(self, side: Side) -> int:
        return sum(count for (winner, _), count in self._won.items() if winner == side)

    @property
    def sides(self) -> list[Side]:
        """All who have met somebody, from the one with the most wins."""
        return sorted({side for side, _ in self._won}, key=lambda side: (-self.total(side), side))


def tally(finished: Iterable[Save[Party]], name_with_id: Callable[[str], str]) -> Job[Wins]:
    wins, name_with_id = Wins(), cache(name_with_id)
    for save in finished:
        totals: dict[Side, int] = {}
        for entrant, total in zip(save.body.entrants, save.body.totals, strict=True):
            if side := side_of(entrant, name_with_id):
                totals[side] = max(total, totals.get(side, total))  # two seats may since have been merged
        wins.add(totals)
        yield
    return wins
