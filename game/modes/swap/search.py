"""Searches over all 4,950 swaps and 100 marks, a little at a time."""

from heapq import heappop, heappush

from game.core.jobs import Job
from game.core.words.letters import BLANK
from game.modes.swap.board import SIZE, Pair, State, Word
from game.modes.swap.ceilings import ceilings_on
from game.modes.swap.finder import Vocabulary, finder_for, warm_up
from game.modes.swap.scoring import best_words, candidates, every_move, prepare, total
from lexicon import Lexicon


def can_move(state: State, lexicon: Lexicon) -> Job[bool]:
    """Whether any move makes a word that the game would find."""
    yield from warm_up(lexicon)
    finder = finder_for(lexicon, Vocabulary.UNHIDDEN)
    for pair in every_move(state):
        yield from prepare(state.letters, pair, finder)
        if best_words(state, pair, finder, lexicon):
            return True
    return False


def best_move(state: State, lexicon: Lexicon) -> Job[tuple[Pair, int] | None]:
    """The move that scores most with common words, and its points.

    Judging every move would take a second. Instead each gets a ceiling from a table of what every
    letter could make in every cell, and moves are judged from the highest ceiling down.
    """
    finder = finder_for(lexicon, Vocabulary.COMMON)
    best: tuple[Pair, int] | None = None
    heap = yield from _moves_by_ceiling(state, lexicon)
    while heap:
        ceiling, _, one, other = heappop(heap)
        if -ceiling <= (best[1] if best else 0):
            break
        pair = (one, other)
        yield from prepare(state.letters, pair, finder)
        points = total(best_words(state, pair, finder, lexicon))
        if points > (best[1] if best else 0):
            best = (pair, points)
        yield
    return best


def _moves_by_ceiling(state: State, lexicon: Lexicon) -> Job[list[tuple[int, bool, int, int]]]:
    """A heap of each move's ceiling (negated), whether it is a swap, and its two cells."""
    letters, free = state.letters, state.free
    ceilings = yield from ceilings_on(letters, free, lexicon)
    rows, columns = ceilings[:SIZE], ceilings[SIZE:]
    across = {cell: rows[cell // SIZE].taking[cell % SIZE] for cell in free}
    down = {cell: columns[cell % SIZE].taking[cell // SIZE] for cell in free}
    both = {}
    for cell in free:
        both[cell] = {letter: points + down[cell][letter] for letter, points in across[cell].items()}
        yield
    heap: list[tuple[int, bool, int, int]] = []
    for index, one in enumerate(free):
        (row, column), letter, here = divmod(one, SIZE), letters[one], both[one]
        heappush(heap, (-here[letter], False, one, one))
        for other in free[index + 1 :]:
            if other // SIZE == row:
                ceiling = down[one][letters[other]] + down[other][letter]
                ceiling += rows[row].of_swap(column, other % SIZE)
            elif other % SIZE == column:
                ceiling = across[one][letters[other]] + across[other][letter]
                ceiling += columns[column].of_swap(row, other // SIZE)
            else:
                ceiling = here[letters[other]] + both[other][letter]
            if ceiling:
                heappush(heap, (-ceiling, True, one, other))
        yield
    return heap


def best_word(state: State, lexicon: Lexicon) -> Job[Word | None]:
    """The common word worth most that one move would make, and that has not been used."""
    yield from warm_up(lexicon)
    finder, letters, free = finder_for(lexicon, Vocabulary.COMMON), state.letters, state.free
    used = {word.text for word in state.used}
    holding = {letters[cell]: cell for cell in free if letters[cell] != BLANK}
    best: Word | None = None
    for cell in free:
        for other in (cell, *holding.values()):
            yield from prepare(letters, (cell, other), finder)
            for word in candidates(letters, (cell, other), finder):
                if word.text not in used and word.points > (best.points if best else 0):
                    best = word
    return best
