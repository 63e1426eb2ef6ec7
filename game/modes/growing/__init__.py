"""The game in the garden plot."""

from game.core.rules import Game
from game.modes.growing.bot import next_attempt
from game.modes.growing.rules import GrowingRules

GROWING = Game("growing", "Growing Words", GrowingRules(), next_attempt)
