"""A move in a ghost: one of the letters on the plot and one of the empty cells, or neither for a skip."""

from game.core.parts.packing import Digits, Packer
from game.core.words.letters import EMPTY
from game.modes.growing.rules import Attempt, Carry, Skip, State


class PlotPacker(Packer[State]):
    def pack(self, state: State, move: Attempt, digits: Digits) -> None:
        digits.put(move.origin if isinstance(move, Carry) else None, _origins(state))
        if isinstance(move, Carry):
            digits.put(move.cell, _empty_cells(state))

    def unpack(self, state: State, digits: Digits) -> Attempt:
        origin = digits.take(_origins(state))
        return Skip() if origin is None else Carry(origin, digits.take(_empty_cells(state)))


def _origins(state: State) -> list[int | None]:
    return [None, *(cell for cell, letter in enumerate(state.plot) if letter != EMPTY)]


def _empty_cells(state: State) -> list[int]:
    return [cell for cell, letter in enumerate(state.plot) if letter == EMPTY]
