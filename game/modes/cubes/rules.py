"""The rules of the cube games. A Variant holds all that differs between them."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from game.core.jobs import Job, finish, sift
from game.core.options import LANGUAGE, Option, Options, in_language, language_of
from game.core.rng import Rng
from game.core.rules import GAME_OVER, NOT_A_WORD, TOO_SHORT, Event, Refusal, Rules, Scored, Stop
from game.frozen import frozen
from game.i18n import N_
from game.modes.cubes.board import Path, parse_faces, paths_spelling, spell, touching
from game.modes.cubes.solver import SHORTEST_WORD, find_words
from game.modes.cubes.variant import Variant
from lexicon import Lexicon
from lexicon.language import ENGLISH

NOT_ADJACENT = Refusal(N_("Not adjacent"))
CUBE_USED = Refusal(N_("That cube is already used"))
ALREADY_PLAYED = Refusal(N_("Already played"))
BEING_CHECKED = Refusal(N_("Still being checked"))
SAME_CUBE = Refusal(N_("A cube does not touch itself"))

LONGEST_WORD = 8
TOO_LONG = Refusal(N_("{count} letters at most, unless Long words is on"), fields={"count": LONGEST_WORD})
BONUS_WORDS = 5
RACE_SECONDS = 30
FAIR_WORD_COUNT = {(16, 3): 40, (16, 4): 30, (25, 3): 80, (25, 4): 60}  # by cubes and shortest word
FAIR_WORD_LENGTH = 6


@frozen
class Word:
    """A word that scores."""

    text: str
    path: tuple[int, ...]
    points: int


@frozen
class Sent:
    """A word goes to the on-line dictionary. It may still score after the clock has run out."""

    word: Word


@frozen
class Unconfirmed:
    text: str


@frozen
class BonusEarned(Event):
    length: int
    points: int


Move: TypeAlias = Word | Sent | Unconfirmed | Stop


@frozen
class State:
    faces: str
    turns: tuple[int, ...]  # quarter turns clockwise, for each cube
    seconds: int | None
    longest: int | None = None
    shortest: int = SHORTEST_WORD
    is_race: bool = False
    found: tuple[Word, ...] = ()
    awaited: tuple[Word, ...] = ()
    stopped: bool = False
    language: str = ENGLISH


class CubeRules(Rules[State, Path, Move]):
    state_type = State
    move_type = Move

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.options = tuple(
            each
            for each in (variant.minutes, variant.long_words, *variant.options, LANGUAGE)
            if isinstance(each, Option)
        )

    def deal(self, options: Options, number: int) -> State:
        rng = Rng.for_deal(self.variant.salt, number)
        dice = language_of(options).dice[
            "large" if self.variant.options.size.of(options) == 5 else self.variant.salt
        ]
        faces = "".join(rng.choice(die) for die in rng.shuffled(dice.split()))
        return self._opening(options, faces, rng)

    def deal_letters(self, options: Options, letters: str) -> State:
        faces = parse_faces(letters, language_of(options))
        return self._opening(options, faces, Rng.for_deal(faces, 0))

    def _opening(self, options: Options, faces: str, rng: Rng) -> State:
        turns = tuple(rng.below(4) if self.variant.turned else 0 for _ in faces)
        minutes, long_words = (
            each.of(options) if isinstance(each, Option) else each
            for each in (self.variant.minutes, self.variant.long_words)
        )
        clock, shortest = self.variant.options.clock.of(options), self.variant.options.shortest.of(options)
        seconds = {"standard": 60 * minutes, "race": RACE_SECONDS}.get(clock)
        return State(
            faces,
            turns,
            seconds,
            None if long_words else LONGEST_WORD,
            shortest,
            is_race=clock == "race",
            language=LANGUAGE.of(options),
        )

    def judge_chain(self, faces: str, path: Path) -> Refusal | None:
        """What is wrong with a chain as a chain, whatever it spells."""
        if not self.variant.reuse and len(set(path)) < len(path):
            return CUBE_USED
        if any(cube == before for before, cube in pairwise(path)):
            return SAME_CUBE
        if any(cube not in touching(faces)[before] for before, cube in pairwise(path)):
            return NOT_ADJACENT
        return None

    def judge(self, state: State, attempt: Path, lexicon: Lexicon) -> Word | Refusal:
        word = spell(state.faces, attempt)
        if state.stopped:
            return GAME_OVER
        if refusal := self.judge_chain(state.faces, attempt):
            return refusal
        if len(word) < state.shortest:
            return TOO_SHORT
        if state.longest and len(word) > state.longest:
            return TOO_LONG
        if any(found.text == word for found in state.found):
            return ALREADY_PLAYED
        if any(awaited.text == word for awaited in state.awaited):
            return BEING_CHECKED
        return self.word_on(state, attempt) if word in lexicon else NOT_A_WORD

    def word_on(self, state: State, path: Path) -> Word:
        text = spell(state.faces, path)
        return Word(text, path, self.variant.points_for(text))

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if isinstance(move, Stop):
            return replace(state, stopped=True), []
        if isinstance(move, Sent):
            return replace(state, awaited=(*state.awaited, move.word)), []
        state = replace(state, awaited=tuple(word for word in state.awaited if word.text != move.text))
        if isinstance(move, Unconfirmed):
            return state, []
        after = replace(state, found=(*state.found, move))
        if state.is_race and state.seconds and not state.stopped:
            after = replace(after, seconds=state.seconds + len(move.text))
        bonus = self.score(after) - self.score(state) - move.points
        return after, [
            Scored(move.text, move.points),
            *([BonusEarned(len(move.text), bonus)] if bonus else []),
        ]

    def bonuses(self, state: State) -> dict[int, int]:
        """By length of word."""
        counts = Counter(len(word.text) for word in state.found if self.variant.bonuses)
        return {length: length * count for length, count in counts.items() if count >= BONUS_WORDS}

    def is_over(self, state: State) -> bool:
        return state.stopped and not state.awaited

    def score(self, state: State) -> int:
        return sum(word.points for word in state.found) + sum(self.bonuses(state).values())

    def letters(self, state: State) -> str:
        return state.faces

    def holds(self, letters: str, word: str) -> bool:
        return any(paths_spelling(letters, word, self.variant.reuse))

    def seconds(self, state: State) -> int | None:
        return state.seconds

    def words(self, state: State, lexicon: Lexicon) -> Job[set[str]]:
        """Every word that this board accepts, hidden ones too."""
        words = yield from find_words(state.faces, lexicon, self.variant.reuse)
        return {word for word in words if state.shortest <= len(word) <= (state.longest or len(word))}

    def path_of(self, state: State, word: str) -> Path:
        return next(paths_spelling(state.faces, word, self.variant.reuse))

    def solve(self, letters: str, lexicon: Lexicon) -> dict[str, int]:
        words = finish(self.words(self.deal_letters(in_language({}, lexicon.language), letters), lexicon))
        return {word: self.variant.points_for(word) for word in words}

    def fairness(self, opening: State, lexicon: Lexicon) -> Job[float]:
        """Fair is enough common words, one of them long, and every cube in some common word."""
        common = yield from sift(lexicon.is_common, sorted((yield from self.words(opening, lexicon))))
        useful: set[int] = set()
        for word in common:
            useful.update(*paths_spelling(opening.faces, word, self.variant.reuse))
            yield
        return (
            min(len(common) / FAIR_WORD_COUNT[len(opening.faces), opening.shortest], 1)
            * min(max(map(len, common), default=0) / FAIR_WORD_LENGTH, 1)
            * (len(useful) / len(opening.faces))
        )
