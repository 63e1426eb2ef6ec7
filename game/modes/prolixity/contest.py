"""Prolixity together: everyone locks one word from the same rack, and then all the words are shown."""

from dataclasses import replace
from random import Random
from typing import Any

from game.core.jobs import Job, first
from game.core.parts.contest import Contest, Terms
from game.core.parts.rivals import Rival
from game.core.rules import TICKS_PER_SECOND, Event, Refusal, Rules, Scored
from game.frozen import frozen
from game.i18n import N_, tr
from game.modes.prolixity.bot import best_first
from game.modes.prolixity.locks import Lock, Pass, SharedRack, deal_racks
from game.modes.prolixity.rival import LockingRival
from game.modes.prolixity.rules import Spell, Word, points_for
from lexicon import Lexicon
from lexicon.language import language

RACKS, RACKS_IN_A_CUP = 7, 3
LOOKING_TICKS = 40 * TICKS_PER_SECOND
SHOWING_TICKS = 4 * TICKS_PER_SECOND

TAKEN = Refusal(N_("Somebody has that word"))


@frozen
class TimeUp:
    """The clock's move. It shows the words, or if they have been shown, it moves on."""


class Shown(Event):
    pass


class Dealt(Event):
    pass


class RackContest(Contest[SharedRack]):
    rule = N_("First to lock a word owns it")
    rival_ticks = 15 * TICKS_PER_SECOND

    def __init__(self, rules: Rules[Any, Any, Any], number: int, terms: Terms) -> None:
        self.racks = deal_racks(number, RACKS_IN_A_CUP if terms.is_short else RACKS, language(terms.language))
        super().__init__(rules, number, terms)
        self.move_type = Word | Pass | TimeUp

    def deal(self) -> SharedRack:
        return self._rack(0, tick=0)

    @property
    def deadline(self) -> int | None:
        return None if self.is_over else self.state.ends

    @property
    def progress(self) -> str:
        return tr("Rack {number} of {count}", number=self.state.index + 1, count=len(self.racks))

    def move_at_deadline(self) -> TimeUp:
        return TimeUp()

    def may_move(self, seat: int) -> bool:
        return not (self.state.is_shown or self.state.lock_of(seat))

    def keeps_plan(self, seat: int, attempt: Any) -> bool:
        """Like anyone else, a rival learns that its word is taken only by trying it."""
        return bool(self.state.locks) and self.may_move(seat)

    def judge(self, seat: int, attempt: Spell | Pass, lexicon: Lexicon) -> Word | Pass | Refusal:
        if isinstance(attempt, Pass):
            return attempt
        move: Word | Refusal = self.rules.judge(self.state, attempt, lexicon)
        if isinstance(move, Refusal):
            return move
        if refusal := self.terms.handicaps[seat].refusal_of(move.text):
            return refusal
        return TAKEN if self.state.owner_of(move.text, self.ticks) else move

    def words_in(self, move: Any) -> list[str]:
        return [move.text] if isinstance(move, Word) else []

    def apply(self, seat: int, move: Word | Pass | TimeUp) -> tuple[SharedRack, list[Event]]:
        state = self.state
        if isinstance(move, TimeUp):
            return self._move_on() if state.is_shown else (self._show(state), [Shown()])
        word = move.text if isinstance(move, Word) else ""
        events: list[Event] = [self._scored(word)] if word else []
        state = replace(state, locks=(*state.locks, Lock(seat, word, self.ticks)))
        if len(state.locks) < len(self.seats):
            return state, events
        return self._show(state), [*events, Shown()]

    def rival(self, seat: int, rival: Rival, lexicon: Lexicon, dice: Random) -> LockingRival:
        return LockingRival(rival, lexicon, dice, self.terms.handicaps[seat].shortest)

    def best_missed(self, lexicon: Lexicon) -> Job[Scored | None]:
        found = {scored.word for words in self.words for scored in words}
        missed: list[str] = []
        for rack in self.racks:
            words = yield from best_first(rack, lexicon)
            unfound = (word for word in words if word not in found)
            missed.append((yield from first(lexicon.is_common, unfound)) or "")
        best = max(missed, key=lambda word: points_for(word, self.language))
        return self._scored(best) if best else None

    def _scored(self, word: str) -> Scored:
        return Scored(word, points_for(word, self.language))

    def _rack(self, index: int, tick: int) -> SharedRack:
        return SharedRack(
            self.racks[index], rng=0, language=self.language.code, index=index, ends=tick + LOOKING_TICKS
        )

    def _show(self, state: SharedRack) -> SharedRack:
        """Nobody is paid until now, as a score would give a word away."""
        for lock in state.locks:
            if lock.word:
                self.award(lock.seat, [self._scored(lock.word)])
        return replace(state, is_shown=True, ends=self.ticks + SHOWING_TICKS)

    def _move_on(self) -> tuple[SharedRack, list[Event]]:
        if self.state.index + 1 == len(self.racks):
            return replace(self.state, stopped=True), []
        return self._rack(self.state.index + 1, self.ticks), [Dealt()]
