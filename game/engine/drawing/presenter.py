"""Which frames reach the window. One with holes does not, so the last stays up until the next is whole."""

from typing import Any

from game.engine.drawing.painter import Painter

MOST_FRAMES_HELD = 60  # then they are shown with their holes, or the window would seem frozen
ANSWERS_A_PRESS = 0.25  # a change of screen that comes within this many seconds


class Presenter:
    def __init__(self, painter: Painter[Any]) -> None:
        self._painter = painter
        self._frames_held = 0
        self._last_press = float("-inf")
        self.has_new_screen = False  # since the last frame
        self.owes_an_answer = False  # a press has changed the screen, and the window does not show it yet

    def note_press(self, now: float) -> None:
        self._last_press = now

    def note_new_screen(self, now: float) -> None:
        self.has_new_screen = True
        self.owes_an_answer = now - self._last_press < ANSWERS_A_PRESS and not self._painter.is_blank

    def answer(self) -> None:
        """The screen that is being left dims."""
        self._painter.dim()
        self.has_new_screen = self.owes_an_answer = False

    def present(self, has_holes: bool) -> None:
        self._frames_held = self._frames_held + 1 if has_holes else 0
        if 0 < self._frames_held <= MOST_FRAMES_HELD and not self._painter.is_blank:
            if self.owes_an_answer:
                self.answer()
            elif self.has_new_screen:
                self._painter.let_go()
            self._painter.hold()
        else:
            self._painter.present()
        self.has_new_screen = self.owes_an_answer = False
