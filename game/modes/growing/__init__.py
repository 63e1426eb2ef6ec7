"""The game in the garden plot."""

from functools import partial
from typing import Any

from game.core.game import Game
from game.core.parts.contest import Contest
from game.modes.growing import coach
from game.modes.growing.bot import next_attempt
from game.modes.growing.options import QUICK
from game.modes.growing.packer import PlotPacker
from game.modes.growing.rival import GrowingRival
from game.modes.growing.rules import GrowingRules
from game.modes.growing.sprint import GrowingSprint
from game.modes.growing.trophies import TROPHIES


def _contest() -> type[Contest[Any]]:
    from game.modes.growing.together.contest import GrowingContest

    return GrowingContest


_RULES = GrowingRules()
GROWING = Game(
    "growing",
    "Growing Words",
    _RULES,
    next_attempt,
    coach.hints,
    partial(coach.coach, _RULES),
    GrowingRival,
    _contest,
    sprint=GrowingSprint(_RULES, ease=0.8),
    packer=PlotPacker(),
    trophies=TROPHIES,
    daily_options={QUICK.key: True},
)
