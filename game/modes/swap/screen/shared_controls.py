"""One of several seats at Letter Swap's board. With no undo, it is told what a move pays before making it."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import lerp
from game.engine.input.actions import Action, Button, Device, PointerMoved
from game.i18n import tr
from game.modes.swap.board import SIZE, Pair, State, Turn, Word
from game.modes.swap.contest import SharedState, words_on_offer, words_paid
from game.modes.swap.finder import Vocabulary, finder_for
from game.modes.swap.rules import IS_RED, Play
from game.modes.swap.scoring import candidates, total
from game.modes.swap.screen.controls import SwapControls
from game.modes.swap.screen.felt import Felt, outline_runs
from game.scenes.board.controls import BoardContext
from game.ui import theme
from game.ui.prompts import Prompt

FIRST_CELLS = (44, 45, 54, 55)  # by place
REACHES, LIFTS, ARRIVES = 0.25, 0.35, 0.65  # the stages of a rival's move, as shares of it


class SharedSwapControls(SwapControls):
    def __init__(self, context: BoardContext, seat: Seat, felt: Felt) -> None:
        super().__init__(context, seat, felt)
        self.board.cursor = self._resting_at = FIRST_CELLS[seat.place]
        self._quoted: Pair | None = None  # the move whose pay is being shown

    @property
    def state(self) -> SharedState:
        assert isinstance(self.match.state, SharedState)
        return self.match.state

    @property
    def preview(self) -> tuple[Word, ...]:
        return self._preview(self.state, self._quoted) if self._quoted else ()

    def handle(self, action: Action) -> None:
        super().handle(action)
        board = self.board
        if board.lifted is not None and isinstance(action, PointerMoved) and not board.box.holds(action.at):
            board.cursor = board.lifted  # so a click on the tile in the seat's panel marks it
        self._quote(None if board.lifted is None or board.over is None else (board.lifted, board.over))

    def draw_face(self, canvas: Canvas) -> None:
        """None: it would cover an owner's badge, and only the seat in turn has a cursor."""

    def mark(self) -> None:
        """Submit makes only the move that is on show. With an empty hand, it lifts the tile to show one."""
        if self.board.lifted is None:
            self.tap(self.board.cursor)
        elif (over := self.board.over) is not None:
            self._move((self.board.put_down(), over))

    def act_out(self, attempt: Play | None, share: float) -> None:
        if attempt is None:
            self._put_down()
            return
        first, second = attempt.pair
        if share < LIFTS:
            self.board.cursor = _on_the_way(self._resting_at, first, share / REACHES)
            return
        if self.board.lifted is None:
            self.board.lift(first)
        self.board.cursor = _on_the_way(first, second, (share - LIFTS) / (ARRIVES - LIFTS))
        self._quote(attempt.pair if self.board.cursor == second else None)

    def end_turn(self, played: Played) -> None:
        """What it was paid stays in its panel until its next turn."""
        self._put_down()
        if not isinstance(played.move, Turn):
            self.refuse(tr("Out of time"))
        elif played.move.words:
            self.board.cursor = self._resting_at = played.move.second
            self.say(self._pay(played.move.words), theme.TEXT)
        else:
            self.say(tr("That move scored nothing"))

    def begin_turn(self) -> None:
        self.say("")
        self.rumble(0.25, 80)

    def suspend(self) -> None:
        super().suspend()
        self._put_down()

    def prompts(self) -> list[Prompt]:
        if self.device is Device.MOUSE:
            return super().prompts()
        lift, _, back, find = super().prompts()
        is_swapping = self._quoted and self._quoted[0] != self._quoted[1]
        label = tr("Swap") if is_swapping else tr("Mark") if self._quoted else tr("Lift, then mark")
        return [lift, Prompt(Button.SUBMIT, label), back, find]

    def draw_foreground(self, canvas: Canvas) -> None:
        self.board.draw_tile_in_hand(canvas)
        outline_runs(canvas, self.board, (word.run for word in self.preview), theme.TEXT)

    def _put_down(self) -> None:
        self._resting_at = self.board.put_down()
        self._cancel_press()  # a seat that is out of turn never hears its button come up
        self._quote(None)

    def _quote(self, pair: Pair | None) -> None:
        """Whatever else the seat has just been told stands, unless the move has changed."""
        was_quoting, self._quoted = self._quoted, pair
        if pair and (pair != was_quoting or not self.message):
            words = self.preview
            self.say(
                self._pay(words) if words else self._why_unpaid(pair), theme.GOLD if words else theme.SOFT
            )
        elif was_quoting and not pair and not self.shake.is_running:
            self.say("")

    def _pay(self, words: tuple[Word, ...]) -> str:
        names = ", ".join(word.text.upper() for word in sorted(words, key=lambda word: -word.points))
        return tr("+{points} for {words}", points=total(words) * self.seat.multiplier, words=names)

    def _why_unpaid(self, pair: Pair) -> str:
        state, lexicon = self.state, self.match.lexicon
        if pair[1] in state.red:
            return IS_RED.text
        if any(words_on_offer(state, pair, lexicon)):
            return tr("Too short to score: your words need {count} letters", count=state.shortest)
        if any(candidates(state.letters, pair, finder_for(lexicon, Vocabulary.UNHIDDEN))):
            return tr("That word has been paid")
        return tr("Makes no word here")

    def _words_paid(self, state: State, pair: Pair) -> tuple[Word, ...]:
        return () if pair[1] in state.red else words_paid(self.state, pair, self.match.lexicon)


def _on_the_way(start: int, end: int, share: float) -> int:
    row, column = (
        round(lerp(here, there, min(share, 1)))
        for here, there in zip(divmod(start, SIZE), divmod(end, SIZE), strict=True)
    )
    return row * SIZE + column
