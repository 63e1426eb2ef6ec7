"""How steeply the targets rise. `tools/dev.py balance run` measures the effect of every figure here."""

from typing import NamedTuple

from game.activities.run.state import ROUNDS
from game.i18n import N_

# What a rival's bare score is multiplied by, in each round. The first floor can be passed with no charm,
# and the leap after it is to what two charms make.
FACTORS = (0.75, 0.85, 0.9, 4, 6.5, 9, 15, 19, 22, 31, 37, 41)
ENDLESS_RISE = 1.6  # for each round after those
HARDER = 1.35  # the harder offer's target, against the other's


class Difficulty(NamedTuple):
    name: str
    text: str
    steepness: float  # the last round's target, against the first difficulty's
    mark_up: int = 0  # on the counter's prices
    starting_tickets: int = 6


DIFFICULTIES = (
    Difficulty(N_("Paper"), N_("The run as it comes"), 1),
    Difficulty(N_("Wood"), N_("Targets rise faster"), 1.4),
    Difficulty(N_("Brass"), N_("Faster still, and you start with half the tickets"), 1.8, starting_tickets=3),
    Difficulty(N_("Silver"), N_("Faster still, and prizes cost 1 more"), 2.5, 1, 3),
    Difficulty(N_("Gold"), N_("All of that, with the steepest targets"), 4, 1, 3),
)


def factor(stage: int, difficulty: int) -> float:
    last = ROUNDS - 1
    rise = DIFFICULTIES[difficulty].steepness ** (min(stage, last) / last) * ENDLESS_RISE ** max(
        stage - last, 0
    )
    return float(FACTORS[min(stage, last)] * rise)
