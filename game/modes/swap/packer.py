"""A move in a ghost: two of the free tiles, or a claim, which is a run and what its blanks stand for."""

from game.core.parts.packing import Digits, Packer
from game.core.rules import language_in
from game.core.words.letters import BLANK
from game.core.words.lines import SHORTEST_WORD, Run, every_line
from game.modes.swap.board import SIZE, State, Turn, Word, swapped
from game.modes.swap.rules import Attempt, Claim, Claimed, Missed, Move, Play

RUNS = [
    line.part(offset, length)
    for line in every_line(SIZE)
    for length in range(SHORTEST_WORD, SIZE + 1)
    for offset in range(SIZE + 1 - length)
]


class SwapPacker(Packer[State]):
    def carries(self, state: State, move: Move) -> bool:
        """In All Red a wrong claim costs a life, and no tiles."""
        return super().carries(state, move) and not (state.is_all_red and isinstance(move, Missed))

    def pack(self, state: State, move: Turn | Claimed | Missed, digits: Digits) -> None:
        if not state.is_played_out:
            digits.put_flag(isinstance(move, Turn))
        if not isinstance(move, Turn):
            _pack_word(state, state.letters, move.word, digits)
            return
        for cell in move.pair:
            digits.put(cell, state.free)
        if state.is_all_red:
            _pack_word(state, swapped(state.letters, move.pair), move.words[0], digits)

    def unpack(self, state: State, digits: Digits) -> Attempt:
        if state.is_played_out or not digits.take_flag():
            return Claim(*_unpack_word(state, state.letters, digits))
        pair = (digits.take(state.free), digits.take(state.free))
        if state.is_all_red:
            return Play(pair, *_unpack_word(state, swapped(state.letters, pair), digits))
        return Play(pair)

    def pace(self, state: State, moves_made: int) -> int:
        """In half moves, so that a ghost's claims wait for the player's first."""
        is_unclaimed = state.invites_claims and state.last is not None and not state.last.words
        return 2 * state.turns - is_unclaimed


def _blank_readings(state: State) -> str:
    return BLANK + language_in(state).alphabet


def _pack_word(state: State, letters: str, word: Word, digits: Digits) -> None:
    digits.put(word.run, RUNS)
    for tile, letter in zip(word.run.read(letters), word.text, strict=True):
        if tile == BLANK:
            digits.put(letter, _blank_readings(state))


def _unpack_word(state: State, letters: str, digits: Digits) -> tuple[Run, str]:
    run = digits.take(RUNS)
    return run, "".join(
        digits.take(_blank_readings(state)) if tile == BLANK else tile for tile in run.read(letters)
    )
