"""The five rivals on the same deals."""

from itertools import pairwise
from random import Random
from statistics import median
from typing import Any, NamedTuple

from game.arcade.play.fair_deals import fair_number
from game.arcade.play.rival_play import play_out
from game.core.game import Game
from game.core.jobs import finish
from game.core.options import Options, language_of
from game.core.parts.rivals import RIVALS, Rival
from game.core.rules import BOARD_NUMBERS
from game.core.session import Session

LEAST_WINS = 75  # in a hundred, against the rival below


class Ladder(NamedTuple):
    name: str
    openings: list[Any]
    games: dict[Rival, list[Session[Any]]]

    def wins(self) -> list[float]:
        """The percentage of deals on which each rival beats the one below."""
        return [
            100 * sum(map(_beats, better, worse)) / len(worse)
            for worse, better in pairwise(self.games.values())
        ]

    def __str__(self) -> str:
        results = [median(each.result for each in games) for games in self.games.values()]
        wins = [
            "",
            *(f" ({each:.0f}%)" if each >= LEAST_WINS else f" (**{each:.0f}%**)" for each in self.wins()),
        ]
        return f"| {self.name} | {' | '.join(f'{a:,.0f}{b}' for a, b in zip(results, wins, strict=True))} |"


def climb(game: Game, options: Options, deals: int) -> Ladder:
    dice = Random(game.id)
    numbers = (
        finish(fair_number(game, options, lambda: dice.choice(BOARD_NUMBERS), language_of(options).lexicon))
        for _ in range(deals)
    )
    openings = [game.rules.deal(options, number) for number in numbers]
    games: dict[Rival, list[Session[Any]]] = {rival: [] for rival in RIVALS}
    for opening in openings:
        for rival in RIVALS:
            games[rival].append(finish(play_out(rival, game, options, opening)))
    return Ladder(", ".join(filter(None, (game.title, game.describe(options)))), openings, games)


def _beats(one: Session[Any], other: Session[Any]) -> bool:
    if one.rules.ranks_by_time(one.options):
        return 0 < one.result < (other.result or one.result + 1)
    return one.result > other.result
