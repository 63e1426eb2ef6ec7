"""Opponents that play as people do. They set the medals, and play the demo."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, Generic, NamedTuple

from game.core.jobs import Job
from game.core.rules import TICKS_PER_SECOND, State
from game.frozen import frozen
from game.i18n import N_
from lexicon import Lexicon


@frozen
class Rival:
    id: str  # its face has the same name
    name: str
    vocabulary: int  # the least familiarity of a word that it knows
    seconds: float  # how long it looks for an easy word
    attention: float  # its chance of noticing any one good move


FROG = Rival("frog", N_("The Frog"), vocabulary=6, seconds=13.0, attention=0.12)
RABBIT = Rival("rabbit", N_("The Rabbit"), vocabulary=5, seconds=7.3, attention=0.22)
BEAR = Rival("bear", N_("The Bear"), vocabulary=4, seconds=4.45, attention=0.38)
FOX = Rival("fox", N_("The Fox"), vocabulary=3, seconds=2.7, attention=0.6)
OWL = Rival("owl", N_("The Owl"), vocabulary=1, seconds=2.2, attention=0.9)
RIVALS = (FROG, RABBIT, BEAR, FOX, OWL)


class RivalMove(NamedTuple):
    attempt: Any
    ticks: int  # how long it took to find and make


class RivalPlayer(ABC, Generic[State]):
    """One rival at one game. It is made anew for each match, and may remember what it has seen."""

    def __init__(self, rival: Rival, lexicon: Lexicon, dice: Random) -> None:
        self.rival = rival
        self.lexicon = lexicon
        self.dice = dice

    @abstractmethod
    def next_move(self, state: State) -> Job[RivalMove | None]:
        """None when it gives up."""

    def knows(self, word: str) -> bool:
        """Never a hidden or a delicate word, whose familiarity is 0."""
        return self.lexicon.familiarity(word) >= self.rival.vocabulary

    def ease(self, word: str) -> float:
        """How readily the word is noticed, from 1 for a short everyday one. A sharper rival minds less."""
        effort = 0.6 * (len(word) - 3) + 0.3 * (7 - self.lexicon.familiarity(word))
        return float(0.5 ** (effort * (1.5 - self.rival.attention)))

    def taking(self, attempt: Any, effort: float = 1) -> RivalMove:
        """An effort of 1 is that of finding an easy word."""
        seconds = self.rival.seconds * effort * self.dice.uniform(0.6, 1.4)
        return RivalMove(attempt, max(round(seconds * TICKS_PER_SECOND), 1))
