"""Bronze, silver and gold: what three of the rivals make of this very deal."""

from enum import IntEnum
from typing import NamedTuple

from game.core.parts.rivals import BEAR, FOX, RABBIT, Rival
from game.i18n import N_, tr


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def label(self) -> str:
        labels = N_("No medal"), N_("Bronze"), N_("Silver"), N_("Gold")
        return tr(labels[self])

    @property
    def rival(self) -> Rival:
        return (RABBIT, BEAR, FOX)[self - 1]


MEDALS = (Medal.BRONZE, Medal.SILVER, Medal.GOLD)


class Medals(NamedTuple):
    """The result that each takes. In a game ranked by time they are seconds, and fall towards gold."""

    bronze: int
    silver: int
    gold: int

    @property
    def are_times(self) -> bool:
        return self.gold < self.bronze

    def needed_for(self, medal: Medal) -> int:
        return self[medal - 1]

    def won_by(self, result: int) -> Medal:
        return Medal(sum(0 < result <= each if self.are_times else result >= each for each in self))

    def share_of_gold(self, result: int) -> float:
        return self.gold / result if self.are_times and result else result / self.gold
