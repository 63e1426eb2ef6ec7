"""A player for Prolixity."""

from game.core.jobs import Job, ask_each, first
from game.modes.prolixity.rules import Attempt, Redraw, Spell, State, points_for, slots_for
from game.modes.prolixity.solver import find_words
from lexicon import Lexicon


def best_first(rack: str, lexicon: Lexicon) -> Job[list[str]]:
    words = yield from find_words(rack, lexicon)
    points = yield from ask_each(lambda word: points_for(word, lexicon.language), words)
    return sorted(words, key=points.__getitem__, reverse=True)


def best_common_word(rack: str, lexicon: Lexicon) -> Job[str | None]:
    return (yield from first(lexicon.is_common, (yield from best_first(rack, lexicon))))


def next_attempt(state: State, lexicon: Lexicon) -> Job[Attempt | None]:
    word = yield from best_common_word(state.rack, lexicon)
    return Spell(slots_for(word, state.rack)) if word else Redraw()
