"""All that differs between the cube games, and the ways to play that they share."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.options import Option
from game.frozen import frozen
from game.i18n import N_


class CubeOptions(NamedTuple):
    size: Option[int]
    shortest: Option[int]
    clock: Option[str]

    @classmethod
    def of(cls, game_id: str) -> "CubeOptions":
        """Each game remembers its own."""
        return cls(
            Option(f"{game_id}.size", N_("Board"), 4, {4: "4×4", 5: "5×5"}),
            Option(
                f"{game_id}.shortest", N_("Shortest word"), 3, dict.fromkeys((3, 4), N_("{value}+ letters"))
            ),
            Option(
                f"{game_id}.clock",
                N_("Clock"),
                "standard",
                {"standard": N_("Standard"), "none": N_("No clock"), "race": N_("Race")},
                N_("With no clock, end when you like. Race starts at 30 seconds, and each letter adds one."),
            ),
        )


@frozen
class Variant:
    salt: str  # also the name of its dice and its lesson, in every language
    points: Mapping[int, int]  # by length; the last entry serves for longer words too
    options: CubeOptions
    minutes: int | Option[int]
    long_words: bool | Option[bool] = True
    turned: bool = False
    reuse: bool = False
    bonuses: bool = False

    def points_for(self, word: str) -> int:
        return self.points[min(len(word), max(self.points))]
