"""What a game must provide. Rules are pure: no clock, no files, no screen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import field
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.jobs import Job
from game.core.options import Option, Options
from game.core.practice import Practice
from game.frozen import frozen
from game.i18n import N_, tr, tr_n
from lexicon import Lexicon
from lexicon.language import Language, language

State = TypeVar("State")
Attempt = TypeVar("Attempt")
Move = TypeVar("Move")

TICKS_PER_SECOND = 60
BOARD_NUMBERS = range(1, 1_000_000_000)


@frozen
class Refusal:
    reason: str  # marked with N_, and so the same in every language
    is_about_the_list: bool = False  # so the player may want to add the word
    fields: Mapping[str, object] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return tr(self.reason, **self.fields)


TOO_SHORT = Refusal(N_("Too short"))
NOT_A_WORD = Refusal(N_("Not in the word list"), is_about_the_list=True)
GAME_OVER = Refusal(N_("The game is over"))


@frozen
class Stop:
    """The move that ends play, when the clock runs out or the player says so. Every game takes it."""


class Event:
    """Something that a move brought about. Events drive sound, animation and the record of words."""


@frozen
class Scored(Event):
    word: str
    points: int


class Played(NamedTuple):
    """One move, and what came of it."""

    before: Any
    move: Any
    after: Any
    events: list[Event]

    @property
    def scored(self) -> list[Scored]:
        return [event for event in self.events if isinstance(event, Scored)]

    @property
    def words(self) -> list[str]:
        return [each.word for each in self.scored]


def points_in_words(points: int) -> str:
    return tr_n("{count} point", "{count} points", points)


def language_in(state: Any) -> Language:
    return language(state.language)


class LettersError(ValueError):
    """Letters given by hand do not make a deal. The message says what would."""


class Rules(ABC, Generic[State, Attempt, Move]):
    """States and moves are frozen dataclasses. They are saved by class and field name.

    A state has the code of its `language`. Any lexicon that comes with it is of that language.
    """

    state_type: Any
    move_type: Any
    options: tuple[Option[Any], ...] = ()  # fixed for a game; each set of them has its own top ten
    takes_turns = False  # otherwise several seats all play at once

    @abstractmethod
    def deal(self, options: Options, number: int) -> State:
        """Frozen once released: a board number keeps its deal for ever."""

    @abstractmethod
    def judge(self, state: State, attempt: Attempt, lexicon: Lexicon) -> Move | Refusal: ...

    @abstractmethod
    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """It never sees the lexicon: the move carries the verdict, so history survives a new word list."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def score(self, state: State) -> int: ...

    @abstractmethod
    def letters(self, state: State) -> str:
        """The board or rack, row by row, with "?" for a blank and "." for an empty cell."""

    def warm_up(self, lexicon: Lexicon) -> Job[None]:
        """Whatever must be read beforehand for `judge` to be quick."""
        yield

    def fairness(self, opening: State, lexicon: Lexicon) -> Job[float]:
        """How near the deal comes to being worth playing. 1 is fair."""
        yield
        return 1

    def needs_fair_deal(self, options: Options) -> bool:
        """Whether to look for one even with the setting off."""
        return False

    def practice(self, options: Options) -> Practice | None:
        """Why games with these options are never ranked."""
        return None

    def ranks_by_time(self, options: Options) -> bool:
        """If so, the ranked value is in seconds, and less is better."""
        return False

    def score_in_words(self, state: State) -> str:
        return points_in_words(self.score(state))

    def ends_turn(self, move: Move) -> bool:
        """Whether the next seat moves after it, in a game that takes turns."""
        return True

    def targets(self, state: State) -> tuple[str, ...]:
        """The words that the player is asked to build, in a game that has them."""
        return ()

    def holds(self, letters: str, word: str) -> bool:
        """Whether the word was there to be found in a deal with those letters."""
        return False

    def seconds(self, state: State) -> int | None:
        """The time allowed, in a game against the clock."""
        return None

    def ranked_value(self, state: State, seconds_played: int) -> int | None:
        """What goes to the top ten, from the moment that it is settled."""
        return self.score(state) if self.is_over(state) else None

    def why_unranked(self, state: State) -> str:
        """For a game that has ended without a ranked value."""
        return ""

    def deal_letters(self, options: Options, letters: str) -> State:
        raise LettersError(tr("this game cannot be dealt from letters"))

    def solve(self, letters: str, lexicon: Lexicon) -> dict[str, int]:
        """Every word that the letters allow, with its points."""
        raise LettersError(tr("this game has no solver"))
