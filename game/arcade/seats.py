"""Who plays in a match: a person with a device, a bot, or a recording."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import Any

from game.core.jobs import Jobs
from game.core.session import Session, TimedMove
from lexicon import Lexicon

ANY_DEVICE = "any"


class Seat:
    """A person. `source` is the device that they hold, as the engine names it."""

    def __init__(self, source: Hashable = ANY_DEVICE) -> None:
        self.source = source

    def hears(self, source: Hashable) -> bool:
        return self.source is not None and self.source in (ANY_DEVICE, source)


class BotSeat(Seat):
    """Without a pace it only plans, and leaves a screen to act each plan out."""

    def __init__(self, ticks_per_move: int | None = None) -> None:
        super().__init__(source=None)
        self.ticks_per_move = ticks_per_move
        self._jobs = Jobs()
        self._plan: Any = None
        self._planned_for: object = None

    def think(self, session: Session[Any], lexicon: Lexicon) -> bool:
        """One short step. Returns whether there is more to do."""

        def keep(plan: object) -> None:
            self._plan = plan

        if self._planned_for is not session.state:
            self._plan, self._planned_for = None, session.state
            self._jobs.start("plan", session.game.bot(session.state, lexicon), keep)
        return self._jobs.step()

    def take_plan(self, session: Session[Any]) -> Any:
        """Its attempt for the game as it stands, or None if it has none yet."""
        if self._plan is None or self._planned_for is not session.state:
            return None
        self._planned_for = None
        return self._plan


class RecordedSeat(Seat):
    """It makes saved moves again, each at its own tick."""

    def __init__(self, moves: Iterable[TimedMove]) -> None:
        super().__init__(source=None)
        self.moves = deque(moves)
