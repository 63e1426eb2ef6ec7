"""Growing Words: build the listed words before the sprouts fill the plot."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from game.core.letters import EMPTY
from game.core.lines import Run, WordFinder
from game.core.options import Option, Options, switch
from game.core.rng import Rng
from game.core.rules import GAME_OVER, Event, Refusal, Rules, Scored, Stop
from game.i18n import N_
from game.modes.growing.targets import everyday_words
from lexicon import Lexicon

SIZE = 12
CELLS = SIZE * SIZE
WORDS_PER_LEVEL = 25
WORD_LENGTHS = (3, 4, 5, 6, 7)
OPENING_LETTERS_PER_LENGTH = 4
SPROUTS = {"easy": 1, "normal": 2, "hard": 3}

DIFFICULTY = Option(
    "growing.difficulty",
    N_("Difficulty"),
    "normal",
    {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")},
    N_("How many letters sprout after a turn that clears no word: one, two or three."),
    is_always_named=True,
)
QUICK = switch(
    "growing.quick",
    N_("One level"),
    False,
    N_("A quick game of the first level alone, with its own top ten."),
)

NO_LETTER = Refusal(N_("There is no letter there"))
TAKEN = Refusal(N_("That cell is taken"))


@dataclass(frozen=True)
class Carry:
    origin: int
    cell: int


@dataclass(frozen=True)
class Skip:
    pass


Attempt: TypeAlias = Carry | Skip
Move: TypeAlias = Carry | Skip | Stop


@dataclass(frozen=True)
class Sprouted(Event):
    cell: int


@dataclass(frozen=True)
class Harvested(Scored):
    run: Run


@dataclass(frozen=True)
class LevelCleared(Event):
    bonus: int


@dataclass(frozen=True)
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

    @property
    def fullness(self) -> float:
        return 1 - self.plot.count(EMPTY) / CELLS

    @property
    def sprouts(self) -> int:
        return self.base_sprouts + (self.level - 1) // len(WORD_LENGTHS)


class GrowingRules(Rules[State, Attempt, Move]):
    state_type = State
    move_type = Move
    options = (DIFFICULTY, QUICK)
    takes_turns = True

    def deal(self, options: Options, number: int) -> State:
        return _next_level(State(number, SPROUTS[DIFFICULTY.of(options)], QUICK.of(options)))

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
            plot = _put(state.plot, move.cell, state.plot[move.origin])
            state = replace(state, plot=_put(plot, move.origin, EMPTY))
        state, events = _harvest(state)
        if not events:
            state, events = _sprout(state, state.sprouts)
            state, harvested = _harvest(state)
            events += harvested
        if not state.remaining:
            bonus = state.plot.count(EMPTY) * state.sprouts
            state = replace(state, score=state.score + bonus)
            state = state if state.is_quick else _next_level(state)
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


def _put(plot: str, cell: int, letter: str) -> str:
    return plot[:cell] + letter + plot[cell + 1 :]


@lru_cache(maxsize=2)
def _finder(words: tuple[str, ...]) -> WordFinder:
    return WordFinder(lambda prefix: sorted(word for word in words if word.startswith(prefix)))


def _harvest(state: State) -> tuple[State, list[Event]]:
    standing = {word: run for run, word in _finder(state.remaining).on_board(state.plot)}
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
        plot, bag = _put(plot, cell, bag[0]), bag[1:]
        events.append(Sprouted(cell))
    return replace(state, plot=plot, bag=bag, rng=rng.state), events


def _next_level(state: State) -> State:
    level, length = state.level + 1, WORD_LENGTHS[state.level % len(WORD_LENGTHS)]
    rng = Rng.for_deal(f"growing {level}", state.number)
    words = tuple(sorted(rng.shuffled(everyday_words(length))[:WORDS_PER_LEVEL]))
    state = replace(state, level=level, listed=words, remaining=words, rng=rng.state)
    while True:
        state, _ = _sprout(replace(state, plot=EMPTY * CELLS, bag=""), OPENING_LETTERS_PER_LENGTH * length)
        if not any(_finder(words).on_board(state.plot)):  # no word comes free with the deal
            return state
