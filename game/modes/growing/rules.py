"""Growing Words: build the listed words before the sprouts fill the plot."""

from dataclasses import replace
from itertools import product
from math import ceil, isqrt
from typing import TypeAlias, TypeVar

from game.core.options import LANGUAGE, Options
from game.core.rng import Rng
from game.core.rules import GAME_OVER, Event, Refusal, Rules, Scored, Stop, language_in
from game.core.words.letters import EMPTY
from game.core.words.lines import Run, every_line
from game.frozen import frozen
from game.i18n import N_
from game.modes.growing.options import BRISK, DIFFICULTY, QUICK
from lexicon import Lexicon
from lexicon.language import ENGLISH

SIZE = 12
CELLS = SIZE * SIZE
WORDS_PER_LEVEL = 25
WORD_LENGTHS = (3, 4, 5, 6, 7)
OPENING_LETTERS_PER_LENGTH = 4
SPROUTS = {"easy": 1, "normal": 2, "hard": 3}
BRISK_WORDS = 6
BRISK_OPENING = 24  # letters, at every level
BRISK_SPROUTS = {"easy": 2, "normal": 3, "hard": 4}

NO_LETTER = Refusal(N_("There is no letter there"))
TAKEN = Refusal(N_("That cell is taken"))


@frozen
class Carry:
    origin: int
    cell: int


@frozen
class Skip:
    pass


Attempt: TypeAlias = Carry | Skip
Move: TypeAlias = Carry | Skip | Stop


@frozen
class Sprouted(Event):
    cell: int


@frozen
class Harvested(Scored):
    run: Run


@frozen
class LevelCleared(Event):
    bonus: int


@frozen
class Seedling:
    """A letter that is about to sprout, in a brisk game."""

    cell: int
    letter: str


@frozen
class State:
    number: int  # each level is dealt from it, so a board has the same levels however it is played
    base_sprouts: int
    is_quick: bool = False
    level: int = 0
    listed: tuple[str, ...] = ()
    remaining: tuple[str, ...] = ()
    plot: str = EMPTY * CELLS
    bag: str = ""
    rng: int = 0
    score: int = 0
    stopped: bool = False
    is_brisk: bool = False
    seedlings: tuple[Seedling, ...] = ()
    language: str = ENGLISH

    @property
    def shape(self) -> tuple[int, int]:
        """The plot's columns and rows."""
        return SIZE, SIZE

    @property
    def last_level(self) -> int | None:
        return 1 if self.is_quick else len(WORD_LENGTHS) if self.is_brisk else None

    @property
    def is_won(self) -> bool:
        return self.is_brisk and not self.remaining

    @property
    def fullness(self) -> float:
        return 1 - self.plot.count(EMPTY) / len(self.plot)

    @property
    def turns_of_room(self) -> int:
        """Until the plot is full, if no word is cleared."""
        return ceil(self.plot.count(EMPTY) / self.sprouts)

    @property
    def sprouts(self) -> int:
        return self.base_sprouts + (self.level - 1) // len(WORD_LENGTHS)


AnyState = TypeVar("AnyState", bound=State)


class GrowingRules(Rules[State, Attempt, Move]):
    state_type = State
    move_type = Move
    options = (DIFFICULTY, QUICK, BRISK, LANGUAGE)
    takes_turns = True

    def deal(self, options: Options, number: int) -> State:
        is_brisk = BRISK.applies(options) and BRISK.of(options)
        sprouts = (BRISK_SPROUTS if is_brisk else SPROUTS)[DIFFICULTY.of(options)]
        return _next_level(
            State(number, sprouts, QUICK.of(options), is_brisk=is_brisk, language=LANGUAGE.of(options))
        )

    def judge(self, state: State, attempt: Attempt, lexicon: Lexicon) -> Move | Refusal:
        if self.is_over(state):
            return GAME_OVER
        if isinstance(attempt, Carry) and state.plot[attempt.origin] == EMPTY:
            return NO_LETTER
        if isinstance(attempt, Carry) and state.plot[attempt.cell] != EMPTY:
            return TAKEN
        return attempt

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if isinstance(move, Stop):
            return replace(state, stopped=True), []
        if isinstance(move, Carry):
            state = carry(state, move)
        state, events = _harvest(state)
        if not events:
            state, events = _grow(state)
        while state.is_brisk and state.remaining and EMPTY in state.plot and not _can_build(state):
            state, grown = _grow(state)
            events += grown
        if not state.remaining:
            bonus = state.plot.count(EMPTY) * state.sprouts
            state = replace(state, score=state.score + bonus)
            state = state if state.level == state.last_level else _next_level(state)
            events.append(LevelCleared(bonus))
        return state, events

    def is_over(self, state: State) -> bool:
        return state.stopped or EMPTY not in state.plot or not state.remaining

    def score(self, state: State) -> int:
        return state.score

    def letters(self, state: State) -> str:
        return state.plot

    def targets(self, state: State) -> tuple[str, ...]:
        return state.listed


def missing_letters(word: str, plot: str) -> int:
    return sum(max(word.count(letter) - plot.count(letter), 0) for letter in set(word))


def _can_build(state: State) -> bool:
    return any(not missing_letters(word, state.plot) for word in state.remaining)


def put(plot: str, cell: int, letter: str) -> str:
    return plot[:cell] + letter + plot[cell + 1 :]


def carry(state: AnyState, move: Carry) -> AnyState:
    """A seedling in the way changes places with the letter."""
    plot = put(put(state.plot, move.cell, state.plot[move.origin]), move.origin, EMPTY)
    seedlings = (
        replace(each, cell=move.origin) if each.cell == move.cell else each for each in state.seedlings
    )
    return replace(state, plot=plot, seedlings=tuple(seedlings))


def _standing(words: tuple[str, ...], plot: str) -> dict[str, Run]:
    """One that stands twice in the plot is taken where it is last found."""
    standing = {}
    for line in every_line(isqrt(len(plot))):
        letters = line.read(plot)
        here = sorted(word for word in words if word in letters)
        for offset, word in product(range(len(letters)), here):
            if letters.startswith(word, offset):
                standing[word] = line.part(offset, len(word))
    return standing


def _harvest(state: State) -> tuple[State, list[Event]]:
    standing = _standing(state.remaining, state.plot)
    crop = [
        Harvested(word, 10 * len(word) * state.sprouts * len(standing), run) for word, run in standing.items()
    ]
    cleared = {cell for each in crop for cell in each.run.cells}
    return replace(
        state,
        plot="".join(EMPTY if cell in cleared else letter for cell, letter in enumerate(state.plot)),
        remaining=tuple(word for word in state.remaining if word not in standing),
        score=state.score + sum(each.points for each in crop),
    ), [*crop]


def _sprout(state: State, count: int) -> tuple[State, list[Event]]:
    rng, plot, bag = Rng(state.rng), state.plot, state.bag
    events: list[Event] = []
    for _ in range(min(count, plot.count(EMPTY))):
        bag = bag or "".join(rng.shuffled("".join(state.remaining)))
        cell = (plot * 2).index(EMPTY, rng.below(CELLS)) % CELLS
        plot, bag = put(plot, cell, bag[0]), bag[1:]
        events.append(Sprouted(cell))
    return replace(state, plot=plot, bag=bag, rng=rng.state), events


def _sow(state: State) -> State:
    """Settle the next sprouts now, so that they can be shown."""
    grown, _ = _sprout(state, state.sprouts)
    seedlings = (
        Seedling(cell, letter) for cell, letter in enumerate(grown.plot) if letter != state.plot[cell]
    )
    return replace(grown, plot=state.plot, seedlings=tuple(seedlings))


def _grow(state: State) -> tuple[State, list[Event]]:
    """One turn's sprouts, and any word that they complete."""
    events: list[Event] = []
    if state.is_brisk:
        plot = state.plot
        for seedling in state.seedlings:
            plot = put(plot, seedling.cell, seedling.letter)
            events.append(Sprouted(seedling.cell))
        state = replace(state, plot=plot, seedlings=())
    else:
        state, events = _sprout(state, state.sprouts)
    state, harvested = _harvest(state)
    return _sow(state) if state.is_brisk and state.remaining else state, events + harvested


def _next_level(state: State) -> State:
    level, length = state.level + 1, WORD_LENGTHS[state.level % len(WORD_LENGTHS)]
    salt, count, letters = "growing", WORDS_PER_LEVEL, OPENING_LETTERS_PER_LENGTH * length
    if state.is_brisk:
        salt, count, letters = "growing brisk", BRISK_WORDS, BRISK_OPENING
    rng = Rng.for_deal(f"{salt} {level}", state.number)
    words = tuple(sorted(rng.shuffled(language_in(state).targets(length))[:count]))
    state = replace(state, level=level, listed=words, remaining=words, rng=rng.state)
    while True:
        state, _ = _sprout(replace(state, plot=EMPTY * CELLS, bag=""), letters)
        if _standing(words, state.plot):  # no word comes free with the deal
            continue
        if not state.is_brisk:
            return state
        if _can_build(state):
            return _sow(state)
