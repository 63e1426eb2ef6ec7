"""How a game is played by several seats. Like the rules, a contest knows no clock, file or screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic

from game.core.jobs import Job
from game.core.options import Options, in_language
from game.core.parts.rivals import Rival, RivalPlayer
from game.core.rules import Event, Played, Refusal, Rules, Scored, State, Stop
from game.frozen import frozen
from game.i18n import N_
from lexicon import Lexicon
from lexicon.language import ENGLISH, language

NOBODY = -1  # the seat of a move that the clock makes


@frozen
class Handicap:
    shortest: int = 3  # a word of fewer letters does not count
    multiplier: int = 1

    def refusal_of(self, word: str) -> Refusal | None:
        reason = N_("Your words need {count} letters")
        return Refusal(reason, fields={"count": self.shortest}) if len(word) < self.shortest else None


@frozen
class Terms:
    handicaps: tuple[Handicap, ...]  # one for each seat
    first: int = 0  # the seat that opens, in a game of turns
    is_short: bool = False  # as a round of a cup is
    language: str = ENGLISH


class Contest(ABC, Generic[State]):
    """It is continued by playing its moves again, so nothing but `judge` may depend on the lexicon."""

    rule: ClassVar[str]  # in a few words, marked with N_
    options: ClassVar[Options] = {}  # those for which its board number should be fair
    can_strike_out: ClassVar[bool] = False  # whether it scores as well with some words left out
    rival_ticks: ClassVar[int | None] = None  # the longest that a rival may keep the others waiting

    def __init__(self, rules: Rules[State, Any, Any], number: int, terms: Terms) -> None:
        self.rules = rules
        self.number = number
        self.terms = terms
        self.language = language(terms.language)
        self.seats = range(len(terms.handicaps))
        self.move_type = rules.move_type
        self.opening = self.state = self.deal()
        self.scores = [0 for _ in self.seats]
        self.words: list[list[Scored]] = [[] for _ in self.seats]
        self.history: list[tuple[int, Played]] = []  # each move, with its seat
        self.ticks = 0  # the match keeps this up to date

    def deal(self) -> State:
        return self.rules.deal(in_language(self.options, self.language), self.number)

    @property
    def turn(self) -> int | None:
        """None in a game that all play at once."""
        return None

    @property
    def deadline(self) -> int | None:
        """The tick at which the clock makes `move_at_deadline`."""
        return None

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def progress(self) -> str:
        """How far it has got, such as "Rack 2 of 5", if the clock does not say."""
        return ""

    def move_at_deadline(self) -> object:
        return Stop()

    def may_move(self, seat: int) -> bool:
        return self.turn in (None, seat)

    def keeps_plan(self, seat: int, attempt: Any) -> bool:
        """Whether a rival's attempt outlasts the move just made. It is None if the rival has none yet."""
        return False

    def judge(self, seat: int, attempt: Any, lexicon: Lexicon) -> Any:
        """A move, or a Refusal."""
        return self.rules.judge(self.state, attempt, lexicon)

    def words_in(self, move: Any) -> list[str]:
        """Those that a judged move would score."""
        return Played(self.state, move, *self.rules.apply(self.state, move)).words

    @abstractmethod
    def apply(self, seat: int, move: Any) -> tuple[State, list[Event]]:
        """It pays the seat with `award`, and passes the turn on."""

    @abstractmethod
    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> RivalPlayer[State]:
        """One that minds its seat's handicap, and never gives up while others wait for it."""

    @abstractmethod
    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        """The best common word that nobody found."""

    def play(self, seat: int, move: object) -> Played:
        played = Played(self.state, move, *self.apply(seat, move))
        self.state = played.after
        self.history.append((seat, played))
        return played

    def award(self, seat: int, words: Sequence[Scored], bonus: int = 0) -> None:
        multiplier = self.terms.handicaps[seat].multiplier
        self.words[seat] += [Scored(each.word, each.points * multiplier) for each in words]
        self.scores[seat] += (sum(each.points for each in words) + bonus) * multiplier
