"""The game with the rack."""

from game.core.rules import Game
from game.modes.prolixity.bot import next_attempt
from game.modes.prolixity.rules import ProlixityRules

PROLIXITY = Game("prolixity", "Prolixity", ProlixityRules(), next_attempt)
