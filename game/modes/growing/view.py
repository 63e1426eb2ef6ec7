"""Growing Words' plot, on which the seats take turns."""

from game.core.letters import EMPTY
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.growing.controls import GrowingControls
from game.modes.growing.plot import Plot
from game.modes.growing.rules import Harvested, LevelCleared, Sprouted, State
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import theme


class GrowingView(BoardView[State, GrowingControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.plot = Plot(self.stage.timeline, box)
        self.seat_everyone(lambda seat: GrowingControls(context, seat, self.plot))
        self._plant(delay=0)

    def react(self, mover: GrowingControls, played: Played) -> None:
        for order, event in enumerate(played.events):
            if isinstance(event, Sprouted):
                self.plot.sprout(event.cell, delay=0.06 * order)
        if crop := [event for event in played.events if isinstance(event, Harvested)]:
            middle = self.plot.cells[crop[0].run.cells[len(crop[0].word) // 2]].centre
            mover.cheer(crop[0].word, sum(each.points for each in crop), middle)
        elif played.events:
            self.stage.audio.play("sprout")
        cleared = next((event for event in played.events if isinstance(event, LevelCleared)), None)
        if cleared and not self.match.session.is_over:
            self.announce(tr("Level {level}", level=self.match.state.level))
            mover.say(tr("Level cleared: +{bonus} for the empty cells", bonus=cleared.bonus), theme.GOLD)
            self._plant(delay=0.3)

    def draw_board(self, canvas: Canvas) -> None:
        seat = self.in_turn
        self.plot.draw_for(canvas, seat.board, self.match.state, seat.lit_cells(), seat.ghost_letters())

    def _plant(self, delay: float) -> None:
        cells = [cell for cell, letter in enumerate(self.match.state.plot) if letter != EMPTY]
        for order, cell in enumerate(cells):
            self.plot.sprout(cell, delay + 0.4 * order / len(cells))
        self.stage.audio.play("sprout")
