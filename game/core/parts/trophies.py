"""Trophies: what each one asks of stored play, and how far a player has come with it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.rules import Scored
from game.frozen import frozen


class SoloPlay(NamedTuple):
    """A stored game, finished or not."""

    session: Any
    turns: Sequence[Sequence[Scored]]  # the words of each move that scored

    @property
    def state(self) -> Any:
        return self.session.state

    @property
    def words(self) -> list[Scored]:
        return [scored for turn in self.turns for scored in turn]


class ActivityPlay(NamedTuple):
    """What an activity saved. If it is the household's, the player may have had no part in it."""

    body: Any
    player_ids: Collection[str]


@frozen
class Trophy:
    """`measure` gives a figure, of which the best counts, or a set of things to collect over many games."""

    id: str  # it is saved, and names a sprite in trophies/
    name: str  # marked with N_
    text: str  # marked with N_, and may hold {goal}
    measure: Callable[[Any], int | set[str]]
    goal: int = 1
    reads: type | None = None  # the kind of save that it measures, if not solo games
    count: Callable[[set[str]], int] = len  # of the things collected
    allows_practice: bool = False
    prize: str = ""  # a face or a set of tiles


@frozen
class Standing:
    """One player's, with one trophy. It is saved by class and field name."""

    id: str
    best: int = 0
    collected: tuple[str, ...] = ()
    day: str = ""  # of the game that earned it
    is_announced: bool = False

    def after(self, trophy: Trophy, play: SoloPlay | ActivityPlay, day: str) -> "Standing":
        measured, collected = trophy.measure(play), {*self.collected}
        if isinstance(measured, set):
            collected |= measured
            measured = trophy.count(collected)
        if measured >= trophy.goal:
            return Standing(self.id, trophy.goal, day=day)
        return replace(self, best=max(self.best, int(measured)), collected=tuple(sorted(collected)))

    def joined(self, other: "Standing") -> "Standing":
        return Standing(
            self.id,
            max(self.best, other.best),
            tuple(sorted({*self.collected, *other.collected})),
            min(filter(None, (self.day, other.day)), default=""),
            self.is_announced or other.is_announced,
        )


def longest_word(play: SoloPlay) -> int:
    return max((len(scored.word) for scored in play.words), default=0)


def richest_word(play: SoloPlay) -> int:
    return max((scored.points for scored in play.words), default=0)


def most_words_in_a_move(play: SoloPlay) -> int:
    return max(map(len, play.turns), default=0)
