"""A player for the cube games."""

from game.core.jobs import Job, ask_each
from game.modes.cubes.board import Path
from game.modes.cubes.rules import CubeRules, State
from lexicon import Lexicon
from lexicon.base import COMMON


def next_chain(rules: CubeRules, state: State, lexicon: Lexicon) -> Job[Path | None]:
    """The longest word not yet played that is well known, or failing that, common."""
    words = yield from rules.words(state, lexicon)
    words -= {word.text for word in state.found + state.awaited}
    familiarity = yield from ask_each(lexicon.familiarity, sorted(words))
    best = max(
        (word for word in familiarity if familiarity[word] >= COMMON),
        key=lambda word: (familiarity[word] > COMMON, len(word)),
        default=None,
    )
    return None if best is None else rules.path_of(state, best)
