"""Growing Words' plot, as one player sees it."""

from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import tr
from game.modes.growing.rules import Harvested, LevelCleared, State
from game.modes.growing.screen.controls import GrowingControls
from game.modes.growing.screen.plot import Plot
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import theme

LAST_TURNS = 6  # with no more room than this, the player is warned


class GrowingView(BoardView[State, GrowingControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.plot = Plot(self.stage.timeline, box)
        self.seat_everyone(lambda seat: GrowingControls(context, seat, self.plot))
        self._plant(delay=0)

    def react(self, mover: GrowingControls, played: Played) -> None:
        sprouts = self.plot.sprout(played)
        if sprouts > played.before.sprouts:
            mover.say(tr("No word could be spelt, so more letters sprouted"), theme.SOFT)
        if crop := [event for event in played.events if isinstance(event, Harvested)]:
            middle = self.plot.cells[crop[0].run.cells[len(crop[0].word) // 2]].centre
            mover.cheer(crop[0].word, sum(each.points for each in crop), middle)
        elif played.events:
            self.stage.audio.play("sprout")
        if sprouts and played.after.turns_of_room <= LAST_TURNS:
            self.stage.audio.play("tick")
            mover.rumble(0.25, 80)
        cleared = next((event for event in played.events if isinstance(event, LevelCleared)), None)
        if cleared and self.match.state.is_won:
            self._celebrate(mover, cleared.bonus)
        elif cleared and not self.match.session.is_over:
            level, last = self.match.state.level, self.match.state.last_level
            self.announce(tr("Last level") if level == last else tr("Level {level}", level=level))
            mover.say(tr("Level cleared: +{bonus} for the empty cells", bonus=cleared.bonus), theme.GOLD)
            self._plant(delay=0.3)

    def draw_board(self, canvas: Canvas) -> None:
        seat = self.in_turn
        self.plot.draw_for(canvas, seat.board, self.match.state, seat.lit_cells(), seat.ghost_letters())

    def _celebrate(self, winner: GrowingControls, bonus: int) -> None:
        winner.say(tr("All five levels cleared: +{bonus} for the empty cells", bonus=bonus), theme.GOLD)
        self.context.effects.sparks(self.banner_at, theme.GOLD, 48, reach=340)
        self.context.effects.confetti()
        self.stage.audio.play("fanfare")
        winner.rumble(0.6, 400)

    def _plant(self, delay: float) -> None:
        self.plot.plant(self.match.state.plot, delay)
        self.stage.audio.play("sprout")
