"""Prolixity's table, for one player."""

from game.core.rules import Played
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box, Point
from game.i18n import tr
from game.modes.prolixity.rules import LevelReached, State, points_for, tile_sum
from game.modes.prolixity.screen.controls import RackControls
from game.modes.prolixity.screen.table import Table
from game.scenes.board.controls import BoardContext
from game.scenes.board.view import BoardView
from game.ui import theme
from game.ui.effects import shake
from game.ui.shapes import draw_panel, draw_ring
from lexicon import Language

SUM_SIZE = 0.74  # as a share of its line's height


class RackView(BoardView[State, RackControls]):
    table_type = Table
    shows_sum = True

    def __init__(self, context: BoardContext, box: Box) -> None:
        super().__init__(context, box)
        self.seat_everyone(lambda seat: RackControls(context, seat, self.table_type(box)))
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
        controls = self.in_turn
        table = controls.table
        self.draw_play_area(canvas, table)
        if controls.rack.is_handing_over:
            draw_ring(canvas, table.play_area, 20, self.context.accent)
        controls.rack.draw_stand(canvas, table, self.context.accent)
        controls.word.sway = shake(controls.shake.progress)
        if controls.word_in_hand and self.shows_sum:
            _draw_sum(canvas, table, controls.word_in_hand, controls.would_score, controls.language)

    def draw_play_area(self, canvas: Canvas, table: Table) -> None:
        draw_panel(canvas, table.play_area)
        if not self.in_turn.word_in_hand:
            canvas.text(self.invitation(), table.row(0, 224), theme.BODY.tinted(theme.MUTED), CENTRE)

    def invitation(self) -> str:
        if self.match.was_ranked:
            return tr("Your result is settled. Play on for fun, as long as you like")
        return tr("Choose tiles from the rack to spell a word")


def _draw_sum(canvas: Canvas, table: Table, word: str, would_score: bool, language: Language) -> None:
    """Only a word has a total."""
    line, style = table.sum_line, theme.TITLE.sized(round(SUM_SIZE * table.sum_line.h))
    working = f"{tile_sum(word, language)} × {len(word)}"
    if not would_score:
        canvas.text(working, line, style.tinted(theme.MUTED), CENTRE, 0.7)
        return
    working, result = f"{working} = ", str(points_for(word, language))
    before, after = (canvas.width_of(part, style) for part in (working, result))
    left = (line.w - before - after) / 2
    canvas.text(working, line.column(left, before + 1), style)
    canvas.text(result, line.column(left + before, after + 1), style.tinted(theme.GOLD))
