"""A short round of a game, of a few moves and with no clock, for an activity that does its own scoring."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias

from game.core.jobs import Job
from game.core.options import Options, in_language
from game.core.parts.rivals import Rival
from game.core.rules import Played, Rules, State
from game.i18n import N_
from lexicon import Language, Lexicon


class Trait(Enum):
    """Something about how a word was made. Each is a count."""

    REUSED_CUBES = auto()
    CORNER_CUBES = auto()
    DIAGONAL_STEPS = auto()
    OTHER_WORDS = auto()  # that the same move made
    RED_TILES = auto()  # that were red before the move
    TILES_KEPT = auto()  # on the rack
    HARVESTED = auto()  # 1 for a word cleared from a plot


class Tool(Enum):
    """A way to get new letters. It takes a move, unless it is given free."""

    RETHROW = N_("Rethrow a cube")
    REDRAW = N_("Redraw")


class Find(NamedTuple):
    word: str
    traits: Mapping[Trait, int]


class Idea(NamedTuple):
    """Something that a rival sees that it could play for."""

    attempt: Any  # the first step towards it
    finds: tuple[Find, ...]
    moves: int = 1


Ideas: TypeAlias = Callable[[Any], Job[list[Idea]]]


class Sprint(ABC, Generic[State]):
    moves: ClassVar[int]
    moves_left: ClassVar[str]  # a caption, such as "Words left", marked with N_
    options: ClassVar[Options] = {}  # those for which its board number should be fair
    tool: ClassVar[Tool | None] = None

    def __init__(self, rules: Rules[State, Any, Any], ease: float = 1) -> None:
        self.rules = rules
        self.ease = ease  # it scales the targets, so that every game is as hard to pass

    def deal(self, number: int, language: Language) -> State:
        return self.rules.deal(in_language(self.options, language), number)

    @abstractmethod
    def traits(self) -> set[Trait]:
        """Those that its words can have."""

    @abstractmethod
    def allowance(self, moves: int) -> str:
        """Such as "6 words"."""

    @abstractmethod
    def finds(self, played: Played) -> tuple[Find, ...]: ...

    @abstractmethod
    def ideas(self, rival: Rival, lexicon: Lexicon, dice: Random) -> Ideas:
        """What the rival notices in each state of one round. It has some idea wherever a word can be made."""

    def takes_a_move(self, played: Played) -> bool:
        return True

    def after_tool(self, state: State, cell: int) -> State:
        """`cell` is the one that the player chose, for a tool that needs one."""
        raise NotImplementedError
