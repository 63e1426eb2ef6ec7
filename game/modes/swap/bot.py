"""A player for Letter Swap."""

from game.core.jobs import Job
from game.modes.swap.all_red import greedy_move
from game.modes.swap.board import State
from game.modes.swap.rules import Attempt, Play
from game.modes.swap.search import best_move
from lexicon import Lexicon


def next_attempt(state: State, lexicon: Lexicon) -> Job[Attempt | None]:
    if state.is_all_red:
        pair = yield from greedy_move(state, lexicon)
        return Play(pair) if pair else None
    best = yield from best_move(state, lexicon)
    return Play(best[0]) if best else None
