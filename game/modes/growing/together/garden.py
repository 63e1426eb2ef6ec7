"""The shared plot and its list, which are both refilled as words are taken."""

from collections import Counter
from dataclasses import replace

from game.core.rng import Rng
from game.core.rules import language_in
from game.core.words.letters import EMPTY
from game.core.words.lines import Run
from game.frozen import frozen
from game.modes.growing.plans import Plan, every_run, turns_to_build
from game.modes.growing.rules import Seedling, State, missing_letters, put
from lexicon import Language

COLUMNS, ROWS = 11, 7
MOVES = 3  # in a turn: enough for a word of four letters, as one can stay where it is
POINTS = {3: 20, 4: 40, 5: 70, 6: 100}  # by length
WORDS_PER_LENGTH = 2
USUAL_LETTERS, MOST_LETTERS = 28, 38
FEWEST_SEEDLINGS, MOST_SEEDLINGS = 2, 5
CANDIDATES = 6  # for a place on the list, which goes to the one that the plot can most nearly spell


@frozen
class Garden(State):
    """Every listed word remains, since a new one takes the place of each that goes."""

    turns_played: int = 0
    moves_left: int = MOVES
    saved: tuple[int, ...] = ()  # the moves that each seat has kept for its next turn
    retired: tuple[str, ...] = ()

    @property
    def shape(self) -> tuple[int, int]:
        return COLUMNS, ROWS

    @property
    def fullness(self) -> float:
        """This plot never overgrows, so it has no weeds to warn of it."""
        return 0

    def with_seedlings_for(self, plan: Plan) -> str:
        """The plot, as if the seedlings that fit the plan had come up."""
        plot = self.plot
        for each in self.seedlings:
            if (each.cell, each.letter) in zip(plan.run.cells, plan.word, strict=True):
                plot = put(plot, each.cell, each.letter)
        return plot

    def moves_for(self, plan: Plan) -> int | None:
        """None while a letter is missing."""
        plot = self.with_seedlings_for(plan)
        return None if missing_letters(plan.word, plot) else turns_to_build(plan.word, plan.run.read(plot))


def places_for(word: str) -> tuple[Run, ...]:
    return every_run(len(word), COLUMNS, ROWS)


def place_of(word: str, plot: str) -> Run | None:
    return next((run for run in places_for(word) if run.read(plot) == word), None)


def deal_garden(number: int, seats: int, language: Language) -> Garden:
    rng = Rng.for_deal("growing together", number)
    garden = Garden(
        number, 0, is_brisk=True, plot=EMPTY * COLUMNS * ROWS, saved=(0,) * seats, language=language.code
    )
    for length in [*POINTS] * WORDS_PER_LENGTH:
        garden = replace(garden, listed=(*garden.listed, _new_word(garden, length, rng)))
    letters = "".join(garden.listed)
    while True:
        plot = "".join(
            rng.shuffled("".join(rng.shuffled(letters)[:USUAL_LETTERS]).ljust(len(garden.plot), EMPTY))
        )
        if not any(place_of(word, plot) for word in garden.listed):
            return sow(replace(garden, plot=plot, remaining=garden.listed, rng=rng.state))


def reap(garden: Garden) -> tuple[Garden, list[Plan]]:
    """The listed words that stand on the plot leave it, and new ones of their lengths are listed."""
    crop = [Plan(word, run) for word in garden.listed if (run := place_of(word, garden.plot))]
    cleared, rng = {cell for each in crop for cell in each.run.cells}, Rng(garden.rng)
    plot = "".join(EMPTY if cell in cleared else letter for cell, letter in enumerate(garden.plot))
    garden = replace(garden, plot=plot)
    for word, _ in crop:
        new = _new_word(garden, len(word), rng)
        listed = tuple(new if each == word else each for each in garden.listed)
        garden = replace(garden, listed=listed, remaining=listed, retired=(*garden.retired, word))
    return replace(garden, rng=rng.state), crop


def sow(garden: Garden) -> Garden:
    """The next turn's seedlings. Letters that the list lacks come first."""
    rng = Rng(garden.rng)
    room = [cell for cell, letter in enumerate(garden.plot) if letter == EMPTY]
    letters = len(garden.plot) - len(room)
    count = min(max(USUAL_LETTERS + 2 - letters, FEWEST_SEEDLINGS), MOST_SEEDLINGS, MOST_LETTERS - letters)
    lacking: Counter[str] = Counter()
    for word in rng.shuffled(garden.listed):
        lacking |= Counter(word) - Counter(garden.plot)
    bag = [*lacking.elements(), *rng.shuffled("".join(garden.listed))]
    seedlings = tuple(map(Seedling, rng.shuffled(room)[:count], bag))
    return replace(garden, seedlings=seedlings, rng=rng.state)


def sprout(garden: Garden) -> Garden:
    plot = garden.plot
    for each in garden.seedlings:
        plot = put(plot, each.cell, each.letter)
    return replace(garden, plot=plot, seedlings=())


def _new_word(garden: Garden, length: int, rng: Rng) -> str:
    """None lies inside another, or building the longer would reap the shorter on the way."""
    candidates: list[str] = []
    while len(candidates) < CANDIDATES:
        word = rng.choice(language_in(garden).targets(length))
        is_nested = any(word in other or other in word for other in garden.listed)
        if not is_nested and word not in garden.retired and not place_of(word, garden.plot):
            candidates.append(word)
    return min(candidates, key=lambda word: missing_letters(word, garden.plot))
