"""How a game presents itself. The shared screens know a game only through this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.options import Option
from game.core.rules import Game
from game.core.session import Session
from game.ui.screen import Screen
from game.ui.tiles import Diagram

if TYPE_CHECKING:
    from game.scenes.app import App


class Lesson(NamedTuple):
    """One picture on the How to play screen."""

    heading: str
    diagram: Diagram
    text: str


@dataclass(frozen=True, eq=False)
class Cabinet:
    game: Game
    accent: str
    blurb: str
    art: Diagram
    lessons: tuple[Lesson, ...]
    play: Callable[["App", Session[Any]], Screen]
    results: Callable[["App", Session[Any]], Screen]
    new_game_label: str = "New game"
    sound_switch: Option[bool] | None = None  # its own switch, for a game that has one
    names_player_first: bool = False  # the setup screen takes the name, so a top-ten score does not ask
