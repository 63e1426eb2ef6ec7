"""A player for Prolixity."""

from game.core.jobs import Job
from game.modes.prolixity.rules import Attempt, Redraw, Spell, State, points_for, slots_for
from game.modes.prolixity.solver import find_words
from lexicon import Lexicon


def best_common_word(rack: str, lexicon: Lexicon) -> Job[str | None]:
    words = yield from find_words(rack, lexicon)
    return next(filter(lexicon.is_common, sorted(words, key=points_for, reverse=True)), None)


def next_attempt(state: State, lexicon: Lexicon) -> Job[Attempt | None]:
    word = yield from best_common_word(state.rack, lexicon)
    return Spell(slots_for(word, state.rack)) if word else Redraw()
