"""One seat at Letter Swap's board: the tile that it holds, and the word that it is claiming."""

from functools import lru_cache

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import BLANK
from game.core.words.typed_letters import letters_in, reached_by, readings
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Button, Device, PickReleased, Step
from game.i18n import tr
from game.modes.swap.board import CELLS, Pair, State, Turn, Word
from game.modes.swap.rules import IS_RED, NEEDS_CLAIM, NO_WORD, NOTHING_TO_CLAIM, Attempt, Missed, Play
from game.modes.swap.screen import wording
from game.modes.swap.screen.claiming import Claiming
from game.modes.swap.screen.felt import Felt, Shown, outline_runs
from game.modes.swap.screen.hand import SwapHand
from game.scenes.board.controls import BoardContext, Controls
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target

JUMPS = {Button.NEXT_LETTER: 1, Button.PREVIOUS_LETTER: -1}


class SwapControls(Controls[State]):
    def __init__(self, context: BoardContext, seat: Seat, felt: Felt) -> None:
        super().__init__(context, seat)
        self.board = SwapHand(felt, self)
        self.widgets.append(self.board)
        self.claiming: Claiming | None = None
        self.refused: Pair | None = None  # Claim can rescue it, with a word that the game will not find
        self._preview = lru_cache(maxsize=1)(self._words_paid)
        self.follow_state()

    @property
    def preview(self) -> tuple[Word, ...]:
        """Just what the move would be paid, which is nothing where the player claims."""
        lifted, over = self.board.lifted, self.board.over
        return () if lifted is None or over is None else self._preview(self.state, (lifted, over))

    @property
    def word_in_hand(self) -> str:
        """The word being claimed, or the tile that Submit would mark."""
        if self.claiming:
            return self.claiming.word
        return "" if self.board.lifted is None else self.state.letters[self.board.lifted]

    def targets_for(self, attempt: Attempt) -> list[Target]:
        """A swap's two tiles, the one to mark, or the ends of a claim."""
        cells = attempt.pair if isinstance(attempt, Play) else (attempt.run.start, attempt.run.cells[-1])
        return [self.board.target(cell) for cell in dict.fromkeys(cells)]

    def shown(self) -> Shown:
        """With any move that is waiting for its word."""
        if claiming := self.claiming:
            lit = {cell for line in claiming.lines for cell in line.cells}
            return Shown(claiming.letters, {*self.state.red, *claiming.pair}, lit)
        return Shown(
            self.state.letters,
            set(self.state.red),
            set(CELLS),
            self.state.last.words if self.state.last else (),
        )

    def follow_state(self) -> None:
        """Claiming opens by itself where a move scores nothing without it."""
        self.claiming = Claiming.for_last_move(self.state) if self.state.invites_claims else None

    def can_lift(self, cell: int) -> bool:
        """Nothing lifts while claiming, or one drag could mean either a claim or a swap."""
        return not self.claiming and cell not in self.state.red and not self.state.is_played_out

    def tap(self, cell: int) -> None:
        if self.can_lift(cell):
            self.board.lift(cell)
        elif self.claiming and not self.claiming.reaches(cell):
            self.say(wording.about_a_dimmed_tile(self.claiming), theme.GOLD)
        elif self.claiming:
            self.claiming.span([*self.claiming.picked, cell])
            self._word_changed(self.claiming)
        else:
            self.refuse(IS_RED.text)

    def drop(self, origin: int, cell: int) -> None:
        """A tile chosen again goes back, unless by a double click: a mark cannot be taken back for free."""
        if origin != cell or self.board.is_double_click:
            self._move((origin, cell))
        else:
            self.lifted_or_put_back()

    def lifted_or_put_back(self) -> None:
        self.say("")
        self.stage.audio.play("back" if self.board.lifted is None else "move")

    def can_trace(self, cell: int) -> bool:
        return self.claiming is not None and self.claiming.reaches(cell)

    def trace(self, first: int, last: int) -> None:
        if self.claiming and self.claiming.picked != [first, last]:
            self.claiming.span([first, last])
            self._word_changed(self.claiming)

    def end_trace(self, is_meant: bool) -> None:
        if self.claiming and is_meant and self.claiming.has_a_word:
            self.claim()
        elif self.claiming:
            self.claiming.clear()

    def mark(self) -> None:
        """The tile in hand, or else the one under the cursor. While claiming, this button ends that."""
        self.focus = self.board
        if self.claiming:
            self._finish_claiming(self.claiming)
        elif self.board.lifted is None and self.device is Device.MOUSE:
            self.say(tr("Lift a tile first, and then mark it"))
        else:
            cell = self.board.put_down()
            self._move((cell, cell))

    def claim(self) -> bool:
        """Begin claiming, or claim what is picked. Returns whether a word was accepted."""
        self.board.put_back()
        self.focus, claiming = self.board, self.claiming
        if claiming is None:
            self._begin_claiming()
        elif claiming.run is None:
            self.say(NEEDS_CLAIM.text)
        elif claiming.has_a_word and BLANK in claiming.word:
            claiming.is_naming = True
        else:
            word, attempt, misses = claiming.word, claiming.attempt(claiming.run), self.state.misses
            claiming.clear()
            self.board.cursor = min(claiming.pair, key=lambda cell: abs(cell - self.board.cursor))
            if refusal := self.attempt(attempt):
                self.refuse(refusal.text)
                self.unlisted_word = word if refusal.is_about_the_list else ""
            elif self.state.misses == misses:
                self.follow_state()
                return True
        return False

    def name_blank(self, letter: str) -> None:
        if self.claiming and self.claiming.is_naming:
            self.claiming.name_blank(letter)
            self.claim()

    def stop_claiming(self) -> None:
        self.claiming, self.focus = None, self.board
        if self.state.is_played_out and not self.match.session.is_over:
            self.match.stop()

    def react(self, played: Played, is_own: bool) -> None:
        self.refused = None
        if is_own and isinstance(played.move, Missed):
            self.refuse(wording.about_a_miss(played))
            self.unlisted_word = played.move.word.text

    def suspend(self) -> None:
        super().suspend()
        self.board.end_trace(is_meant=False)

    def handle(self, action: Action) -> None:
        if isinstance(action, PickReleased):
            self.board.end_trace(is_meant=True)
        super().handle(action)

    def on_step(self, step: Step) -> None:
        if step.is_picking and self.claiming and self.focus is self.board:
            self.board.steer(step.dx, step.dy)
        else:
            super().on_step(step)

    def on_typed(self, character: str) -> None:
        if self.claiming:
            super().on_typed(character)
            return
        for letter in [BLANK] if character == BLANK else letters_in(character, self.language):
            self._jump_to(reached_by(letter, self.language))

    def type_letter(self, letter: str) -> None:
        self.focus = self.board
        if self.claiming and self.claiming.is_naming:
            self.name_blank(letter)
        elif self.claiming:
            self._spell(self.claiming, self.claiming.typed + letter)

    def accent_last_letter(self, twin: str) -> None:
        if self.claiming and self.claiming.typed:
            self._spell(self.claiming, self.claiming.typed[:-1] + twin)

    def on_play_button(self, button: Button) -> None:
        claiming = self.claiming
        if button in JUMPS and claiming:
            self.focus = self.board
            self.board.jump_to([*claiming.pair], JUMPS[button])
        elif button in JUMPS:
            self._jump_to(self.state.letters[self.board.cursor], JUMPS[button])
        elif button is Button.SUBMIT and claiming and claiming.is_astray:
            claiming.clear()
            self.refuse(tr("That word does not run through your move"))
        elif button is Button.SUBMIT and claiming and claiming.picked:
            self.claim()
        elif button is Button.SUBMIT:
            self.mark()
        elif button in (Button.BACK, Button.CLEAR):
            self._go_back(is_all_the_way=button is Button.CLEAR)

    def prompts(self) -> list[Prompt]:
        return wording.prompts(self.claiming, self.state, self.device)

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.claiming and self.claiming.run:
            outline_runs(canvas, self.board, [self.claiming.run], theme.HINT)
        self.board.draw_tile_in_hand(canvas)
        outline_runs(canvas, self.board, (word.run for word in self.preview), theme.GOLD)

    def _move(self, pair: Pair) -> None:
        refusal = self.attempt(Play(pair))
        if refusal == NEEDS_CLAIM:
            self.claiming = Claiming.for_pending(self.state, pair)
        elif refusal:
            self.board.slide_to(pair[0])
            self.refused = pair if refusal == NO_WORD else None
            self.refuse(refusal.text)
            return
        else:
            self.follow_state()
            if self.state.finds_words and self.state.last and not self.state.last.words:
                self.say(tr("That made no word"))
        self.stage.audio.play("press")

    def _begin_claiming(self) -> None:
        self.say("")
        if self.refused:
            self.claiming = Claiming.for_pending(self.state, self.refused)
        elif self.state.last:
            self.claiming = Claiming.for_last_move(self.state)
        else:
            self.refuse(NOTHING_TO_CLAIM.text)

    def _finish_claiming(self, claiming: Claiming) -> None:
        """Done claims a word that is picked, and stays if that fails. Cancel takes a pending move back."""
        if claiming.is_pending or not claiming.has_a_word:
            self.say("")
        elif not self.claim():
            return
        self.stop_claiming()

    def _go_back(self, is_all_the_way: bool) -> None:
        claiming = self.claiming
        self.board.put_back()
        if claiming and claiming.picked:
            self.board.end_trace(is_meant=False)
            if is_all_the_way:
                claiming.clear()
            else:
                claiming.take_back(self.state)
        elif claiming and claiming.is_astray:
            claiming.clear()
        elif claiming and not self.state.is_played_out:
            self.stop_claiming()
        self.say("")

    def _word_changed(self, claiming: Claiming) -> None:
        self.play_note(len(claiming.word))
        self.say("")

    def _spell(self, claiming: Claiming, typed: str) -> None:
        if any(claiming.spell(text, self.state) for text in readings(typed, claiming.letters, self.language)):
            self._word_changed(claiming)
        else:
            claiming.is_astray = True
            self.refuse(tr("No word through your move begins {letters}", letters=typed.upper()))

    def _jump_to(self, letters: str, direction: int = 1) -> None:
        self.focus = self.board
        cells = [cell for cell in self.state.free if self.state.letters[cell] in letters]
        if not self.board.jump_to(cells, direction):
            self.say(tr("No free {letter} is left", letter=letters[0].upper()))

    def _words_paid(self, state: State, pair: Pair) -> tuple[Word, ...]:
        move = self.match.session.rules.judge(state, Play(pair), self.match.lexicon)
        return move.words if isinstance(move, Turn) else ()
