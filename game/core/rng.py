"""Our own random numbers (SplitMix64). Python may change `random`; a board number must keep its deal."""

import zlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng:
    """Rules keep `state` in their own state, and make a new Rng from it for each move."""

    def __init__(self, state: int) -> None:
        self.state = state

    @classmethod
    def for_deal(cls, salt: str, number: int) -> "Rng":
        """The salt keeps one number from giving related deals in two games."""
        return cls(zlib.crc32(salt.encode()) << 32 | number)

    def below(self, limit: int) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (self.state ^ self.state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
