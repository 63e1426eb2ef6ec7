"""The game with the rack."""

from typing import Any

from game.core.game import Game
from game.core.parts.contest import Contest
from game.modes.prolixity import coach
from game.modes.prolixity.bot import next_attempt
from game.modes.prolixity.packer import RackPacker
from game.modes.prolixity.planter import RackPlanter
from game.modes.prolixity.rival import RackRival
from game.modes.prolixity.rules import QUICK, ProlixityRules
from game.modes.prolixity.sprint import RackSprint
from game.modes.prolixity.trophies import TROPHIES


def _contest() -> type[Contest[Any]]:
    from game.modes.prolixity.contest import RackContest

    return RackContest


_RULES = ProlixityRules()
PROLIXITY = Game(
    "prolixity",
    "Prolixity",
    _RULES,
    next_attempt,
    coach.hints,
    coach.coach,
    RackRival,
    _contest,
    sprint=RackSprint(_RULES, ease=0.9),
    missed=coach.missed_words,
    packer=RackPacker(),
    planter=RackPlanter(),
    trophies=TROPHIES,
    daily_options={QUICK.key: True},
)
