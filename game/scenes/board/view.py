"""A game's board, in a box, with the seats that play on it. It is a part, and a host screen places it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.arcade.play.match import Match
from game.arcade.play.seats import Seat
from game.core.rules import Played, State
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, Point
from game.engine.input.actions import Action
from game.engine.tween import Timer
from game.scenes.board.controls import BoardContext, Controls
from game.ui import theme

SeatControls = TypeVar("SeatControls", bound=Controls[Any])


class BoardView(Generic[State, SeatControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        self.stage = context.stage
        self.context = context
        self.match: Match[State] = context.match
        self.box = box
        self.controls: dict[Seat, SeatControls] = {}
        self.dealing = Timer(self.stage.timeline, 0.9).start()  # the host holds the clock for it
        self.is_covered = False  # by the host, as during a countdown
        self._is_on_top = False
        self.match.listeners.append(self._on_move)

    @property
    def banner_at(self) -> Point:
        return self.box.centre

    @property
    def is_concealed(self) -> bool:
        """While the clock is stopped, a timed board must not be readable."""
        return (self.is_covered or not self._is_on_top) and self.match.is_timed

    @property
    def in_turn(self) -> SeatControls:
        return self.controls[self.match.turn or self.match.seats[0]]

    def seat_everyone(self, controls_for: Callable[[Seat], SeatControls]) -> None:
        self.controls = {seat: controls_for(seat) for seat in self.match.seats}

    def react(self, mover: SeatControls, played: Played) -> None:
        """Show and sound what a move did to the board."""

    def draw_board(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, action: Action) -> None:
        """It goes to the seat that holds its device, and to no other."""
        for seat, controls in self.controls.items():
            if seat.hears(action.source) and self.match.may_move(seat):
                controls.handle(action)

    def work(self) -> bool:
        return self.match.think() or self.context.jobs.step()

    def resume(self) -> None:
        self._is_on_top = True
        for controls in self.controls.values():
            controls.resume()

    def suspend(self) -> None:
        self._is_on_top = False
        for controls in self.controls.values():
            controls.suspend()

    def announce(self, text: str) -> None:
        self.context.effects.banner(text, self.banner_at, self.context.accent)
        self.context.effects.sparks(self.banner_at, theme.GOLD, 36, reach=300)
        self.stage.audio.play("level")
        for controls in self.controls.values():
            controls.rumble(0.4, 200)

    def draw(self, canvas: Canvas) -> None:
        self.draw_board(canvas)
        for controls in self.controls.values():
            controls.draw_widgets(canvas)
        for controls in () if self.is_concealed else self.controls.values():
            controls.draw_foreground(canvas)
        for controls in self.controls.values():
            controls.draw_face(canvas)
        self.context.effects.draw(canvas)

    def _on_move(self, mover: Seat, played: Played) -> None:
        self.react(self.controls[mover], played)
        for seat, controls in self.controls.items():
            controls.react(played, is_own=seat is mover)
