"""Prolixity together: the rack that everyone shares, and the words locked on it."""

from collections import Counter
from typing import NamedTuple

from game.core.rng import Rng
from game.core.rules import language_in
from game.frozen import frozen
from game.modes.prolixity.rules import RACK_SIZE, State
from lexicon import Language


@frozen
class Pass:
    """Lock no word, so that the others need not wait for the clock."""


class Lock(NamedTuple):
    seat: int
    word: str  # empty for a pass
    tick: int


@frozen
class SharedRack(State):
    index: int = 0  # of the rack
    ends: int = 0  # the tick at which the looking ends, or the showing
    locks: tuple[Lock, ...] = ()
    is_shown: bool = False  # until then, the locked words lie face down

    def lock_of(self, seat: int) -> Lock | None:
        return next((lock for lock in self.locks if lock.seat == seat), None)

    def owner_of(self, word: str, tick: int) -> Lock | None:
        """Nobody comes first among those who lock in one tick."""
        return next((lock for lock in self.locks if lock.tick < tick and word in self.owned_by(lock)), None)

    def owned_by(self, lock: Lock) -> set[str]:
        """Its word with any ending. It was spelt in full view, and it must not pay to wait and add an S."""
        return language_in(self).family_of(lock.word) if lock.word else set()


def deal_racks(number: int, count: int, language: Language) -> list[str]:
    """Saved matches depend on it: they keep only their number and their moves."""
    rng, racks = Rng.for_deal("prolixity together", number), list[str]()
    while len(racks) < count:
        rack = "".join(rng.choice(language.bag) for _ in range(RACK_SIZE))
        if _is_promising(rack, language):
            racks.append(rack)
    return racks


def _is_promising(rack: str, language: Language) -> bool:
    """Varied vowels, easy consonants to join them, and a few dear tiles to reach for."""
    vowels = [letter for letter in rack if letter in language.vowels]
    values = Counter(language.rack_values[letter] for letter in rack)
    joiners = {letter for letter in rack if language.rack_values[letter] == 1} - {*vowels}
    return (
        len(set(rack)) >= RACK_SIZE - 1
        and 3 <= len(set(vowels)) <= len(vowels) <= 4
        and max(language.vowels, key=language.bag.count) in rack
        and ("q" not in rack or "u" in rack)
        and len(joiners) >= 3
        and values[5] >= 2
        and values[10] <= 1
    )
