"""A word in a ghost: its letters, each chosen from those left on the rack. No letters is a redraw."""

from dataclasses import replace

from game.core.parts.packing import Digits, Packer
from game.modes.prolixity.rules import Attempt, Move, Redraw, Spell, State, Word, slots_for


class RackPacker(Packer[State]):
    def carries(self, state: State, move: Move) -> bool:
        """The letters drawn never depend on how the rack was arranged."""
        return isinstance(move, Word | Redraw)

    def refitted(self, state: State, move: Word | Redraw) -> Word | Redraw:
        return replace(move, slots=slots_for(move.text, state.rack)) if isinstance(move, Word) else move

    def pack(self, state: State, move: Word | Redraw, digits: Digits) -> None:
        left = state.rack
        for letter in (*(move.text if isinstance(move, Word) else ""), ""):
            digits.put(letter, _choices(left))
            left = left.replace(letter, "", 1)

    def unpack(self, state: State, digits: Digits) -> Attempt:
        word, left = "", state.rack
        while letter := digits.take(_choices(left)):
            word, left = word + letter, left.replace(letter, "", 1)
        return Spell(slots_for(word, state.rack)) if word else Redraw()

    def pace(self, state: State, moves_made: int) -> int:
        return state.words


def _choices(letters: str) -> list[str]:
    """No letter ends the word."""
    return ["", *sorted(set(letters))]
