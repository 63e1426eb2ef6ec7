"""Prolixity: spell words from a rack of ten, and keep the tiles that you do not use."""

import re
from dataclasses import replace
from typing import TypeAlias

from game.core.jobs import Job, finish, sift
from game.core.options import LANGUAGE, Options, language_of, switch
from game.core.rng import Rng
from game.core.rules import (
    GAME_OVER,
    NOT_A_WORD,
    TOO_SHORT,
    Event,
    LettersError,
    Refusal,
    Rules,
    Scored,
    Stop,
    language_in,
)
from game.core.words.letters import EMPTY, letters_allowed, written_as_tiles
from game.frozen import frozen
from game.i18n import N_, tr
from game.modes.prolixity.solver import SHORTEST_WORD, each_word, find_words
from lexicon import Language, Lexicon
from lexicon.language import ENGLISH

RACK_SIZE = 10
FEWEST_VOWELS, MOST_VOWELS = 3, 6
RANKED_AFTER_WORDS = 25
REDRAW_PERCENT = 5
CHEAP_BELOW = 400  # under this total, redrawing until a rich rack came would pay
FAIR_WORD_COUNT, FAIR_WORD_LENGTH = 40, 6

QUICK_WORDS = 10
QUICK = switch(
    "prolixity.quick",
    N_("Ten words"),
    False,
    N_("A quick game, which ends after ten words and has its own top ten."),
)

NOT_ON_THE_RACK = Refusal(N_("Those tiles are not on the rack"))
ONE_REDRAW = Refusal(N_("Under {total} points, play a word between redraws"), fields={"total": CHEAP_BELOW})


@frozen
class Spell:
    slots: tuple[int, ...]


@frozen
class Word:
    text: str
    slots: tuple[int, ...]
    points: int


@frozen
class Redraw:
    cost: int = 0  # the judge fills it in
    is_counted: bool = False  # towards the limit, which older saves did not have


@frozen
class Arrange:
    """Swapping and shuffling are moves, so that a run continues with the rack as it was left."""

    order: tuple[int, ...]  # for each slot, the slot that its tile comes from


Attempt: TypeAlias = Spell | Redraw | Arrange
Move: TypeAlias = Word | Redraw | Arrange | Stop


@frozen
class LevelReached(Event):
    level: int


@frozen
class Drawn(Event):
    slots: tuple[int, ...]


@frozen
class State:
    rack: str
    rng: int
    is_quick: bool = False
    total: int = 0
    level: int = 1
    words: int = 0
    ranked_total: int | None = None
    stopped: bool = False
    has_redrawn: bool = False  # since the last word
    language: str = ENGLISH

    @property
    def ranked_after(self) -> int:
        return QUICK_WORDS if self.is_quick else RANKED_AFTER_WORDS


def tile_sum(word: str, language: Language) -> int:
    return sum(language.rack_values[letter] for letter in word)


def points_for(word: str, language: Language) -> int:
    return tile_sum(word, language) * len(word)


def level_start(level: int) -> int:
    return sum(100 + 150 * passed for passed in range(1, level))


def refilled(rack: str, rng: Rng, language: Language) -> str:
    """The letters drawn depend on what was kept, and never on how it was arranged."""
    while gaps := rack.count(EMPTY):
        vowels, bag = sum(letter in language.vowels for letter in rack), [*language.bag]
        if vowels + gaps <= FEWEST_VOWELS:
            bag = [tile for tile in bag if tile in language.vowels]
        elif vowels >= MOST_VOWELS:
            bag = [tile for tile in bag if tile not in language.vowels]
        rack = rack.replace(EMPTY, rng.choice(bag), 1)
    return rack


def redraw_cost(state: State, lexicon: Lexicon) -> int:
    spells_nothing = all(map(lexicon.is_hidden, each_word(state.rack, lexicon)))
    return 0 if spells_nothing else state.total * REDRAW_PERCENT // 100


def may_redraw(state: State, lexicon: Lexicon) -> bool:
    """Cheap redraws come one at a time until the run is ranked, but nobody must play a rare word."""
    is_limited = state.has_redrawn and state.total < CHEAP_BELOW and state.ranked_total is None
    return not (is_limited and any(map(lexicon.is_common, each_word(state.rack, lexicon))))


def slots_for(word: str, rack: str) -> tuple[int, ...]:
    slots = []
    for letter in word:
        slots.append(rack.index(letter))
        rack = rack.replace(letter, EMPTY, 1)
    return tuple(slots)


class ProlixityRules(Rules[State, Attempt, Move]):
    state_type = State
    move_type = Move
    options = (QUICK, LANGUAGE)

    def deal(self, options: Options, number: int) -> State:
        rng = Rng.for_deal("prolixity", number)
        # Shuffled, or the vowels that make up the numbers would always stand at the end.
        return State(
            "".join(rng.shuffled(refilled(EMPTY * RACK_SIZE, rng, language_of(options)))),
            rng.state,
            QUICK.of(options),
            language=LANGUAGE.of(options),
        )

    def deal_letters(self, options: Options, letters: str) -> State:
        rack = _parse_rack(letters, language_of(options))
        rng = Rng.for_deal(rack, 0)
        return State(
            refilled(rack.ljust(RACK_SIZE, EMPTY), rng, language_of(options)),
            rng.state,
            QUICK.of(options),
            language=LANGUAGE.of(options),
        )

    def judge(self, state: State, attempt: Attempt, lexicon: Lexicon) -> Move | Refusal:
        if self.is_over(state):
            return GAME_OVER
        match attempt:
            case Redraw():
                return (
                    Redraw(redraw_cost(state, lexicon), is_counted=True)
                    if may_redraw(state, lexicon)
                    else ONE_REDRAW
                )
            case Arrange(order):
                return attempt if sorted(order) == list(range(RACK_SIZE)) else NOT_ON_THE_RACK
            case Spell(slots):
                if len(set(slots).intersection(range(RACK_SIZE))) < len(slots):
                    return NOT_ON_THE_RACK
                word = "".join(state.rack[slot] for slot in slots)
                if len(word) < SHORTEST_WORD:
                    return TOO_SHORT
                return (
                    Word(word, slots, points_for(word, language_in(state))) if word in lexicon else NOT_A_WORD
                )

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        match move:
            case Stop():
                return replace(state, stopped=True), []
            case Arrange(order):
                return replace(state, rack="".join(state.rack[slot] for slot in order)), []
            case Redraw(cost, is_counted):
                every_slot = tuple(range(RACK_SIZE))
                state = replace(state, total=state.total - cost, has_redrawn=is_counted)
                return _drawing(state, every_slot), [Drawn(every_slot)]
            case Word(text, slots, points):
                total, level, words = state.total + points, state.level, state.words + 1
                while total >= level_start(level + 1):
                    level += 1
                events = [
                    Scored(text, points),
                    Drawn(slots),
                    *([LevelReached(level)] if level > state.level else []),
                ]
                ranked_total = total if words == state.ranked_after else state.ranked_total
                state = replace(state, total=total, level=level, words=words, ranked_total=ranked_total)
                return _drawing(replace(state, has_redrawn=False), slots), events

    def is_over(self, state: State) -> bool:
        return state.stopped or (state.is_quick and state.words == QUICK_WORDS)

    def score(self, state: State) -> int:
        return state.total

    def ranked_value(self, state: State, seconds_played: int) -> int | None:
        return state.ranked_total

    def why_unranked(self, state: State) -> str:
        return tr("Not ranked: that takes {count} words", count=state.ranked_after)

    def letters(self, state: State) -> str:
        return state.rack

    def solve(self, letters: str, lexicon: Lexicon) -> dict[str, int]:
        words = finish(find_words(_parse_rack(letters, lexicon.language), lexicon))
        return {word: points_for(word, lexicon.language) for word in words}

    def fairness(self, opening: State, lexicon: Lexicon) -> Job[float]:
        common = yield from sift(lexicon.is_common, (yield from find_words(opening.rack, lexicon)))
        longest = max(map(len, common), default=0)
        return min(len(common) / FAIR_WORD_COUNT, 1) * min(longest / FAIR_WORD_LENGTH, 1)


def _drawing(state: State, slots: tuple[int, ...]) -> State:
    rng = Rng(state.rng)
    kept = "".join(EMPTY if slot in slots else letter for slot, letter in enumerate(state.rack))
    return replace(state, rack=refilled(kept, rng, language_in(state)), rng=rng.state)


def _parse_rack(text: str, language: Language) -> str:
    rack = written_as_tiles(re.sub(r"[\s/,|-]", "", text))
    if not (language.can_spell(rack) and SHORTEST_WORD <= len(rack) <= RACK_SIZE):
        raise LettersError(
            tr(
                "a rack takes {shortest_word} to {rack_size} letters, {letters}",
                letters=letters_allowed(language),
                shortest_word=SHORTEST_WORD,
                rack_size=RACK_SIZE,
            )
        )
    return rack
