"""Searches over all 4,950 swaps and 100 marks, a little at a time."""

from game.core.jobs import Job
from game.core.letters import BLANK
from game.core.lines import lines_through
from game.modes.swap.board import BLANKS, SIZE, Pair, State, Word, swapped, worth
from game.modes.swap.scoring import Finder, Vocabulary, best_words, candidates, every_move, finder_for, total
from lexicon import Lexicon


def can_move(state: State, lexicon: Lexicon) -> Job[bool]:
    """Whether any move makes a word that the game would find."""
    finder = finder_for(lexicon, Vocabulary.UNHIDDEN)
    for pair in every_move(state):
        if best_words(state, pair, finder, lexicon):
            return True
        yield
    return False


def best_move(state: State, lexicon: Lexicon) -> Job[tuple[Pair, int] | None]:
    """The move that scores most with common words, and its points.

    Judging every move would take a second. Instead each gets a ceiling from a table of what every
    letter could make in every cell, and moves are judged from the highest ceiling down.
    """
    finder, letters, free = finder_for(lexicon, Vocabulary.COMMON), state.letters, state.free
    across: dict[tuple[int, str], int] = {}
    down: dict[tuple[int, str], int] = {}
    for letter in sorted({letters[cell] for cell in free}):
        for cell in free:
            for table, line in zip((across, down), lines_through(SIZE, cell), strict=True):
                position, text = line.cells.index(cell), line.read(letters)
                table[cell, letter] = _best_through(
                    text[:position] + letter + text[position + 1 :], position, finder
                )
            yield

    ceilings: list[tuple[int, Pair]] = []
    for one, other in every_move(state):
        here, there = (one, letters[other]), (other, letters[one])
        if one == other:
            ceiling = across[here] + down[here]
        elif one // SIZE == other // SIZE:
            ceiling = down[here] + down[there] + _best_along(letters, one, other, 0, finder)
        elif one % SIZE == other % SIZE:
            ceiling = across[here] + across[there] + _best_along(letters, one, other, 1, finder)
        else:
            ceiling = across[here] + down[here] + across[there] + down[there]
        ceilings.append((ceiling, (one, other)))
        yield

    best: tuple[Pair, int] | None = None
    for ceiling, pair in sorted(ceilings, key=lambda each: -each[0]):
        if ceiling <= (best[1] if best else 0):
            break
        points = total(best_words(state, pair, finder, lexicon))
        if points > (best[1] if best else 0):
            best = (pair, points)
        yield
    return best


def best_word(state: State, lexicon: Lexicon) -> Job[Word | None]:
    """The common word worth most that one move would make, and that has not been used."""
    finder, letters, free = finder_for(lexicon, Vocabulary.COMMON), state.letters, state.free
    used = {word.text for word in state.used}
    holding = {letters[cell]: cell for cell in free if letters[cell] != BLANK}
    best: Word | None = None
    for cell in free:
        for other in (cell, *holding.values()):
            for word in candidates(letters, (cell, other), finder):
                if word.text not in used and word.points > (best.points if best else 0):
                    best = word
            yield
    return best


def _best_through(line: str, position: int, finder: Finder) -> int:
    if line.count(BLANK) > BLANKS:  # a blank was tried in the line that it is already in, and three are slow
        return 0
    best = 0
    for start, word in finder.in_line(line):
        if start <= position < start + len(word):
            best = max(best, worth(line[start : start + len(word)], finder.language))
    return best


def _best_along(letters: str, one: int, other: int, is_down: int, finder: Finder) -> int:
    """For two tiles that swap within one line."""
    line = lines_through(SIZE, one)[is_down]
    first, second, text = line.cells.index(one), line.cells.index(other), line.read(letters)
    text = swapped(text, (first, second))
    return _best_through(text, first, finder) + _best_through(text, second, finder)
