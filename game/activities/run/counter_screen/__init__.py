"""The prize counter, where the player is between rounds."""

from game.activities.run.counter_screen.screen import CounterScreen

__all__ = ["CounterScreen"]
