"""How a game presents itself. The shared screens know a game only through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.game import Game
from game.core.options import Option
from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Cropped, sprite
from game.engine.geometry import Box
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.ui.shapes import draw_panel
from game.ui.tiles import Diagram
from lexicon import Language

if TYPE_CHECKING:  # the menu needs no board
    from game.scenes.board.controls import BoardContext
    from game.scenes.board.host import Host
    from game.scenes.board.hud import Hud
    from game.scenes.board.sprint_board import SprintBoard, SprintHooks
    from game.scenes.board.view import BoardView


class Tip(NamedTuple):
    """One picture on the How to play screen."""

    heading: str
    diagram: Diagram | Callable[[Language], Diagram]  # a function, if it shows words or values
    text: str
    fields: Callable[[Language], Mapping[str, object]] = lambda language: {}  # those of the text
    needs_company: bool = False  # it is untrue of a contest that is played one at a time

    def diagram_in(self, language: Language) -> Diagram:
        return self.diagram if isinstance(self.diagram, Diagram) else self.diagram(language)

    def text_for(self, language: Language) -> str:
        """In the language of the screens, with examples in that of the words."""
        return tr(self.text, **self.fields(language))


class Exercise(NamedTuple):
    """One step of the playable lesson. Scoring its word completes it."""

    heading: str
    text: str
    state: Any
    answer: Any  # the attempt to point out
    how: Mapping[Device, str]  # marked with N_, and may hold {pick}, {submit} and {word}
    word: str = ""

    @property
    def moves(self) -> int:
        """How many the answer takes. It is one attempt, or a tuple of them."""
        return len(self.answer) if isinstance(self.answer, tuple) and is_dataclass(self.answer[0]) else 1


class Summary(NamedTuple):
    facts: Mapping[str, str]
    draw: Callable[[Canvas, Box, str], None]  # its table, given the accent


def _clock_headline(session: Session[Any]) -> str:
    return tr("Time!") if session.seconds_left == 0 else tr("Finished")


class Screens(NamedTuple):
    """All of a game that the menu can do without. The fixed texts of its tips are marked with N_."""

    tips: tuple[Tip, ...]
    shared_tips: tuple[Tip, ...]  # for a contest
    exercises: Callable[[Language], list[Exercise]]
    view: "Callable[[BoardContext, Box], BoardView[Any, Any]]"  # its board alone, in any box
    shared_view: "Callable[[BoardContext, Box], BoardView[Any, Any]]"  # for the seats of a contest
    hud: "Callable[[Host], Hud[Any, Any]]"  # that board with its panels, for one seat
    sprint_board: "Callable[[BoardContext, Box, SprintHooks], SprintBoard[Any]]"  # for a host that scores
    sketch: Callable[[Canvas, Box, Any, Any], None]  # draws a state in a box, with a move made on it
    summary: Callable[[Session[Any]], Summary] | None = None  # shown before the coach
    headline: Callable[[Session[Any]], str] = _clock_headline
    lesson_box: Box = Box(936, 124, 304, 512)
    replay_box: Box = Box(110, 124, 518, 518)  # for its sketch, which may ask for a wide one


@dataclass(frozen=True, eq=False)
class Cabinet:
    """Its fixed texts are marked with N_."""

    game: Game
    accent: str
    scenery: str  # its place: a sprite in assets/sprites/places
    material: str  # the sprite of its dark panels
    timber: str  # the dark colour of its buttons
    blurb: str
    daily_blurb: str
    art: Diagram
    screens: Callable[[], Screens]  # imports them: see game/scenes/shell/warm_up.py
    new_game_label: str = N_("New game")
    sound_switch: Option[bool] | None = None  # its own switch, for a game that has one

    def draw_panel(self, canvas: Canvas, box: Box) -> None:
        """A dark panel of the same stuff as those it is played with. The rim is up to 14 units wide."""
        if canvas.is_high_contrast:
            draw_panel(canvas, box)
        else:
            canvas.draw(sprite(self.material, box.w, box.h), box.centre)

    def glimpse(self, w: float, h: float) -> Cropped:
        """A small picture of its place, for a frame of about 4:3."""
        return Cropped(f"places/{self.scenery}", Box(0, -140, 1280, 1000), w, h)

    def poster(self, w: float, h: float) -> Cropped:
        """The right-hand side of its place, where the props are, for an upright frame."""
        width = 720 * w / h
        return Cropped(f"places/{self.scenery}", Box(1280 - width, 0, width, 720), w, h)
