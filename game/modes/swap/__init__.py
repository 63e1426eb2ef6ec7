"""The game of a hundred tiles."""

from game.core.rules import Game
from game.modes.swap.bot import next_attempt
from game.modes.swap.rules import SwapRules

SWAP = Game("swap", "Letter Swap", SwapRules(), next_attempt)
