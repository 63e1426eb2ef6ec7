"""The most that one line could pay for each move, with common words. A move changes only four lines."""

from functools import lru_cache
from typing import NamedTuple

from game.core.jobs import Job
from game.core.words.lines import every_line
from game.core.words.patterns import index_for
from game.core.words.word_table import WordTable
from game.modes.swap.board import SIZE, values_in
from lexicon import Language, Lexicon


class Ceilings(NamedTuple):
    """The points of the best word through a position."""

    taking: list[dict[str, int]]  # by position, and then by the letter that is put there
    swapping: dict[tuple[int, int], int]  # through the first position, if its tile and the second's swap

    def of_swap(self, one: int, other: int) -> int:
        return self.swapping.get((one, other), 0) + self.swapping.get((other, one), 0)


def ceilings_on(letters: str, free: list[int], lexicon: Lexicon) -> Job[list[Ceilings]]:
    """Of the rows, and then of the columns."""
    index = index_for(lexicon)
    yield from index.fill()
    before, now, cells = _last_board(lexicon, lexicon.revision), [], set(free)
    for line in every_line(SIZE):
        key = line.read(letters), tuple(at for at, cell in enumerate(line.cells) if cell in cells)
        now.append((key, before.get(key) or (yield from _ceilings_of(*key, index.common, lexicon.language))))
    before.clear()
    before.update(now)
    return [ceilings for _, ceilings in now]


@lru_cache(maxsize=1)
def _last_board(lexicon: Lexicon, revision: int) -> dict[tuple[str, tuple[int, ...]], Ceilings]:
    """The ceilings of its lines, by their letters and their free positions."""
    return {}


def _ceilings_of(
    line: str, free: tuple[int, ...], tables: list[WordTable], language: Language
) -> Job[Ceilings]:
    """For the free positions. Each stretch of the line is tried against every word of its length at once."""
    values = values_in(language)
    taking: list[dict[str, int]] = [dict.fromkeys(values, 0) if at in free else {} for at in range(SIZE)]
    swapping: dict[tuple[int, int], int] = {}

    def offer(one: int, other: int, points: int) -> None:
        swapping[one, other] = max(swapping.get((one, other), 0), points)

    for table in tables:
        for start in range(SIZE - table.length + 1):
            end = start + table.length
            having = dict(enumerate(table.having, start))
            fits = {at: having[at][line[at]] for at in having}
            after = {end - 1: -1}  # the words that fit all that comes after a position
            for at in range(end - 1, start, -1):
                after[at - 1] = after[at] & fits[at]
            points, before = sum(map(values.__getitem__, line[start:end])), table.allowed
            for at in range(start, end):
                if at in free:
                    if words := before & after[at]:
                        rest, best = points - values[line[at]], taking[at]
                        for letter in [letter for letter, bits in having[at].items() if bits & words]:
                            best[letter] = max(best[letter], rest + values[letter])
                        for other in free:
                            if other not in having and words & having[at][line[other]]:
                                offer(at, other, rest + values[line[other]])
                    between = before
                    for other in range(at + 1, end):
                        words = other in free and between & after[other]
                        if words and words & having[at][line[other]] & having[other][line[at]]:
                            offer(at, other, points)
                            offer(other, at, points)
                        if not (between := between & fits[other]):
                            break
                if not (before := before & fits[at]):
                    break
        yield
    return Ceilings(taking, swapping)
