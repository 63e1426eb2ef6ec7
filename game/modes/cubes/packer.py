"""A word in a ghost: its first cube, and then which neighbour comes next."""

from itertools import pairwise

from game.core.parts.packing import Digits, Packer
from game.modes.cubes.board import Path, touching
from game.modes.cubes.rules import Move, State, Word


class CubePacker(Packer[State]):
    def carries(self, state: State, move: Move) -> bool:
        return isinstance(move, Word)

    def pack(self, state: State, move: Word, digits: Digits) -> None:
        digits.put(move.path[0], range(len(state.faces)))
        for cube, following in pairwise(move.path):
            digits.put(following, _ways_on(state, cube))
        digits.put(None, _ways_on(state, move.path[-1]))

    def unpack(self, state: State, digits: Digits) -> Path:
        path = [digits.take(range(len(state.faces)))]
        while (cube := digits.take(_ways_on(state, path[-1]))) is not None:
            path.append(cube)
        return tuple(path)

    def pace(self, state: State, moves_made: int) -> int:
        return len(state.found)


def _ways_on(state: State, cube: int) -> tuple[int | None, ...]:
    """None ends the word. It comes first, so that a word also ends when the digits run out."""
    return (None, *sorted(touching(state.faces)[cube]))
