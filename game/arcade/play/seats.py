"""Who plays in a match: a person with a device, a rival, or a recording."""

from collections import deque
from collections.abc import Hashable, Iterable
from typing import Any

from game.arcade.play.rival_play import seated
from game.core.jobs import Jobs
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.core.session import Session, TimedMove
from lexicon import Lexicon

ANY_DEVICE = "any"


class Seat:
    """A person. `source` is the device that they hold, as the engine names it."""

    # For the board to show, where there are several seats.
    place = 0  # which gives it its colour and its corner
    name = ""
    face = ""
    multiplier = 1

    def __init__(self, source: Hashable = ANY_DEVICE) -> None:
        self.source = source

    def hears(self, source: Hashable) -> bool:
        return self.source is not None and self.source in (ANY_DEVICE, source)


class RivalSeat(Seat):
    """One that does not play by itself only plans, and leaves a screen to act each plan out."""

    def __init__(self, rival: Rival, plays_by_itself: bool = True) -> None:
        super().__init__(source=None)
        self.rival = rival
        self.plays_by_itself = plays_by_itself
        self.last_moved = 0  # the tick
        self._player: RivalPlayer[Any] | None = None
        self._jobs = Jobs()
        self._plan: RivalMove | None = None
        self._planned_for: object = None

    def think(self, session: Session[Any], lexicon: Lexicon) -> bool:
        """One short step. Returns whether there is more to do."""

        def keep(plan: RivalMove | None) -> None:
            self._plan = plan

        self._player = self._player or seated(self.rival, session, lexicon)
        if self._planned_for is not session.state:
            self._plan, self._planned_for = None, session.state
            self._jobs.start("plan", self._player.next_move(session.state), keep)
        return self._jobs.step()

    def take_plan(self, session: Session[Any]) -> Any:
        """Its attempt for the game as it stands, or None if it has none yet."""
        plan = self._plan if self._planned_for is session.state else None
        if plan is None or (self.plays_by_itself and session.ticks < self.last_moved + plan.ticks):
            return None
        self._planned_for, self.last_moved = None, session.ticks
        return plan.attempt


class RecordedSeat(Seat):
    """It makes saved moves again, each at its own tick."""

    def __init__(self, moves: Iterable[TimedMove]) -> None:
        super().__init__(source=None)
        self.moves = deque(moves)
