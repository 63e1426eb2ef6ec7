"""Prolixity together: the rack that everyone shares, and the words locked on it."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.core.letters import TILES, VALUES, VOWELS
from game.core.rng import Rng
from game.modes.prolixity.rules import RACK_SIZE, State

ENDINGS = ("es", "ed", "er", "ers", "ing", "ings")


@dataclass(frozen=True)
class Pass:
    """Lock no word, so that the others need not wait for the clock."""


class Lock(NamedTuple):
    seat: int
    word: str  # empty for a pass
    tick: int


@dataclass(frozen=True)
class SharedRack(State):
    index: int = 0  # of the rack
    ends: int = 0  # the tick at which the looking ends, or the showing
    locks: tuple[Lock, ...] = ()
    is_shown: bool = False  # until then, the locked words lie face down

    def lock_of(self, seat: int) -> Lock | None:
        return next((lock for lock in self.locks if lock.seat == seat), None)

    def owner_of(self, word: str, tick: int) -> Lock | None:
        """Nobody comes first among those who lock in one tick."""
        return next((lock for lock in self.locks if lock.tick < tick and word in family_of(lock.word)), None)


def family_of(word: str) -> set[str]:
    """All that a word's owner has. It was spelt in full view, and it must not pay to wait and add an S."""
    if not word:
        return set()
    stem = word.removesuffix("e")
    return {word, f"{word}s", *(stem + ending for ending in ENDINGS)}


def deal_racks(number: int, count: int) -> list[str]:
    """Saved matches depend on it: they keep only their number and their moves."""
    rng, racks = Rng.for_deal("prolixity together", number), list[str]()
    while len(racks) < count:
        rack = "".join(rng.choice(TILES) for _ in range(RACK_SIZE))
        if _is_promising(rack):
            racks.append(rack)
    return racks


def _is_promising(rack: str) -> bool:
    """Varied vowels, easy consonants to join them, and a few dear tiles to reach for."""
    vowels = [letter for letter in rack if letter in VOWELS]
    values = Counter(VALUES[letter] for letter in rack)
    return (
        len(set(rack)) >= RACK_SIZE - 1
        and 3 <= len(set(vowels)) <= len(vowels) <= 4
        and "e" in rack
        and ("q" not in rack or "u" in rack)
        and len(set(rack) & set("lnrst")) >= 3
        and values[5] >= 2
        and values[10] <= 1
    )
