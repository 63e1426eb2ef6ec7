"""The game of a hundred tiles."""

from functools import partial
from typing import Any

from game.core.game import Game
from game.core.parts.contest import Contest
from game.modes.swap import coach
from game.modes.swap.bot import next_attempt
from game.modes.swap.packer import SwapPacker
from game.modes.swap.rival import SwapRival
from game.modes.swap.rules import QUICK, SwapRules
from game.modes.swap.sprint import SwapSprint
from game.modes.swap.trophies import TROPHIES


def _contest() -> type[Contest[Any]]:
    from game.modes.swap.contest import SwapContest

    return SwapContest


_RULES = SwapRules()
SWAP = Game(
    "swap",
    "Letter Swap",
    _RULES,
    next_attempt,
    coach.hints,
    partial(coach.coach, _RULES),
    SwapRival,
    _contest,
    sprint=SwapSprint(_RULES),
    packer=SwapPacker(),
    trophies=TROPHIES,
    daily_options={QUICK.key: True},
)
