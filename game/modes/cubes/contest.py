"""Several seats at one tray, all at once."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.core.jobs import Job
from game.core.parts.contest import Contest, Terms
from game.core.parts.rivals import Rival, RivalPlayer
from game.core.rules import TICKS_PER_SECOND, Event, Refusal, Scored
from game.i18n import N_
from game.modes.cubes.board import Path, spell
from game.modes.cubes.rival import CubeRival
from game.modes.cubes.rules import BonusEarned, CubeRules, Move, State, Word
from lexicon import Lexicon

SHORT_SECONDS, FULL_SECONDS = 90, 180
TAKEN = Refusal(N_("Already taken"))


class Claim(NamedTuple):
    tick: int
    seats: list[int]  # more than one, if they played the word in the same tick


class CubeContest(Contest[State]):
    rule = N_("First to play a word owns it")
    can_strike_out = True
    rules: CubeRules

    def __init__(self, rules: CubeRules, number: int, terms: Terms) -> None:
        super().__init__(rules, number, terms)
        self.claims: dict[str, Claim] = {}
        # Each seat's game as if it were alone, which keeps its bonuses its own.
        self._alone = [self.opening for _ in self.seats]

    def deal(self) -> State:
        """There is no setup screen on which to ask for long words, so they are allowed."""
        return replace(super().deal(), seconds=self._seconds, longest=None)

    @property
    def deadline(self) -> int:
        return self._seconds * TICKS_PER_SECOND

    def keeps_plan(self, seat: int, attempt: Path | None) -> bool:
        return attempt is not None and spell(self.state.faces, attempt) not in self.claims

    def judge(self, seat: int, attempt: Path, lexicon: Lexicon) -> Word | Refusal:
        word = spell(self.state.faces, attempt)
        if refusal := self.terms.handicaps[seat].refusal_of(word):
            return refusal
        move, claim = self.rules.judge(self._alone[seat], attempt, lexicon), self.claims.get(word)
        return TAKEN if isinstance(move, Word) and claim and claim.tick < self.ticks else move

    def apply(self, seat: int, move: Move) -> tuple[State, list[Event]]:
        if not isinstance(move, Word):
            return self.rules.apply(self.state, move)
        self._alone[seat], events = self.rules.apply(self._alone[seat], move)
        bonus = sum(event.points for event in events if isinstance(event, BonusEarned))
        self.award(seat, [Scored(move.text, move.points)], bonus)
        found = self.state.found if move.text in self.claims else (*self.state.found, move)
        self.claims.setdefault(move.text, Claim(self.ticks, [])).seats.append(seat)
        return replace(self.state, found=found), events

    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> RivalPlayer[State]:
        return CubeRival(self.rules, rival, lexicon, dice, self.terms.handicaps[seat].shortest)

    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        """The longest, and of those the most familiar."""
        missed = []
        for word in sorted((yield from self.rules.words(self.state, lexicon))):
            if word not in self.claims and lexicon.is_common(word):
                missed.append(word)
            yield
        best = max(missed, key=lambda word: (len(word), lexicon.familiarity(word)), default=None)
        return Scored(best, self.rules.variant.points_for(best)) if best else None

    @property
    def _seconds(self) -> int:
        return SHORT_SECONDS if self.terms.is_short else FULL_SECONDS
