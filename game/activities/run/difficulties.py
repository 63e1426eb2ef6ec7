"""How steeply the targets rise. `tools/dev.py balance run` measures the effect of every figure here."""

from typing import NamedTuple

from game.activities.run.state import ROUNDS
from game.i18n import N_

# What a rival's bare score is multiplied by, in each round.
FACTORS = (0.6, 0.75, 0.9, 1.4, 2, 2.8, 4, 5.5, 7.5, 10, 13, 17)
ENDLESS_RISE = 1.6  # for each round after those
HARDER = 1.35  # the harder offer's target, against the other's


class Difficulty(NamedTuple):
    name: str
    text: str
    steepness: float  # the last round's target, against the first difficulty's
    mark_up: int = 0  # on the counter's prices
    starting_tickets: int = 5


DIFFICULTIES = (
    Difficulty(N_("Paper"), N_("The run as it comes"), 1),
    Difficulty(N_("Wood"), N_("Targets rise faster"), 1.5),
    Difficulty(N_("Brass"), N_("Faster still, and you start with no tickets"), 2, starting_tickets=0),
    Difficulty(N_("Silver"), N_("Faster still, and prizes cost 1 more"), 2.6, 1, 0),
    Difficulty(N_("Gold"), N_("All of that, with the steepest targets"), 3.5, 1, 0),
)


def factor(stage: int, difficulty: int) -> float:
    last = ROUNDS - 1
    rise = DIFFICULTIES[difficulty].steepness ** (min(stage, last) / last) * ENDLESS_RISE ** max(
        stage - last, 0
    )
    return float(FACTORS[min(stage, last)] * rise)
