"""A rival at a tray of cubes."""

from random import Random

from game.core.jobs import Job
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.core.rules import TICKS_PER_SECOND
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon

PATIENCE = 8 * 60 * TICKS_PER_SECOND  # with no clock, it gives up after this long
PLENTY = 10  # with this much ease left on the board, a word takes the rival's usual time
PLURAL_EFFORT = 0.35


class CubeRival(RivalPlayer[State]):
    def __init__(
        self, rules: CubeRules, rival: Rival, lexicon: Lexicon, dice: Random, shortest: int = 0
    ) -> None:
        super().__init__(rival, lexicon, dice)
        self._rules = rules
        self._shortest = shortest  # a handicap, on top of the board's own rule
        self._known: dict[str, float] | None = None
        self._last = ""
        self._ticks = 0

    def known_words(self, state: State) -> Job[dict[str, float]]:
        """Those on the board, each with its ease."""
        known = {}
        for word in sorted((yield from self._rules.words(state, self.lexicon))):
            if len(word) >= self._shortest and self.knows(word):
                known[word] = self.ease(word)
            yield
        return known

    def next_move(self, state: State) -> Job[RivalMove | None]:
        if self._known is None:
            self._known = yield from self.known_words(state)
        played = {word.text for word in state.found + state.awaited}
        left = {word: ease for word, ease in self._known.items() if word not in played}
        if not left or (state.seconds is None and self._ticks > PATIENCE):
            return None
        plurals = [word for word in self.lexicon.language.plurals_of(self._last) if word in left]
        if plurals and self.dice.random() < 0.5 + self.rival.attention / 2:
            word, effort = plurals[0], PLURAL_EFFORT
        else:
            # The fewer and the harder the words that are left, the longer it looks.
            [word] = self.dice.choices([*left], [*left.values()])
            effort = (PLENTY / sum(left.values())) ** 0.3 * (1 + len(word) / 4)
        move = self.taking(self._rules.path_of(state, word), effort)
        self._last, self._ticks = word, self._ticks + move.ticks
        return move
