"""Letter Swap together: the seats take turns on one board, and have as many moves each."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from game.core.jobs import Job
from game.core.parts.contest import Contest, Terms
from game.core.parts.rivals import Rival, RivalMove
from game.core.rules import TICKS_PER_SECOND, Event, Refusal, Rules, Scored
from game.core.words.lines import SHORTEST_WORD, spells
from game.frozen import frozen
from game.i18n import N_, tr
from game.modes.swap.board import Pair, State, Turn, Word, swapped
from game.modes.swap.finder import Vocabulary, finder_for
from game.modes.swap.rival import SwapRival
from game.modes.swap.rules import Attempt, Move, Play
from game.modes.swap.scoring import best_set, candidates
from game.modes.swap.search import best_word
from lexicon import Lexicon

MOVES_EACH = {1: 6, 2: 6, 3: 4, 4: 4}  # by the number of seats
SHORT_MOVES_EACH = {1: 4, 2: 4, 3: 3, 4: 3}
TURN_SECONDS, SHORT_TURN_SECONDS = 60, 40


@frozen
class SharedState(State):
    """`used` holds every word that has been paid."""

    shortest: int = SHORTEST_WORD  # for the seat in turn
    owners: tuple[tuple[int, int], ...] = ()  # each red tile, with its seat


def words_on_offer(state: State, pair: Pair, lexicon: Lexicon) -> Iterator[Word]:
    """A word pays once, and so do its parts. Otherwise the next seat would only have to mark it."""
    after = swapped(state.letters, pair)
    paid = [set(word.run.cells) for word in state.used if spells(word.run.read(after), word.text)]
    for word in candidates(state.letters, pair, finder_for(lexicon, Vocabulary.UNHIDDEN)):
        if not any(cells.issuperset(word.run.cells) for cells in paid):
            yield word


def words_paid(state: SharedState, pair: Pair, lexicon: Lexicon) -> tuple[Word, ...]:
    words = (word for word in words_on_offer(state, pair, lexicon) if len(word.text) >= state.shortest)
    return best_set(words, state.letters, pair, lexicon)


class SwapContest(Contest[State]):
    """The clock's Stop ends only the turn."""

    rule = N_("Take turns. Each word pays only once")
    rival_ticks = 4 * TICKS_PER_SECOND
    state: SharedState

    def __init__(self, rules: Rules[State, Any, Any], number: int, terms: Terms) -> None:
        self.moves_each = (SHORT_MOVES_EACH if terms.is_short else MOVES_EACH)[len(terms.handicaps)]
        self._turn_began = 0
        super().__init__(rules, number, terms)

    def deal(self) -> SharedState:
        return SharedState(
            super().deal().letters,
            is_all_red=False,
            player_judges=False,
            turn_limit=self.moves_each * len(self.seats),
            shortest=self._shortest_after(0),
            language=self.language.code,
        )

    @property
    def turn(self) -> int:
        return self._seat_after(self.state.turns)

    @property
    def deadline(self) -> int | None:
        seconds = SHORT_TURN_SECONDS if self.terms.is_short else TURN_SECONDS
        return None if self.is_over else self._turn_began + seconds * TICKS_PER_SECOND

    @property
    def progress(self) -> str:
        number = min(self.state.turns // len(self.seats) + 1, self.moves_each)
        return tr("Move {number} of {count}", number=number, count=self.moves_each)

    def judge(self, seat: int, attempt: Attempt, lexicon: Lexicon) -> Turn | Refusal:
        if not isinstance(attempt, Play):
            return Refusal(N_("The game finds your words"))
        turn: Turn | Refusal = super().judge(seat, Play(attempt.pair), lexicon)
        if isinstance(turn, Refusal):
            return turn
        return replace(turn, words=words_paid(self.state, turn.pair, lexicon))

    def apply(self, seat: int, move: Move) -> tuple[SharedState, list[Event]]:
        self._turn_began, turns = self.ticks, self.state.turns + 1
        state = replace(self.state, shortest=self._shortest_after(turns))
        if not isinstance(move, Turn):
            return replace(state, turns=turns), []
        after, events = self.rules.apply(state, move)
        assert isinstance(after, SharedState)
        self.award(seat, [event for event in events if isinstance(event, Scored)])
        owners = (*state.owners, *((cell, seat) for cell in set(move.pair)))
        return replace(after, used=state.used + move.words, owners=owners), events

    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> SwapRival:
        return ContestRival(rival, lexicon, dice, self.terms.handicaps[seat].shortest)

    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        """Of those that one more move would have made."""
        best = yield from best_word(self.state, lexicon)
        return Scored(best.text, best.points) if best else None

    def _seat_after(self, turns: int) -> int:
        return (self.terms.first + turns) % len(self.seats)

    def _shortest_after(self, turns: int) -> int:
        return self.terms.handicaps[self._seat_after(turns)].shortest


class ContestRival(SwapRival):
    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random, shortest: int) -> None:
        super().__init__(rival, lexicon, dice)
        self._shortest = shortest

    def next_move(self, state: State) -> Job[RivalMove | None]:
        """With no word in sight, it marks a tile rather than keep the others waiting."""
        move = yield from super().next_move(state)
        return move or self.taking(Play((state.free[0], state.free[0])))

    def knows(self, word: str) -> bool:
        return len(word) >= self._shortest and super().knows(word)

    def scoring_words(self, state: State, pair: Pair) -> Iterator[Word]:
        return words_on_offer(state, pair, self.lexicon)
