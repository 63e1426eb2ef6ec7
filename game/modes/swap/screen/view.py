"""Letter Swap's board, on which the seats take turns."""

from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.tween import Timer
from game.modes.swap.board import State, Turn
from game.modes.swap.finder import warm_up
from game.modes.swap.rules import WordMade
from game.modes.swap.screen.controls import SwapControls
from game.modes.swap.screen.felt import Felt, box_of, outline_runs
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import theme


class SwapView(BoardView[State, SwapControls]):
    controls_type = SwapControls

    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.felt = Felt(self.stage.timeline, box, self.match.session.language)
        self.seat_everyone(lambda seat: self.controls_type(context, seat, self.felt))
        self._glow = Timer(self.stage.timeline, 1.6, is_motion=False)
        context.jobs.start("warm up", warm_up(self.match.lexicon))
        self.stage.audio.play("tumble")

    def react(self, mover: SwapControls, played: Played) -> None:
        if made := [event.word for event in played.events if isinstance(event, WordMade)]:
            longest = max(made, key=lambda word: len(word.text))
            # Its points are shown beside the board, where they cover no letter.
            mover.cheer(longest.text, 0, box_of(self.felt, longest.run).centre)
            self._glow.start()

    def show_undone(self, last: Turn | None) -> None:
        """`last` is the turn that stood before the undo."""
        state, cells = self.match.state, self.felt.cells
        if last and last.first not in state.red:
            self.felt.slide(last.first, cells[last.second].centre)
            self.felt.slide(last.second, cells[last.first].centre)
        self._glow.stop()
        self.in_turn.refused = None
        self.in_turn.follow_state()
        self.in_turn.say("")
        self.stage.audio.play("back")

    def draw_board(self, canvas: Canvas) -> None:
        controls, last = self.in_turn, self.match.state.last
        self.felt.draw_for(canvas, controls.board, None if self.is_concealed else controls.shown())
        is_pending = controls.claiming and controls.claiming.is_pending
        is_outlined = (self._glow.is_running or controls.claiming) and not is_pending
        if last and is_outlined and not self.is_concealed:
            opacity = 0.6 if controls.claiming else min(3 - 3 * self._glow.progress, 1)
            outline_runs(canvas, self.felt, (word.run for word in last.words), theme.GOLD, opacity)
