"""A game in play, and the seats at it. It owns the ticks, whose turn it is, and the ending."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Protocol

from game.arcade.play.seats import RecordedSeat, RivalSeat, Seat
from game.core.game import Game
from game.core.options import in_language
from game.core.parts.contest import Contest
from game.core.rules import TICKS_PER_SECOND, Played, Refusal, Scored, State, Stop, language_in
from game.core.session import Session, Slot, TimedMove
from game.i18n import N_
from lexicon import Lexicon, PoliteLexicon

NOT_YOUR_TURN = Refusal(N_("It is not your turn"))


class MoveSink(Protocol):
    def record(self, session: Session[Any], played: Played) -> None: ...

    def save_clock(self, session: Session[Any]) -> None: ...


class Unsaved:
    """For lessons, the demo and replays."""

    def record(self, session: Session[Any], played: Played) -> None:
        session.state, session.turn = played.after, session.turn + 1

    def save_clock(self, session: Session[Any]) -> None:
        pass


class Match(Generic[State]):
    contest: Contest[State]  # only where several seats play against each other

    def __init__(
        self, session: Session[State], seats: Sequence[Seat], lexicon: Lexicon, recorder: MoveSink
    ) -> None:
        self.session = session
        self.seats = seats
        self.lexicon = lexicon
        self.veto: Callable[[str], Refusal | None] = lambda word: None  # of a word that the rules allow
        self.listeners: list[Callable[[Seat, Played], None]] = []
        self.words: dict[Seat, list[Scored]] = {seat: [] for seat in seats}  # since the match was opened
        self.was_ranked = session.ranked_value is not None
        self._recorder = recorder
        self._turns_taken = 0

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def turn(self) -> Seat | None:
        """Whose it is, or None in a game that all play at once."""
        return self.seats[self._turns_taken % len(self.seats)] if self.session.rules.takes_turns else None

    @property
    def has_result(self) -> bool:
        """It has ended, or has reached the point where it is ranked and waits for `carry_on`."""
        return self.session.is_over or (not self.was_ranked and self.session.ranked_value is not None)

    @property
    def is_stopped(self) -> bool:
        return self.has_result or self.session.seconds_left == 0

    @property
    def is_timed(self) -> bool:
        return self.session.is_timed

    def may_move(self, seat: Seat) -> bool:
        return not self.is_stopped and self.turn in (None, seat)

    def attempt(self, seat: Seat, attempt: object) -> Refusal | None:
        if self.turn not in (None, seat):
            return NOT_YOUR_TURN
        move = self.session.rules.judge(self.state, attempt, self.lexicon)
        if isinstance(move, Refusal):
            return move
        for word in self._outcome(move).words:
            if refusal := self.veto(word):
                return refusal
        self.play(seat, move)
        return None

    def play(self, seat: Seat, move: object) -> Played:
        """A move that has been judged."""
        played = self._outcome(move)
        self._recorder.record(self.session, played)
        self.words[seat] += played.scored
        self._turns_taken += self.session.rules.ends_turn(move)
        for listener in self.listeners:
            listener(seat, played)
        return played

    def stop(self) -> None:
        self.play(self.turn or self.seats[0], Stop())

    def carry_on(self) -> None:
        self.was_ranked = True

    def tick(self) -> None:
        if self.is_stopped:
            return
        self.session.ticks += 1
        for seat in self.seats:
            self._let_play(seat)
        if self.session.seconds_left == 0 and not self.session.is_over:
            self.stop()
        elif self.session.ticks % TICKS_PER_SECOND == 0:
            self.save_clock()

    def save_clock(self) -> None:
        self._recorder.save_clock(self.session)

    def think(self) -> bool:
        """One short step of the rivals' searches. Returns whether there is more to do."""
        rivals = (seat for seat in self.seats if isinstance(seat, RivalSeat) and self.may_move(seat))
        return any(rival.think(self.session, self.lexicon) for rival in rivals)

    def _outcome(self, move: object) -> Played:
        return Played(self.state, move, *self.session.rules.apply(self.state, move))

    def _let_play(self, seat: Seat) -> None:
        ticks = self.session.ticks
        if isinstance(seat, RecordedSeat):
            while seat.moves and seat.moves[0].tick <= ticks:
                self.play(seat, seat.moves.popleft().move)
        elif isinstance(seat, RivalSeat) and seat.plays_by_itself and self.may_move(seat):
            plan = seat.take_plan(self.session)
            if plan is not None:
                self.attempt(seat, plan)


def rehearsal(game: Game, state: State, seats: Sequence[Seat]) -> Match[State]:
    """A match that nothing keeps, and in which the game finds only polite words."""
    language = language_in(state)
    session = Session(game, in_language({}, language), None, Slot.CHOSEN, "", state, state)
    return Match(session, seats, PoliteLexicon(language.lexicon), Unsaved())


def replay(session: Session[Any], moves: Iterable[TimedMove]) -> Iterator[Played]:
    """A saved game again from its deal, without waiting for the clock."""
    seat = RecordedSeat(moves)
    match = Match(session.rewound(), [seat], session.language.lexicon, Unsaved())
    while seat.moves:
        yield match.play(seat, seat.moves.popleft().move)
