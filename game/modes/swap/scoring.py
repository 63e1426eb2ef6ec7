"""Which words a move makes, and which of them can count together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from game.core.jobs import Job
from game.core.words.letters import BLANK
from game.core.words.lines import Run, lines_through, spells
from game.modes.swap.board import SIZE, Pair, State, Word, swapped, worth
from game.modes.swap.finder import Finder
from lexicon import Lexicon


def is_new(before: str, pair: Pair, run: Run, text: str) -> bool:
    """A marked tile may serve any word that stands. A swap must have created it."""
    return pair[0] == pair[1] or not spells(run.read(before), text)


def _lines_of(pair: Pair) -> Iterable[Run]:
    return dict.fromkeys(lines_through(SIZE, pair[0]) + lines_through(SIZE, pair[1]))


def prepare(before: str, pair: Pair, finder: Finder) -> Job[None]:
    """The step before a search judges a move. It is several if there are blanks to read."""
    after = swapped(before, pair)
    for line in _lines_of(pair):
        if BLANK in (letters := line.read(after)):
            yield from finder.search(letters)
    yield


def candidates(before: str, pair: Pair, finder: Finder) -> Iterator[Word]:
    """Every word through a tile that the move turns red."""
    after = swapped(before, pair)
    for line in _lines_of(pair):
        positions = [line.cells.index(cell) for cell in pair if cell in line.cells]
        for offset, text in finder.in_line(line.read(after)):
            if offset <= positions[0] < offset + len(text) or offset <= positions[-1] < offset + len(text):
                run = line.part(offset, len(text))
                if is_new(before, pair, run, text):
                    yield Word(run, text, worth(run.read(after), finder.language))


def clash(one: Word, other: Word, after: str, pair: Pair) -> bool:
    """A newly red tile lies in one word across and one down, and a blank is one letter for the turn."""
    letters = dict(zip(one.run.cells, one.text, strict=True))
    return any(
        (cell in pair and one.run.step == other.run.step)
        or (after[cell] == BLANK and letters[cell] != letter)
        for cell, letter in zip(other.run.cells, other.text, strict=True)
        if cell in letters
    )


def unused(words: Iterable[Word], state: State) -> Iterator[Word]:
    texts = {word.text for word in state.used}  # comparing whole words is slow, and blanks make hundreds
    return (word for word in words if word.text not in texts or word not in state.used)


def best_words(state: State, pair: Pair, finder: Finder, lexicon: Lexicon) -> tuple[Word, ...]:
    """The words that together score most. In All Red a move needs one, and more would use words up."""
    words = candidates(state.letters, pair, finder)
    if state.is_all_red:
        return tuple(sorted(unused(words, state), key=lambda word: _unlikeliness(word, pair, lexicon))[:1])
    return best_set(words, state.letters, pair, lexicon)


def _unlikeliness(word: Word, pair: Pair, lexicon: Lexicon) -> tuple[int, ...]:
    """Of being the word that was meant. Fair deals rest on the order of the common ones, so it is frozen."""
    if lexicon.is_common(word.text):
        return (0, -len(word.text))
    return (1, -len(word.text), -lexicon.familiarity(word.text), pair[1] not in word.run.cells, -word.points)


def best_set(words: Iterable[Word], before: str, pair: Pair, lexicon: Lexicon) -> tuple[Word, ...]:
    """A blank is worth nothing, so points depend on runs alone: choose those, and then read their blanks."""
    after = swapped(before, pair)
    readings: dict[Run, list[Word]] = defaultdict(list)
    for word in sorted(
        words, key=lambda word: (-word.points, not lexicon.is_common(word.text), -len(word.text))
    ):
        readings[word.run].append(word)

    def choices(step: int) -> list[tuple[Run, ...]]:
        """In one direction: no run, one run, or one for each of the two tiles."""
        runs = [run for run in readings if run.step == step]
        first, second = ([run for run in runs if other not in run.cells] for other in pair)
        return [*product(first, second), *((run,) for run in runs), ()]

    def read(runs: tuple[Run, ...], blanks: dict[int, str]) -> tuple[Word, ...] | None:
        if not runs:
            return ()
        places = [(index, cell) for index, cell in enumerate(runs[0].cells) if after[cell] == BLANK]
        for word in readings[runs[0]]:
            if all(blanks.get(cell) in (None, word.text[index]) for index, cell in places):
                rest = read(runs[1:], blanks | {cell: word.text[index] for index, cell in places})
                if rest is not None:
                    return (word, *rest)
        return None

    sets = [across + down for across, down in product(choices(1), choices(SIZE))]
    sets.sort(key=lambda runs: -sum(readings[run][0].points for run in runs))
    return next(found for runs in sets if (found := read(runs, {})) is not None)


def total(words: Iterable[Word]) -> int:
    return sum(word.points for word in words)


def every_move(state: State) -> Iterator[Pair]:
    free = state.free
    yield from zip(free, free, strict=True)
    yield from combinations(free, 2)
