"""The shared plot, with the list above it and the moves that are left beneath."""

from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.modes.growing.rules import Harvested, Skip
from game.modes.growing.screen.plot import Plot
from game.modes.growing.screen.together.controls import SharedControls
from game.modes.growing.together.contest import Withered
from game.modes.growing.together.garden import COLUMNS, MOVES, ROWS, Garden
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import emblems, theme, tiles
from game.ui.shapes import draw_panel, draw_plate, outline


class SharedView(BoardView[Garden, SharedControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        word_list, foot = box.row(0, 112), box.row(box.h - 50, 50)
        self.plot = Plot(self.stage.timeline, box.row(120, 351), COLUMNS, ROWS)
        self._gauge = foot.column(0, foot.w - 160)
        self.seat_everyone(
            lambda seat: SharedControls(context, seat, self.plot, word_list, foot.column(-150, 150))
        )
        self.plot.plant(self.match.state.plot)
        self.stage.audio.play("sprout")

    def react(self, mover: SharedControls, played: Played) -> None:
        if self.plot.sprout(played):
            self.stage.audio.play("sprout")
        if isinstance(played.move, Skip) and played.after.saved[mover.index]:
            mover.say(tr("One move saved for the next turn"), theme.SOFT)
        for event in played.events:
            if isinstance(event, Harvested):
                self._carry_off(mover, event)
            elif isinstance(event, Withered):
                mover.say(tr("{word} was too short, and withered", word=event.word.upper()), theme.SOFT)

    def draw_board(self, canvas: Canvas) -> None:
        seat = self.in_turn
        self.plot.skin = seat.skin
        self.plot.draw_for(canvas, seat.board, self.match.state, seat.lit_cells(), seat.ghost_letters())
        draw_panel(canvas, self._gauge)
        if not self.match.is_stopped:
            self._draw_moves(canvas, seat)

    def _carry_off(self, mover: SharedControls, crop: Harvested) -> None:
        """The letters fly to the seat's panel. That shows the points, which would hide letters here."""
        landing = mover.corner_of(self.box.inset(-190, 100), inset=0)
        for order, (letter, cell) in enumerate(zip(crop.word, crop.run.cells, strict=True)):
            picture = tiles.tile(letter, self.plot.cell_size, mover.skin)
            self.context.effects.fly(
                picture, self.plot.cells[cell].centre, landing, delay=0.04 * order, is_tile=True
            )
        mover.cheer(crop.word, 0, self.plot.cells[crop.run.cells[len(crop.word) // 2]].centre)

    def _draw_moves(self, canvas: Canvas, seat: SharedControls) -> None:
        inside, left, colour = self._gauge.inset(12, 6), self.match.state.moves_left, seat.skin.bottom
        canvas.draw(emblems.face(seat.seat.face, 40), inside.column(0, 40).centre)
        text = tr_n("{count} move left", "{count} moves left", left)
        canvas.text(text, inside.column(48, inside.w - 166), theme.LABEL)
        for move in range(max(left, MOVES)):
            pip = Box.around(inside.column(-28 * (move + 1), 22).centre, 22, 22)
            if move < left:
                draw_plate(canvas, pip, 11, colour)
            else:
                canvas.draw(outline(pip.inset(1), 10, theme.MUTED, 2), pip.centre)
