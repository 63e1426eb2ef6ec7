"""Prolixity's table. Each seat has a part of the box, with the same rack in it."""

from game.core.rules import Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box, Point
from game.i18n import tr
from game.modes.prolixity.controls import RackControls
from game.modes.prolixity.rules import LevelReached, State, points_for, tile_sum
from game.modes.prolixity.table import Table
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import theme
from game.ui.effects import shake

SUM_SIZE = 46


class RackView(BoardView[State, RackControls]):
    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        seats = self.match.seats
        height = box.h / len(seats)
        tables = {seat: Table(box.row(index * height, height)) for index, seat in enumerate(seats)}
        self.seat_everyone(lambda seat: RackControls(context, seat, tables[seat]))
        self.stage.audio.play("tumble")

    @property
    def banner_at(self) -> Point:
        return self.in_turn.table.play_area.centre

    def react(self, mover: RackControls, played: Played) -> None:
        for scored in played.scored:
            mover.cheer(scored.word, scored.points, mover.word.box.centre)
        for event in played.events:
            if isinstance(event, LevelReached):
                self.announce(tr("Level {level}", level=event.level))

    def draw_board(self, canvas: Canvas) -> None:
        for controls in self.controls.values():
            controls.table.draw(canvas)
            controls.rack.draw_sockets(canvas)
            controls.word.sway = shake(controls.shake.progress)
            _draw_sum(canvas, controls.table, controls.letters)


def _draw_sum(canvas: Canvas, table: Table, word: str) -> None:
    if not word:
        invitation = tr("Choose tiles from the rack to spell a word")
        canvas.text(invitation, table.row(0, 250), theme.BODY.tinted(theme.MUTED), CENTRE, 0.6)
        return
    line, style = table.row(176, 62), theme.TITLE.sized(SUM_SIZE * table.scale)
    working, result = f"{tile_sum(word)} × {len(word)} = ", str(points_for(word))
    before, after = (canvas.width_of(part, style) for part in (working, result))
    left = (line.w - before - after) / 2
    canvas.text(working, line.column(left, before + 1), style)
    canvas.text(result, line.column(left + before, after + 1), style.tinted(theme.GOLD))
