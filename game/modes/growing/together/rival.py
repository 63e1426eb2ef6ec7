"""A rival on the shared plot. It takes the best word that it sees, and a careless one begins too much."""

from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.modes.growing.bot import step_towards
from game.modes.growing.plans import Plan
from game.modes.growing.rules import Attempt, Skip
from game.modes.growing.together.garden import MOVES, POINTS, Garden, places_for, sprout
from lexicon import Lexicon

WORTH_OF_A_MOVE = 12  # points
LEAST_READ = 0.15  # the share of the list that even a rival with no attention weighs


class Gardener(RivalPlayer[Garden]):
    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random, shortest: int) -> None:
        super().__init__(rival, lexicon, dice)
        self._shortest = shortest
        self._plan: Plan | None = None
        self._last_seen: Garden | None = None

    def next_move(self, state: Garden) -> Job[RivalMove | None]:
        before, self._last_seen = self._last_seen, state
        if state == before:  # its move was refused, as it made some other word by chance
            self._plan = None
            return self.taking(Skip(), effort=0)
        is_mid_turn = before is not None and before.turns_played == state.turns_played
        if is_mid_turn and self._plan and self._plan.word in state.listed:
            return self.taking(self._step(state), effort=0)
        self._plan = self._choose((yield from self._look(state)), state.moves_left)
        return self.taking(self._step(state))

    def _look(self, garden: Garden) -> Job[dict[Plan, int]]:
        """The plans that it notices, and the moves that each needs."""
        seen, grown, attention = {}, sprout(garden).plot, self.rival.attention
        for word in garden.listed:
            if len(word) < self._shortest or not self.lexicon.familiarity(word):
                continue
            is_read = self.dice.random() < LEAST_READ + (1 - LEAST_READ) * attention
            for run in places_for(word):
                in_place = sum(map(str.__eq__, word, run.read(grown)))
                # Anyone can build on one letter. Two in line are easily missed, but half a word stands out.
                chance = (0, is_read, is_read * attention, 0.5 + attention)[min(in_place, 3)]
                plan = Plan(word, run)
                is_noticed = plan == self._plan or self.dice.random() < chance
                if is_noticed and (moves := garden.moves_for(plan)) is not None:
                    seen[plan] = moves
            yield
        return seen

    def _choose(self, seen: dict[Plan, int], moves_left: int) -> Plan | None:
        """With nothing in reach, it saves a move, or gambles on a word that may be stolen."""
        reach = moves_left
        if min(seen.values(), default=0) > reach > 1 and self.dice.random() > self.rival.attention:
            reach += MOVES
        return max(
            (plan for plan in seen if seen[plan] <= reach),
            key=lambda plan: POINTS[len(plan.word)] - WORTH_OF_A_MOVE * seen[plan],
            default=None,
        )

    def _step(self, garden: Garden) -> Attempt:
        return step_towards(self._plan, garden.with_seedlings_for(self._plan)) if self._plan else Skip()
