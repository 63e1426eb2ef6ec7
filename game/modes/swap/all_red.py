"""A greedy way to win All Red. Playing it out is the proof that a board can be won."""

from game.core.jobs import Job
from game.modes.swap.board import Pair, State, values_in
from game.modes.swap.finder import Vocabulary, finder_for, warm_up
from game.modes.swap.scoring import candidates, prepare, unused
from lexicon import Lexicon


def greedy_move(state: State, lexicon: Lexicon) -> Job[Pair | None]:
    """Deal with the most awkward tile that stands in no word, while there is still a choice of partners."""
    yield from warm_up(lexicon)
    finder = finder_for(lexicon, Vocabulary.COMMON)
    language = lexicon.language
    values, rarest_vowel = values_in(language), min(language.vowels, key=language.bag.count)

    def makes_a_word(pair: Pair) -> Job[bool]:
        yield from prepare(state.letters, pair, finder)
        return any(unused(candidates(state.letters, pair, finder), state))

    def awkwardness(cell: int) -> int:
        letter = state.letters[cell]
        return values[letter] * 2 + (letter in language.vowels) + 2 * (letter == rarest_vowel)

    free = sorted(state.free, key=awkwardness, reverse=True)
    settled = []
    for cell in free:
        if (yield from makes_a_word((cell, cell))):
            settled.append(cell)
    loose = [cell for cell in free if cell not in settled]
    for cell in loose:
        for partner in loose + settled:
            if partner != cell and (yield from makes_a_word((cell, partner))):
                return (cell, partner)
    # Two tiles may be relying on one word, and then only a swap saves both.
    for cell in settled:
        for partner in settled:
            if partner != cell and (yield from makes_a_word((cell, partner))) and len(free) > 3:
                return (cell, partner)
    return (settled[0], settled[0]) if settled else None
