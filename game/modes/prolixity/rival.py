"""A rival at the rack, alone and among others."""

from random import Random
from typing import Any

from game.core.jobs import Job, ask_each, sift
from game.core.parts.rivals import Rival, RivalMove, RivalPlayer
from game.modes.prolixity.locks import Pass, SharedRack
from game.modes.prolixity.rules import Redraw, Spell, State, may_redraw, points_for, slots_for
from game.modes.prolixity.solver import words_by_opening
from lexicon import Lexicon

LOOKS = 6  # it gives up on a rack after so many
POOR = 0.55  # a word worth less than this share of its average is a sign of a clogged rack
LAST_WORDS = 5  # too few to earn back the price of a redraw
FIRST_LOOK, SECOND_THOUGHT = 2.5, 0.3  # efforts, at a shared rack
FEWEST_CHOICES = 3


def _chance_of_noticing(player: RivalPlayer[Any], word: str) -> float:
    """With no clock to hurry it, a sharp rival misses no easy word. The powers are tuned."""
    return float(6.5 * player.rival.attention**2.65 * player.ease(word) ** 1.3)


class RackRival(RivalPlayer[State]):
    def next_move(self, state: State) -> Job[RivalMove | None]:
        """It plays the best of the words that it happens to notice."""
        looks, noticed = yield from self.notice(state.rack)
        best = max(noticed, key=lambda word: points_for(word, self.lexicon.language), default="")
        if (looks > LOOKS or self._would_rather_redraw(best, state)) and may_redraw(state, self.lexicon):
            return self.taking(Redraw(), min(looks, LOOKS))
        return self._spelling(best, state, looks)

    def notice(self, rack: str) -> Job[tuple[int, list[str]]]:
        """How many looks it takes to see any word, and those that it then sees."""
        words: list[str] = []
        chances: dict[str, float] = {}
        for some in words_by_opening(rack, self.lexicon):
            words += some
            for word in (yield from sift(self.knows, some)):
                chances[word] = _chance_of_noticing(self, word)
            yield
        for looks in range(1, LOOKS + 1):
            if noticed := [word for word, chance in chances.items() if self.dice.random() < chance]:
                return looks, noticed
        # With no way out, it tries tiles until the rack's most familiar word turns up.
        familiarity = yield from ask_each(self.lexicon.familiarity, words)
        return 2 * LOOKS, [max(words, key=familiarity.__getitem__)] if words else []

    def _would_rather_redraw(self, word: str, state: State) -> bool:
        is_poor = points_for(word, self.lexicon.language) * state.words < POOR * state.total
        has_time = state.words < state.ranked_after - LAST_WORDS
        return is_poor and has_time and self.dice.random() < self.rival.attention

    def _spelling(self, word: str, state: State, looks: int) -> RivalMove:
        return self.taking(Spell(slots_for(word, state.rack)), looks + len(word) / 4)


class LockingRival(RivalPlayer[SharedRack]):
    """It locks the best word that it notices. If that is refused, it soon tries the next best."""

    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random, shortest: int) -> None:
        super().__init__(rival, lexicon, dice)
        self._shortest = shortest
        self._rack = ""
        self._untried: list[str] = []  # the likeliest last

    def next_move(self, state: SharedRack) -> Job[RivalMove | None]:
        is_new = state.rack != self._rack
        if is_new:
            self._untried = yield from self._look_over(state.rack)
            self._rack = state.rack
        else:
            taken = {word for lock in state.locks for word in state.owned_by(lock)}
            self._untried = [word for word in self._untried if word not in taken]
        if not self._untried:
            return self.taking(Pass(), SECOND_THOUGHT)
        word = self._untried.pop()
        effort = FIRST_LOOK + len(word) / 4 if is_new else SECOND_THOUGHT
        return self.taking(Spell(slots_for(word, state.rack)), effort)

    def _look_over(self, rack: str) -> Job[list[str]]:
        """It chooses among all that one look turns up, and looks on until it has a few."""
        looks: dict[str, float] = {}  # how many it takes to notice each word
        for some in words_by_opening(rack, self.lexicon):
            for word in (yield from sift(self.knows, some)):
                if len(word) >= self._shortest:
                    looks[word] = self.dice.expovariate(_chance_of_noticing(self, word))
            yield
        words = sorted(looks, key=looks.__getitem__)
        noticed = max(sum(needed < 1 for needed in looks.values()), FEWEST_CHOICES)
        return words[noticed:][::-1] + sorted(
            words[:noticed], key=lambda word: points_for(word, self.lexicon.language)
        )
