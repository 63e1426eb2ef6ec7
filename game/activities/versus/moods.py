"""How the seats' faces take what happens, in a round and after it."""

from collections.abc import Sequence
from typing import Any

from game.activities.versus.match import ContestMatch, Opponent
from game.arcade.play.seats import Seat
from game.core.rules import TICKS_PER_SECOND, Played
from game.ui.emblems import Mood

REACTION_TICKS = TICKS_PER_SECOND * 3 // 2


def mood_at(scores: Sequence[int], seat: int) -> Mood:
    """The first are pleased and the last dismayed, unless all are level."""
    if min(scores) == max(scores):
        return Mood.CALM
    return {max(scores): Mood.PLEASED, min(scores): Mood.DISMAYED}.get(scores[seat], Mood.CALM)


class Reactions:
    """They go by the contest's clock and not by a timer, so the screen can rest while one is held."""

    def __init__(self, match: ContestMatch[Any]) -> None:
        self._match = match
        self._scores = [*match.contest.scores]
        self._held: dict[Seat, tuple[Mood, int]] = {}  # and the tick at which it passes
        match.listeners.append(self._on_move)
        match.on_word_lost = lambda seat: self._hold(seat, Mood.DISMAYED)

    def mood_of(self, seat: Seat) -> Mood:
        mood, until = self._held.get(seat, (Mood.CALM, 0))
        if self._match.contest.ticks < until:
            return mood
        is_thinking = isinstance(seat, Opponent) and self._match.may_move(seat) and not seat.acted
        return Mood.THINKING if is_thinking else Mood.CALM

    def _on_move(self, mover: Seat, played: Played) -> None:
        before, self._scores = self._scores, [*self._match.contest.scores]
        changes = [*zip(before, self._scores, strict=True)]
        for seat, (had, has) in zip(self._match.seats, changes, strict=True):
            if has and any(theirs <= had and now > has for theirs, now in changes):  # overtaken
                self._hold(seat, Mood.DISMAYED)
            elif has > had:
                self._hold(seat, Mood.PLEASED)

    def _hold(self, seat: Seat, mood: Mood) -> None:
        self._held[seat] = (mood, self._match.contest.ticks + REACTION_TICKS)
