"""One game, from its deal to its last move."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from game.core.game import Game
from game.core.ghost import Ghost
from game.core.medals import Medal, Medals
from game.core.options import Options
from game.core.practice import Practice
from game.core.rules import TICKS_PER_SECOND, Rules, State, language_in
from game.i18n import tr
from lexicon import Language


class Slot(StrEnum):
    """There is one ordinary game at a time. Dailies and chosen deals are kept beside it."""

    ORDINARY = "ordinary"
    CHOSEN = "chosen"
    DAILY = "daily"


class TimedMove(NamedTuple):
    tick: int
    move: Any


@dataclass
class Session(Generic[State]):
    game: Game
    options: Options
    number: int | None  # None when the letters were chosen by hand
    slot: Slot
    player: str
    opening: State
    state: State
    practice: Practice | None = None
    day: date | None = None  # of a daily
    to_beat: int | None = None
    medals: Medals | None = None  # until the rivals have played the deal
    turn: int = 0  # moves made so far; the moves themselves are read from the database on demand
    ticks: int = 0
    id: int = 0
    ghost: Ghost | None = None  # the game that this one races

    @property
    def rules(self) -> Rules[State, Any, Any]:
        return self.game.rules

    @property
    def language(self) -> Language:
        return language_in(self.opening)

    @property
    def score(self) -> int:
        return self.rules.score(self.state)

    @property
    def is_over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def seconds_played(self) -> int:
        return self.ticks // TICKS_PER_SECOND

    @property
    def seconds_left(self) -> int | None:
        """As a clock shows it, or None in a game without one."""
        allowed = self.rules.seconds(self.state)
        return None if allowed is None else max(allowed - self.seconds_played, 0)

    @property
    def is_timed(self) -> bool:
        return self.seconds_left is not None or self.rules.ranks_by_time(self.options)

    @property
    def progress(self) -> int:
        """How far it has come, for a ghost to keep step: in seconds if time counts, and else in moves."""
        return self.seconds_played if self.is_timed else self.game.packer.pace(self.state, self.turn)

    @property
    def ranked_value(self) -> int | None:
        return self.rules.ranked_value(self.state, self.seconds_played)

    @property
    def is_settled(self) -> bool:
        """Its result can no longer change, though some games go on after they are ranked."""
        return self.is_over or self.ranked_value is not None

    @property
    def result(self) -> int:
        """What it has to show in a challenge. In a game ranked by time that is 0 unless it was won."""
        return self.ranked_value or (0 if self.rules.ranks_by_time(self.options) else self.score)

    @property
    def medal(self) -> Medal:
        return self.medals.won_by(self.result) if self.medals else Medal.NONE

    @property
    def is_at_stake(self) -> bool:
        """It is on its way to being ranked, so help would make it practice."""
        return not self.practice and self.ranked_value is None

    @property
    def board_name(self) -> str:
        if not self.number:
            return tr("Your own letters")
        number = str(self.number)
        return tr("Daily board {number}", number=number) if self.day else tr("Board {number}", number=number)

    def rewound(self) -> "Session[State]":
        """A copy, as it was dealt."""
        return replace(self, state=self.opening, turn=0, ticks=0)

    def replay(self, moves: Iterable[TimedMove]) -> Iterator[State]:
        """The opening state, and the state after each move."""
        state = self.opening
        yield state
        for _, move in moves:
            state, _events = self.rules.apply(state, move)
            yield state
