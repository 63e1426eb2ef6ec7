"""What the pointer and the cursor can both point at."""

from typing import NamedTuple

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point


class Widget:
    id = ""  # what code knows it by, since its label depends on the language
    label = ""
    radius: float = 14
    takes_submit = True  # whether Enter works it, even where Enter otherwise submits a word

    def __init__(self, box: Box, panel: str = "") -> None:
        self.box = box
        self.panel = panel  # Tab and the bumpers move from one panel to the next

    @property
    def is_focusable(self) -> bool:
        return True

    @property
    def cursor_box(self) -> Box:
        """Where the focus ring goes."""
        return self.box

    def activate(self) -> None:
        """It was clicked, or picked with the cursor."""

    def step(self, dx: int, dy: int) -> bool:
        """Returns whether it used the step. If not, the cursor moves on to another widget."""
        return False

    def hover(self, at: Point) -> None:
        """The pointer moved over it."""

    def press(self, at: Point, time: float) -> None:
        """From now until the release, it gets all of the pointer's movements."""

    def drag(self, at: Point) -> None:
        """The pointer moved while pressed."""

    def release(self, at: Point) -> None:
        if self.box.holds(at):
            self.activate()

    def cancel(self) -> None:
        """A press ended without a release: the game paused, or another device took over."""

    def scroll(self, rows: int) -> None:
        """The wheel turned."""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        """It is hot while the pointer or the cursor is on it."""
        raise NotImplementedError


class Target(NamedTuple):
    """A place to click or pick: a widget, or one cell of a grid."""

    widget: Widget
    box: Box
