"""A contest in play: it runs the clock, lets the rivals move, and says who may act."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from game.arcade.play.match import NOT_YOUR_TURN, Match, Unsaved
from game.arcade.play.seats import Seat
from game.core.game import Game
from game.core.jobs import Jobs
from game.core.options import in_language
from game.core.parts.contest import NOBODY, Contest
from game.core.parts.rivals import Rival, RivalMove
from game.core.rules import TICKS_PER_SECOND, Played, Refusal, State
from game.core.session import Session, Slot
from lexicon import Lexicon

ACTING_TICKS = 70  # a rival is seen to make its move for this long


class Opponent(Seat):
    """A rival among people. It keeps to its plan while the others play, unless they spoil it."""

    def __init__(self, rival: Rival, contest: Contest[Any], index: int, lexicon: Lexicon) -> None:
        super().__init__(source=None)
        self.attempt: object = None
        self.due = 0  # the tick at which it makes the attempt
        self._contest = contest
        self._player = contest.rival(index, rival, lexicon, Random(f"{rival.id} {index} {contest.number}"))
        self._jobs = Jobs()
        self._began: int | None = None

    @property
    def acted(self) -> float:
        """How much of its move it has been seen to make, from 0 to 1."""
        return 0 if self.attempt is None else max(1 - (self.due - self._contest.ticks) / ACTING_TICKS, 0)

    def think(self) -> bool:
        if self._began is None:
            self._began = self._contest.ticks
            self._jobs.start("plan", self._player.next_move(self._contest.state), self._settle_on)
        return self._jobs.step()

    def forget(self) -> None:
        self.attempt, self._began = None, None

    def _settle_on(self, plan: RivalMove | None) -> None:
        if plan and self._began is not None:
            wait = min(plan.ticks, self._contest.rival_ticks or plan.ticks)
            self.attempt, self.due = plan.attempt, max(self._began + wait, self._contest.ticks + ACTING_TICKS)


class ContestMatch(Match[State]):
    def __init__(self, game: Game, contest: Contest[State], seats: Sequence[Seat], lexicon: Lexicon) -> None:
        options = in_language(contest.options, contest.language)
        session = Session(game, options, contest.number, Slot.CHOSEN, "", contest.opening, contest.state)
        session.turn, session.ticks = len(contest.history), contest.ticks
        super().__init__(session, seats, lexicon, Unsaved())
        self.contest = contest
        self.words = dict(zip(seats, contest.words, strict=True))
        self.save: Callable[[int, Played], None] = lambda seat, played: None  # before the move is shown
        self.on_word_lost: Callable[[Seat], None] = lambda seat: None  # a rival was beaten to it

    @property
    def turn(self) -> Seat | None:
        return None if self.contest.turn is None else self.seats[self.contest.turn]

    @property
    def has_result(self) -> bool:
        return self.contest.is_over

    @property
    def is_stopped(self) -> bool:
        return self.contest.is_over

    @property
    def is_timed(self) -> bool:
        return self.contest.deadline is not None

    @property
    def seconds_left(self) -> int | None:
        deadline = self.contest.deadline
        return None if deadline is None else max(-((self.contest.ticks - deadline) // TICKS_PER_SECOND), 0)

    def may_move(self, seat: Seat) -> bool:
        return not self.is_stopped and self.contest.may_move(self.seats.index(seat))

    def attempt(self, seat: Seat, attempt: object) -> Refusal | None:
        move = self._judge(seat, attempt)
        if isinstance(move, Refusal):
            return move
        self.play(seat, move)
        return None

    def play(self, seat: Seat, move: object) -> Played:
        return self._play(self.seats.index(seat), move)

    def tick(self) -> None:
        if self.is_stopped:
            return
        self.contest.ticks = self.session.ticks = self.contest.ticks + 1
        if self._is_only_waiting_for_rivals():
            for opponent in self._opponents():
                opponent.due = min(opponent.due, self.contest.ticks + ACTING_TICKS)
        # All are chosen first, so that two who play one word in one tick are treated alike.
        due = [(each, each.attempt) for each in self._opponents() if each.acted >= 1]
        for opponent, attempt in due:
            opponent.forget()
            if self.attempt(opponent, attempt):
                self.on_word_lost(opponent)
        if self.seconds_left == 0 and not self.is_stopped:
            self.run_out_the_clock()

    def run_out_the_clock(self) -> None:
        self._play(NOBODY, self.contest.move_at_deadline())

    def think(self) -> bool:
        return any(opponent.think() for opponent in self._opponents())

    def play_out(self) -> None:
        """To its end at once, if every seat is a rival."""
        while not self.is_stopped:
            if not self.think():
                self.tick()

    def _is_only_waiting_for_rivals(self) -> bool:
        people = [seat for seat in self.seats if not isinstance(seat, Opponent)]
        return self.turn is None and bool(people) and not any(map(self.may_move, people))

    def _opponents(self) -> list[Opponent]:
        return [seat for seat in self.seats if isinstance(seat, Opponent) and self.may_move(seat)]

    def _judge(self, seat: Seat, attempt: object) -> object:
        if not self.may_move(seat):
            return NOT_YOUR_TURN
        move = self.contest.judge(self.seats.index(seat), attempt, self.lexicon)
        words = [] if isinstance(move, Refusal) else self.contest.words_in(move)
        return next(filter(None, map(self.veto, words)), move)

    def _play(self, index: int, move: object) -> Played:
        played = self.contest.play(index, move)
        self._recorder.record(self.session, played)
        self.save(index, played)
        for seat in self.seats:
            if isinstance(seat, Opponent) and not self.contest.keeps_plan(
                self.seats.index(seat), seat.attempt
            ):
                if played.words and seat.attempt is not None:
                    self.on_word_lost(seat)
                seat.forget()
        for listener in self.listeners:
            listener(self.seats[max(index, 0)], played)
        return played
