"""What a game's coach and its hints come up with. The screens that show them know no game."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Hint(NamedTuple):
    """One step, from a nudge to the answer."""

    text: str
    cells: tuple[int, ...] = ()


class Played(NamedTuple):
    """One move of a finished game."""

    before: Any
    move: Any
    after: Any
    words: tuple[str, ...]


@dataclass(frozen=True)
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
class Page:
    title: str
    caption: str
    notes: list[Note] = field(default_factory=list)


class Tally(NamedTuple):
    label: str
    found: int
    there: int


@dataclass
class Review:
    """A coach is a job that fills one of these in as it goes, so that the screen need not wait for it."""

    verdict: str = ""
    pages: list[Page] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    tallies: list[Tally] = field(default_factory=list)
