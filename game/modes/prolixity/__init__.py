"""The game with the rack."""

from game.core.game import Game
from game.modes.prolixity import coach
from game.modes.prolixity.bot import next_attempt
from game.modes.prolixity.contest import RackContest
from game.modes.prolixity.packer import RackPacker
from game.modes.prolixity.rival import RackRival
from game.modes.prolixity.rules import QUICK, ProlixityRules

PROLIXITY = Game(
    "prolixity",
    "Prolixity",
    ProlixityRules(),
    next_attempt,
    coach.hints,
    coach.coach,
    RackRival,
    RackContest,
    packer=RackPacker(),
    daily_options={QUICK.key: True},
)
