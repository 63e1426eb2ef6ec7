"""Each charm and each keeper, tried alone in real rounds."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from game.activities.run import counter
from game.activities.run.charms import CHARMS
from game.activities.run.offers import NO_TARGET
from game.activities.run.rules import begin_round, end_round
from game.activities.run.state import ROUNDS_ON_A_FLOOR, Held, Offer, Run
from game.catalog import GAMES
from game.core.game import Game
from game.core.parts.rivals import BEAR, OWL
from tools.balance.run_play import dealt, play_round
from tools.balance.run_practice import DEALS, journal, practice_deal, practice_of
from tools.balance.run_shoppers import Miser, Planner

# A build that has spent all and one that saves, each with a heart lost and two letters gilded.
_BUILD = Run(0, hearts=2, gilded="ae", charms=(Held("choir"), Held("anvil")), last_word="model")
BUILDS = (replace(_BUILD, tickets=2), replace(_BUILD, tickets=12))
ROUNDS_KEPT = 4  # a growing charm starts afresh after this many
TRIES = 10  # at a keeper's round


class Takings(NamedTuple):
    """Of one round."""

    points: int
    tickets: int  # had it been passed, less the price of a restock
    hearts: int  # had it been missed


class Gain(NamedTuple):
    charm: str
    game: str
    unit: str
    mean: float
    error: float  # the standard error of that

    @property
    def is_measurable(self) -> bool:
        return self.mean > 2 * self.error

    def __str__(self) -> str:
        return f"{CHARMS[self.charm].name} {self.mean:+.1f}{self.unit}"


def gain_from(id: str, rounds: int) -> Gain:
    """With the charm and without it, on the same deals. The build and the game are chosen beforehand."""
    charm, practice = CHARMS[id], practice_of(BEAR)

    def added(build: Run) -> Run:
        return replace(build, charms=(*build.charms, Held(id)))

    def promise(choice: tuple[Run, Game]) -> tuple[bool, float, float]:
        build, game = choice
        ratio = practice.power(added(build))[game.id] / practice.power(build)[game.id]
        return charm.free_tool in (None, game.sprint.tool), ratio, practice.income(id, build)

    build, game = max(((build, game) for build in BUILDS for game in GAMES.values()), key=promise)
    without, held = _takings(build, game.id, rounds), _takings(added(build), game.id, rounds)
    gains = []
    for field, unit, scale in (
        ("points", "%", 100 / mean(each.points for each in without)),
        ("tickets", " tickets", 1),
        ("hearts", " hearts", 1),
    ):
        changes = [
            scale * (getattr(a, field) - getattr(b, field)) for a, b in zip(held, without, strict=True)
        ]
        gains.append(Gain(id, game.title, unit, mean(changes), stdev(changes) / rounds**0.5))
    return next((gain for gain in gains if gain.is_measurable), gains[0])


def can_be_passed(keeper: str, game: Game, seed: int) -> bool:
    """Whether the Owl, with no charm, passes the first keeper's round on this deal in a few tries."""
    run = Run(seed, stage=ROUNDS_ON_A_FLOOR - 1, keeper=keeper)
    run = begin_round(run, dealt(run, game, False), game.sprint)
    tries = (play_round(run, game.sprint, Miser(OWL, Random(each)), journal()) for each in range(TRIES))
    return any(each.round and each.round.is_passed for each in tries)


@cache
def _takings(build: Run, id: str, rounds: int) -> list[Takings]:
    sprint, takings, charms = GAMES[id].sprint, [], build.charms
    for index in range(rounds):
        offer = Offer(id, practice_deal(id, DEALS + index), NO_TARGET, 0)  # one that it has not practised
        run = begin_round(
            replace(build, charms=charms if index % ROUNDS_KEPT else build.charms), offer, sprint
        )
        run = play_round(run, sprint, Planner(BEAR, Random(index)), journal())
        assert run.round
        passed = end_round(replace(run, round=replace(run.round, offer=replace(offer, target=0))), sprint)
        tickets = passed.tickets - counter.restock_price(passed)
        takings.append(Takings(run.round.score, tickets, end_round(run, sprint).hearts))
        charms = run.charms
    return takings
