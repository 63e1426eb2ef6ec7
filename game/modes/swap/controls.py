"""One seat at Letter Swap's board: the tile that it holds, and the word that it is claiming."""

from functools import lru_cache

from game.arcade.seats import Seat
from game.core.letters import BLANK
from game.core.rules import Played
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Button, Device
from game.i18n import tr
from game.modes.swap.board import CELLS, Pair, State, Word, swapped
from game.modes.swap.claiming import Claiming
from game.modes.swap.felt import Felt, outline_runs
from game.modes.swap.rules import IS_RED, NEEDS_CLAIM, NO_WORD, NOTHING_TO_CLAIM, Play
from game.modes.swap.scoring import Vocabulary, best_words, finder_for, total
from game.scenes.board.controls import BoardContext, Controls, letters_in
from game.ui import theme
from game.ui.effects import label_picture
from game.ui.gestures.tile_board import Hand
from game.ui.prompts import Prompt


class SwapControls(Controls[State]):
    def __init__(self, context: BoardContext, seat: Seat, felt: Felt) -> None:
        super().__init__(context, seat)
        self.board = Hand(felt, self)
        self.widgets.append(self.board)
        self.claiming = Claiming() if self.state.is_played_out else None
        self.refused: Pair | None = None  # Claim can rescue it, with a word that the game will not find
        self._felt = felt
        self._preview = lru_cache(maxsize=1)(self._common_words)

    @property
    def preview(self) -> tuple[Word, ...]:
        """Common words only, so that sweeping the pointer gives no rare word away."""
        lifted, over = self.board.lifted, self.board.over
        if lifted is None or over is None or over in self.state.red or self.state.player_judges:
            return ()
        return self._preview(self.state, (lifted, over))

    @property
    def mark_label(self) -> str:
        if self.claiming is None:
            return tr("Mark")
        return tr("Cancel") if self.claiming.pending else tr("Done")

    def shown(self) -> tuple[str, set[int]]:
        """The letters and the red cells, with any move that is waiting for its word."""
        if pending := self.claiming and self.claiming.pending:
            return swapped(self.state.letters, pending), {*self.state.red, *pending}
        return self.state.letters, set(self.state.red)

    def can_lift(self, cell: int) -> bool:
        return self.claiming is None and cell not in self.state.red

    def tap(self, cell: int) -> None:
        if self.claiming:
            self.claiming.pick(cell)
            self.play_note(len(self.claiming.picked))
            self.say("")
        elif self.can_lift(cell):
            self.board.lift(cell)
        else:
            self.refuse(IS_RED.text)

    def drop(self, origin: int, cell: int) -> None:
        refusal = self.attempt(Play((origin, cell)))
        if refusal is None or refusal == NEEDS_CLAIM:
            self.board.slide_to(cell)
            if origin != cell:
                self._felt.slide(origin, self.board.cells[cell].centre)
            self.stage.audio.play("press")
            if self.state.player_judges and not self.match.session.is_over:
                self.set_claiming(Claiming((origin, cell) if refusal else None))
            elif self.state.last and not self.state.last.words and not self.state.player_judges:
                self.say(tr("That made no word"))
        else:
            self.board.slide_to(origin)
            self.refused = (origin, cell) if refusal == NO_WORD else None
            self.refuse(refusal.text)

    def lifted_or_put_back(self) -> None:
        self.say("")
        self.stage.audio.play("back" if self.board.lifted is None else "move")

    def mark(self) -> None:
        """The tile in hand, or else the one under the cursor. While claiming, this button ends that."""
        cell = self.board.lifted
        if self.claiming:
            self.stop_claiming()
        elif cell is None and self.device is Device.MOUSE:
            self.say(tr("Lift a tile first, and then mark it"))
        else:
            self.board.cursor = self.board.lifted = self.board.cursor if cell is None else cell
            self.focus = self.board
            self.board.activate()

    def claim(self) -> None:
        self.board.put_back()
        self.focus = self.board
        if self.claiming is None:
            if self.refused or (self.state.last and not self.state.is_all_red):
                self.set_claiming(Claiming(self.refused))
            else:
                self.refuse(NOTHING_TO_CLAIM.text)
        elif (run := self.claiming.run) is None:
            self.say(NEEDS_CLAIM.text)
        elif refusal := self.attempt(self.claiming.attempt(run)):
            self.claiming.picked.clear()
            self.refuse(refusal.text)
            self.unlisted_word = run.read(self.shown()[0]) if refusal.is_about_the_list else ""
        else:
            self.set_claiming(Claiming() if self.state.player_judges and not self.state.is_all_red else None)

    def set_claiming(self, claiming: Claiming | None) -> None:
        self.claiming = claiming
        self.say("")

    def stop_claiming(self) -> None:
        self.set_claiming(None)
        self.focus = self.board
        if self.state.is_played_out:
            self.match.stop()

    def react(self, played: Played, is_own: bool) -> None:
        self.refused = None

    def on_typed(self, character: str) -> None:
        for letter in [BLANK] if character == BLANK else letters_in(character):
            self.focus, (letters, red) = self.board, self.shown()
            cells = [cell for cell in CELLS if letters[cell] == letter and (self.claiming or cell not in red)]
            if not self.board.jump_to(cells):
                self.say(tr("No free {letter} is left", letter=letter.upper()))

    def on_play_button(self, button: Button) -> None:
        if button is Button.SUBMIT and self.claiming and self.claiming.picked:
            self.claim()
        elif button is Button.SUBMIT:
            self.mark()
        elif button in (Button.BACK, Button.CLEAR):
            if self.claiming and self.claiming.picked:
                del self.claiming.picked[-1 if button is Button.BACK else 0 :]
            elif self.claiming:
                self.stop_claiming()
            self.board.put_back()

    def prompts(self) -> list[Prompt]:
        if self.claiming:
            return [
                Prompt(Button.PICK, tr("Pick a letter")),
                Prompt(Button.SUBMIT, tr("Claim") if self.claiming.picked else self.mark_label),
                Prompt(Button.BACK, tr("Back")),
            ]
        put_back = Prompt(Button.BACK, tr("Put back"))
        if self.device is Device.MOUSE:
            return [
                Prompt(tr("Drag"), tr("Swap two tiles")),
                Prompt(tr("Double-click"), tr("Mark")),
                put_back,
            ]
        return [Prompt(Button.PICK, tr("Lift, then swap")), Prompt(Button.SUBMIT, tr("Mark")), put_back]

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.claiming and self.claiming.run:
            outline_runs(canvas, self.board, [self.claiming.run], theme.HINT)
        outline_runs(canvas, self.board, (word.run for word in self.preview), theme.GOLD)
        self.board.draw_tile_in_hand(canvas)
        if self.preview and not self.state.is_all_red:
            canvas.draw(
                label_picture(f"+{total(self.preview)}"), self.board.cursor_box.moved(-46, -50).centre
            )

    def _common_words(self, state: State, pair: Pair) -> tuple[Word, ...]:
        lexicon = self.match.lexicon
        return best_words(state, pair, finder_for(lexicon, Vocabulary.COMMON), lexicon)
