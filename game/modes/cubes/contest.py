"""Several seats at one tray, all at once."""

from random import Random

from game.core.contest import NOBODY, Contest
from game.core.jobs import Job
from game.core.rivals import Rival, RivalPlayer
from game.core.rules import TICKS_PER_SECOND, Event, Scored
from game.i18n import N_
from game.modes.cubes.rival import CubeRival
from game.modes.cubes.rules import CubeRules, Move, State
from lexicon import Lexicon


class CubeContest(Contest[State]):
    rule = N_("First to play a word owns it")
    rules: CubeRules

    @property
    def deadline(self) -> int:
        return (60 if self.terms.is_short else 120) * TICKS_PER_SECOND

    def apply(self, seat: int, move: Move) -> tuple[State, list[Event]]:
        state, events = self.rules.apply(self.state, move)
        if seat != NOBODY:
            self.award(seat, [event for event in events if isinstance(event, Scored)])
        return state, events

    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> RivalPlayer[State]:
        return CubeRival(self.rules, rival, lexicon, dice)

    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        left = (yield from self.rules.words(self.state, lexicon)) - {word.text for word in self.state.found}
        best = max(sorted(filter(lexicon.is_common, left)), key=len, default=None)
        return Scored(best, self.rules.variant.points_for(best)) if best else None
