"""How a game presents itself. The shared screens know a game only through this."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.rules import Game
from game.core.session import Session
from game.engine.scene import Scene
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
    play: Callable[["App", Session[Any]], Scene]
    results: Callable[["App", Session[Any]], Scene]
    new_game_label: str = "New game"
    names_player_first: bool = False  # the setup screen takes the name, so a top-ten score does not ask
