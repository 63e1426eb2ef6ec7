"""A player for the cube games."""

from game.core.jobs import Job
from game.modes.cubes.board import Path
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon


def next_chain(rules: CubeRules, state: State, lexicon: Lexicon) -> Job[Path | None]:
    """The longest common word not yet played."""
    words = yield from rules.words(state, lexicon)
    words -= {word.text for word in state.found + state.awaited}
    best = max(sorted(filter(lexicon.is_common, words)), key=len, default=None)
    return None if best is None else rules.path_of(state, best)
