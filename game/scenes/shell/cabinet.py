"""How a game presents itself. The shared screens know a game only through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.game import Game
from game.core.options import Option
from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.ui.screen import Screen
from game.ui.tiles import Diagram

if TYPE_CHECKING:
    from game.scenes.play.screen import PlayScreen
    from game.scenes.shell.app import App


class Tip(NamedTuple):
    """One picture on the How to play screen."""

    heading: str
    diagram: Diagram
    text: str


class Exercise(NamedTuple):
    """One step of the playable lesson. Any move that scores completes it."""

    heading: str
    text: str
    state: Any
    answer: Any  # the attempt to point out
    how: Mapping[Device, str]  # may name a button, such as {PICK}


def _clock_headline(session: Session[Any]) -> str:
    return "Time!" if session.seconds_left == 0 else "Game over"


@dataclass(frozen=True, eq=False)
class Cabinet:
    game: Game
    accent: str
    blurb: str
    daily_blurb: str
    art: Diagram
    tips: tuple[Tip, ...]
    exercises: Callable[[], list[Exercise]]
    play: Callable[["App", Session[Any]], "PlayScreen[Any, Any]"]
    results: Callable[["App", Session[Any]], Screen]
    sketch: Callable[[Canvas, Box, Any, Any], None]  # draws a state in a square, with a move made on it
    headline: Callable[[Session[Any]], str] = _clock_headline
    lesson_box: Box = Box(936, 124, 304, 512)  # noqa: RUF009 - a Box is a tuple
    new_game_label: str = "New game"
    sound_switch: Option[bool] | None = None  # its own switch, for a game that has one
    names_player_first: bool = False  # the setup screen takes the name, so a top-ten score does not ask
