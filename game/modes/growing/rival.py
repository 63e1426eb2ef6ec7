"""A rival at this game."""

from typing import Any

from game.core.jobs import Job
from game.core.rivals import RivalMove, RivalPlayer
from game.modes.growing.bot import next_attempt


class GrowingRival(RivalPlayer[Any]):
    moves_made = 0

    def next_move(self, state: Any) -> Job[RivalMove | None]:
        """The bot's first few moves."""
        self.moves_made += 1
        attempt = (yield from next_attempt(state, self.lexicon)) if self.moves_made < 8 else None
        return None if attempt is None else self.taking(attempt)
