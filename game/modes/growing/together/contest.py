"""Turns of a few moves on one plot. Whoever completes a word takes it."""

from dataclasses import replace
from random import Random
from typing import Any

from game.core.jobs import Job
from game.core.parts.contest import Contest
from game.core.parts.rivals import Rival
from game.core.rules import GAME_OVER, Event, Refusal, Scored
from game.frozen import frozen
from game.i18n import N_, tr
from game.modes.growing.plans import Plan
from game.modes.growing.rules import Attempt, Carry, Harvested, Sprouted, carry
from game.modes.growing.together.garden import (
    MOVES,
    POINTS,
    Garden,
    deal_garden,
    places_for,
    reap,
    sow,
    sprout,
)
from game.modes.growing.together.rival import Gardener
from lexicon import Lexicon

MOST_SAVED = 1  # any more, and sitting out a turn for a long word would pay
TURNS = {1: 6, 2: 8, 3: 6, 4: 4}  # for each seat, by the number of seats. A cup's round has half


@frozen
class Withered(Event):
    """Sprouts completed a word that is too short for the seat whose turn it was."""

    word: str


class GrowingContest(Contest[Garden]):
    rule = N_("Whoever completes a word takes it")
    rival_ticks = 110

    def deal(self) -> Garden:
        return deal_garden(self.number, len(self.seats), self.language)

    @property
    def turns_each(self) -> int:
        return TURNS[len(self.seats)] // (2 if self.terms.is_short else 1)

    @property
    def turn(self) -> int:
        return (self.terms.first + self.state.turns_played) % len(self.seats)

    @property
    def is_over(self) -> bool:
        return self.state.turns_played >= self.turns_each * len(self.seats)

    @property
    def progress(self) -> str:
        turn = min(self.state.turns_played // len(self.seats) + 1, self.turns_each)
        return tr("Turn {turn} of {turns}", turn=turn, turns=self.turns_each)

    def judge(self, seat: int, attempt: Attempt, lexicon: Lexicon) -> Any:
        move = GAME_OVER if self.is_over else self.rules.judge(self.state, attempt, lexicon)
        refusals: list[Refusal | None] = [*map(self.terms.handicaps[seat].refusal_of, self.words_in(move))]
        return next(filter(None, refusals), move)

    def words_in(self, move: object) -> list[str]:
        """Not those that sprouts complete, so that a seat can always end its turn."""
        return [word for word, _ in reap(carry(self.state, move))[1]] if isinstance(move, Carry) else []

    def apply(self, seat: int, move: Attempt) -> tuple[Garden, list[Event]]:
        garden = self.state
        events: list[Event] = []
        if isinstance(move, Carry):
            garden, events = self._harvest(
                seat, replace(carry(garden, move), moves_left=garden.moves_left - 1)
            )
            if garden.moves_left:
                return garden, events
        events += [Sprouted(each.cell) for each in garden.seedlings]
        garden, late = self._harvest(seat, sprout(garden))
        return self._pass_on(seat, garden), events + late

    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> Gardener:
        return Gardener(rival, lexicon, dice, self.terms.handicaps[seat].shortest)

    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        """The longest that nobody took, though some seat began a turn with the moves to build it."""
        openings = {played.before.turns_played: played.before for _, played in reversed(self.history)}
        best = ""
        for garden in openings.values():
            for word in garden.listed:
                if len(word) > len(best) and word not in self.state.retired and lexicon.familiarity(word):
                    costs = (garden.moves_for(Plan(word, run)) for run in places_for(word))
                    if any(cost is not None and cost <= garden.moves_left for cost in costs):
                        best = word
                    yield
        return Scored(best, POINTS[len(best)]) if best else None

    def _harvest(self, seat: int, garden: Garden) -> tuple[Garden, list[Event]]:
        garden, crop = reap(garden)
        shortest = self.terms.handicaps[seat].shortest
        taken = [Harvested(word, POINTS[len(word)], run) for word, run in crop if len(word) >= shortest]
        self.award(seat, taken)
        return garden, [*taken, *(Withered(word) for word, _ in crop if len(word) < shortest)]

    def _pass_on(self, seat: int, garden: Garden) -> Garden:
        saved, following = [*garden.saved], (seat + 1) % len(self.seats)
        is_last = garden.turns_played // len(self.seats) + 1 == self.turns_each
        saved[seat] = 0 if is_last else min(garden.moves_left, MOST_SAVED)
        moves, saved[following] = MOVES + saved[following], 0
        return sow(
            replace(garden, turns_played=garden.turns_played + 1, moves_left=moves, saved=tuple(saved))
        )
