"""A rival at the rack."""

from game.core.jobs import Job
from game.core.rivals import RivalMove, RivalPlayer
from game.modes.prolixity.rules import Redraw, Spell, State, may_redraw, points_for, slots_for
from game.modes.prolixity.solver import words_by_opening

LOOKS = 6  # it gives up on a rack after so many
POOR = 0.55  # a word worth less than this share of its average is a sign of a clogged rack
LAST_WORDS = 5  # too few to earn back the price of a redraw


class RackRival(RivalPlayer[State]):
    def next_move(self, state: State) -> Job[RivalMove | None]:
        """It plays the best of the words that it happens to notice."""
        words: list[str] = []
        chances: dict[str, float] = {}
        for some in words_by_opening(state.rack, self.lexicon):
            words += some
            chances |= {word: self._chance_of_noticing(word) for word in some if self.knows(word)}
            yield
        for looks in range(1, LOOKS + 1):
            if noticed := [word for word, chance in chances.items() if self.dice.random() < chance]:
                best = max(noticed, key=points_for)
                if self._would_rather_redraw(best, state) and may_redraw(state, self.lexicon):
                    return self.taking(Redraw(), looks)
                return self._spelling(best, state, looks)
        if may_redraw(state, self.lexicon):
            return self.taking(Redraw(), LOOKS)
        # With no way out, it tries tiles until the rack's most familiar word turns up.
        return self._spelling(max(words, key=self.lexicon.familiarity), state, 2 * LOOKS)

    def _chance_of_noticing(self, word: str) -> float:
        """With no clock to hurry it, a sharp rival misses no easy word. The powers are tuned."""
        return float(6.5 * self.rival.attention**2.65 * self.ease(word) ** 1.3)

    def _would_rather_redraw(self, word: str, state: State) -> bool:
        is_poor = points_for(word) * state.words < POOR * state.total
        has_time = state.words < state.ranked_after - LAST_WORDS
        return is_poor and has_time and self.dice.random() < self.rival.attention

    def _spelling(self, word: str, state: State, looks: int) -> RivalMove:
        return self.taking(Spell(slots_for(word, state.rack)), looks + len(word) / 4)
