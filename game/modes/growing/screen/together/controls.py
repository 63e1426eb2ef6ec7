"""One seat at the shared plot. It plays as it would alone, but only in its turn."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box, between
from game.engine.input.actions import Button
from game.engine.tween import ease_in_out
from game.i18n import tr
from game.modes.growing.rules import Attempt, Carry
from game.modes.growing.screen.controls import GrowingControls
from game.modes.growing.screen.plot import Plot
from game.modes.growing.screen.together.price_list import PriceList
from game.scenes.board.controls import BoardContext
from game.ui.prompts import Prompt

REACHES_AT, LIFTS_AT, ARRIVES_AT = 0.3, 0.4, 0.9  # shares of a rival's move


class SharedControls(GrowingControls):
    def __init__(self, context: BoardContext, seat: Seat, plot: Plot, word_list: Box, button: Box) -> None:
        super().__init__(context, seat, plot)
        self.board.cursor = len(plot.cells) // 2
        self.word_list = PriceList(word_list, self)
        self.widgets.append(self.word_list)
        self.skip_button = self.add_button("end-turn", button, tr("End turn"), self.skip, panel="buttons")
        self._set_out_from = self.board.cursor

    def aim_at(self, word: str | None) -> None:
        if word and (refusal := self.match.contest.terms.handicaps[self.index].refusal_of(word)):
            self.refuse(refusal.text)
        else:
            super().aim_at(word)

    def suspend(self) -> None:
        super().suspend()
        self.board.put_back()

    def react(self, played: Played, is_own: bool) -> None:
        self._set_out_from = self.board.cursor
        super().react(played, is_own)
        if played.after.turns_played != played.before.turns_played:
            self.aim = self.plan = self._last_drop = None
            self.focus = self.board
            if self.match.may_move(self.seat):
                self.say("")
                self.rumble(0.25, 80)

    def act_out(self, attempt: Attempt | None, share: float) -> None:
        board = self.board
        if not isinstance(attempt, Carry):
            board.lifted = board.dragged_to = None
            self.focus = self.skip_button if attempt else board
        elif share < LIFTS_AT:
            self._travel(self._set_out_from, attempt.origin, share / REACHES_AT)
        else:
            if board.lifted is None:
                board.lift(attempt.origin)
            self._travel(attempt.origin, attempt.cell, (share - LIFTS_AT) / (ARRIVES_AT - LIFTS_AT))

    def prompts(self) -> list[Prompt]:
        return super().prompts() if self.match.may_move(self.seat) else []

    def skip_prompt(self) -> Prompt:
        return Prompt(Button.SUBMIT, tr("End turn"))

    def draw_widgets(self, canvas: Canvas) -> None:
        """Every seat has the list and the button in the same place."""
        if self.match.turn is self.seat:
            super().draw_widgets(canvas)

    def draw_face(self, canvas: Canvas) -> None:
        """Not where it would hide the letter in hand, or a price on the list."""
        if self.focus is self.board and self.board.lifted is None:
            super().draw_face(canvas)

    def _travel(self, start: int, end: int, share: float) -> None:
        board = self.board
        at = between(board.cells[start].centre, board.cells[end].centre, ease_in_out(min(share, 1)))
        board.hover(at)
        board.dragged_to = None if board.lifted is None else at
