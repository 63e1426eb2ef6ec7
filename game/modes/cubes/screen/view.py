"""The tray of cubes, on which every seat plays at once."""

from game.core.player.preferences import UPRIGHT
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.modes.cubes.rules import State, Word
from game.modes.cubes.screen.controls import CubeControls
from game.modes.cubes.screen.tray import Trace, Tray
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui.tiles import AMBER, SEAT_SKINS


class CubeView(BoardView[State, CubeControls]):
    lit = AMBER  # the colour of a chain, when there is only one seat
    controls_type = CubeControls

    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.tray = Tray(self.stage.timeline, box, self.match.state)
        self.seat_everyone(lambda seat: self.controls_type(context, seat, self.tray))
        self.tray.tumble()
        self.stage.audio.play("tumble")

    @property
    def turns(self) -> tuple[int, ...] | None:
        """Each cube's quarter turns, as the player wants them shown. None if no cube is ever turned."""
        if not self.in_turn.rules.variant.turned:
            return None
        turns = self.match.state.turns
        return (0,) * len(turns) if self.context.settings[UPRIGHT] else turns

    def react(self, mover: CubeControls, played: Played) -> None:
        if isinstance(word := played.move, Word):
            for order, cube in enumerate(word.path):
                self.tray.dip(cube, delay=order * 0.025)
            mover.cheer(word.text, word.points, mover.board.cells[word.path[-1]].centre)

    def turn(self, quarters: int) -> None:
        """Only the view turns. Every cube keeps its number, so the rules and the saved game never know."""
        self.tray.turn(quarters)
        for controls in self.controls.values():
            controls.board.turn(quarters)
        self.stage.audio.play("move")

    def draw_board(self, canvas: Canvas) -> None:
        seats = self.controls.values()
        skins = SEAT_SKINS if len(seats) > 1 else (self.lit,)
        traces = [Trace(each.chain.path, skin) for each, skin in zip(seats, skins, strict=False)]
        letters_turn = self.turns is not None and not self.context.settings[UPRIGHT]
        hovered = {each.hovered for each in seats}
        self.tray.draw(canvas, traces, self.turns, hovered, self.is_concealed, letters_turn)
