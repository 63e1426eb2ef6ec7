"""What a game's coach and its hints come up with. The screens that show them know no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.frozen import frozen
from lexicon import Lexicon


class Hint(NamedTuple):
    """One step, from a nudge to the answer."""

    text: str
    cells: tuple[int, ...] = ()


@frozen
class Note:
    """A line in a list, with a position to draw beside it."""

    text: str
    figure: str
    state: Any
    move: Any = None
    word: str = ""  # the one to define
    aside: str = ""
    is_dim: bool = False
    is_ticked: bool = False


@dataclass
class ReviewTab:
    title: str
    caption: str
    notes: list[Note] = field(default_factory=list)


class Missed(NamedTuple):
    """The words that a finished game had to offer. Some may be rare, or have been found."""

    words: set[str]
    is_whole: bool = False  # they are all that the deal held


class Tally(NamedTuple):
    label: str
    found: int
    there: int


@dataclass
class Review:
    """A coach is a job that fills one of these in as it goes, so that the screen need not wait for it."""

    verdict: str = ""
    tabs: list[ReviewTab] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    tallies: list[Tally] = field(default_factory=list)


def first_half(letters: Sequence[str], lexicon: Lexicon) -> int:
    """How many of a word's tiles a hint gives away. Half of ASSET will not do, so that gives more."""
    half = (len(letters) + 1) // 2
    return next(
        count for count in range(half, len(letters) + 1) if lexicon.is_polite("".join(letters[:count]))
    )
