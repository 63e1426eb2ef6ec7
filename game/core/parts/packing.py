"""A game's moves as one large number, for a ghost that must fit in a chat message."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from game.core.rules import State, Stop

T = TypeVar("T")

_COUNT_BASE = 8
_LONGEST_COUNT = 12  # digits


class Digits:
    """A number in which each digit has its own base, so that a choice of three takes under two bits.

    Digits are taken in the order in which they were put. Whatever is taken is one of the choices given.
    """

    def __init__(self, number: int = 0) -> None:
        self.number = number
        self._place = 1

    def put(self, value: T, choices: Sequence[T]) -> None:
        self.number += choices.index(value) * self._place
        self._place *= len(choices)

    def take(self, choices: Sequence[T]) -> T:
        self.number, index = divmod(self.number, len(choices))
        return choices[index]

    def put_flag(self, flag: bool) -> None:
        self.put(flag, (False, True))

    def take_flag(self) -> bool:
        return self.take((False, True))

    def put_count(self, count: int) -> None:
        """The smaller it is, the less room it takes."""
        rest, digit = divmod(count, _COUNT_BASE)
        self.put(digit, range(_COUNT_BASE))
        self.put_flag(rest > 0)
        if rest:
            self.put_count(rest)

    def take_count(self) -> int:
        count = 0
        for place in range(_LONGEST_COUNT):
            count += self.take(range(_COUNT_BASE)) * _COUNT_BASE**place
            if not self.take_flag():
                break
        return count


class Packer(ABC, Generic[State]):
    """How one game's moves travel in a ghost. Frozen once released, as messages outlive versions."""

    def carries(self, state: State, move: Any) -> bool:
        """A move that can have no bearing on the score is left out."""
        return not isinstance(move, Stop)

    def refitted(self, state: State, move: Any) -> Any:
        """The same move, for the state that the game has reached without those left out."""
        return move

    @abstractmethod
    def pack(self, state: State, move: Any, digits: Digits) -> None: ...

    @abstractmethod
    def unpack(self, state: State, digits: Digits) -> Any:
        """The attempt that made the move. The game is not over, and the judge has yet to see it."""

    def pace(self, state: State, moves_made: int) -> int:
        """How far a game without a clock has come. A ghost keeps step with the player by this."""
        return moves_made
