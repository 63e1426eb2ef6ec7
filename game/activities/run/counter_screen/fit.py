"""How a charm will fare in a game, as far as that can be told before the deal is seen."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from typing import Any

from game.activities.run.charms import CHARMS
from game.activities.run.scoring import sleeping_slot, tally_of
from game.activities.run.state import Held, Run
from game.activities.run.tally import Memory
from game.core.game import Game
from game.core.parts.sprint import Find, Sprint, Trait
from game.i18n import N_, tr
from lexicon import shipped


class Fit(Enum):
    SUITS = N_("Suits")
    IDLE = N_("Idle")
    ASLEEP = N_("Asleep")


def fit_of(charm_id: str, sprint: Sprint[Any]) -> Fit | None:
    """None for a charm that is the same in every game."""
    if traits := _traits_read_by(charm_id):
        return Fit.SUITS if traits & sprint.traits() else Fit.IDLE
    return Fit.SUITS if sprint.tool and CHARMS[charm_id].free_tool is sprint.tool else None


def games_suited(charm_id: str, games: Iterable[Game]) -> str:
    """The games that it is for. Empty for a charm that is the same in every game."""
    titles = [game.title for game in games if fit_of(charm_id, game.sprint) is Fit.SUITS]
    return tr("For {games}", games=", ".join(titles)) if titles else ""


def fits(run: Run, sprint: Sprint[Any]) -> list[Fit | None]:
    """For each charm held."""
    asleep = sleeping_slot(run)
    return [Fit.ASLEEP if slot == asleep else fit_of(held.id, sprint) for slot, held in enumerate(run.charms)]


@cache
def _traits_read_by(charm_id: str) -> set[Trait]:
    """Those that change what it makes of a word. Trying each spares the charms from listing them."""
    run, memory = Run(0, charms=(Held(charm_id),)), Memory(shipped())

    def points(traits: dict[Trait, int]) -> int:
        return tally_of(Find("word", traits), run, memory).points

    return {trait for trait in Trait if points({trait: 1}) != points({})}
