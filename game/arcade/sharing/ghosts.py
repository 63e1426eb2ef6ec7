"""Making a ghost from a game's moves, and saying who leads it."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.ghost import Ghost
from game.core.jobs import Job
from game.core.rules import Scored
from game.core.session import Session, TimedMove


class GhostRun:
    """A game played again from its deal, with a note of each change in its score."""

    def __init__(self, session: Session[Any]) -> None:
        self.session = session.rewound()
        self._climb = [(0, 0)]
        self._words: list[tuple[str, int]] = []

    @property
    def ghost(self) -> Ghost:
        return Ghost(self.session.player, self.session.result, tuple(self._climb), tuple(self._words))

    def follow(self, moves: Iterable[TimedMove]) -> Iterator[TimedMove]:
        """Play the moves that a ghost carries. Each is yielded just before it is played."""
        for timed in moves:
            if self.session.is_settled:
                return
            packer, state = self.session.game.packer, self.session.state
            if packer.carries(state, timed.move):
                timed = timed._replace(move=packer.refitted(state, timed.move))
                yield timed
                self.play(timed)

    def play(self, timed: TimedMove) -> None:
        session = self.session
        session.state, events = session.rules.apply(session.state, timed.move)
        session.turn, session.ticks = session.turn + 1, timed.tick
        self._words += [(event.word, event.points) for event in events if isinstance(event, Scored)]
        if session.score != self._climb[-1][1]:
            self._climb.append((session.progress, session.score))


def ghost_of(session: Session[Any], moves: Iterable[TimedMove]) -> Job[Ghost | None]:
    """None if it scored nothing, or if damage has lost some of its moves."""
    run = GhostRun(session)
    for _ in run.follow(moves):
        yield
    ghost = run.ghost
    return ghost if ghost.score and ghost.result == session.result else None


def lead(session: Session[Any]) -> int:
    """How far the player is ahead of the ghost, or behind it. At the end it says who won."""
    ghost = session.ghost
    assert ghost is not None
    if not session.is_settled:
        return session.score - ghost.score_at(session.progress)
    if not session.rules.ranks_by_time(session.options):
        return session.result - ghost.result
    return ghost.result - session.result if session.result and ghost.result else session.score - ghost.score
