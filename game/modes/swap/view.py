"""Letter Swap's play screen."""

from functools import lru_cache

from game.core.letters import BLANK
from game.core.rules import Event, Scored
from game.core.session import Session
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import Text
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.engine.tween import Timer
from game.modes.swap import panels
from game.modes.swap.board import CELLS, VALUES, Pair, State, Word, swapped
from game.modes.swap.claiming import Claiming
from game.modes.swap.felt import FRAME, Felt, box_of, outline_runs
from game.modes.swap.rules import IS_RED, NEEDS_CLAIM, NO_WORD, NOTHING_TO_CLAIM, Attempt, Play, WordMade
from game.modes.swap.scoring import Vocabulary, best_words, finder_for, total, warm_up
from game.modes.swap.search import can_move
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm
from game.scenes.shell.wording import counted
from game.ui import theme
from game.ui.effects import label_picture, shake
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import WordList

BUTTONS = Box(40, 462, 256, 54)


class SwapScreen(PlayScreen[State, Attempt]):
    banner_at = FRAME.centre

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session)
        self.claiming: Claiming | None = None
        self.is_stuck = False
        self.board = Felt(self.stage.timeline, self)
        self.words = WordList(panels.WORDS.inset(12, 0).row(66, 432), self.accent, self.define)
        self.widgets.append(self.board)
        (mark, claim), (undo, finish) = (BUTTONS.moved(0, row * 62).columns(2, 10) for row in range(2))
        self._mark = self.add_button(mark, "Mark", self.mark, panel="buttons")
        self._claim = self.add_button(claim, "Claim", self.claim, panel="buttons")
        self._undo = self.add_button(undo, "Undo", self.undo, panel="buttons")
        self.add_button(finish, "Finish", self.ask_to_end, panel="buttons")
        self.widgets.append(self.words)
        self.add_corner_buttons(offer=BUTTONS.moved(0, 124))
        self._refused: Pair | None = None  # Claim can rescue it, with a word that the game will not find
        self._glow = Timer(self.stage.timeline, 1.6, is_motion=False)
        self._preview = lru_cache(maxsize=1)(self._common_words)
        if self.state.is_played_out:
            self._set_claiming(Claiming())
        self._board_changed()
        self.start_job("warm up", warm_up(self.arcade.lexicon), lambda _: None)
        self.stage.audio.play("tumble")

    def shown(self) -> tuple[str, set[int]]:
        if pending := self.claiming and self.claiming.pending:
            return swapped(self.state.letters, pending), {*self.state.red, *pending}
        return self.state.letters, set(self.state.red)

    @property
    def preview(self) -> tuple[Word, ...]:
        """Common words only, so that sweeping the pointer gives no rare word away."""
        lifted, over = self.board.lifted, self.board.over
        if lifted is None or over is None or over in self.state.red or self.state.player_judges:
            return ()
        return self._preview(self.state, (lifted, over))

    def targets_for(self, attempt: Attempt) -> list[Target]:
        assert isinstance(attempt, Play)
        return [self.board.target(cell) for cell in attempt.pair]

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
            self.refuse(IS_RED.reason)

    def drop(self, origin: int, cell: int) -> None:
        refusal = self.attempt(Play((origin, cell)))
        if refusal is None or refusal == NEEDS_CLAIM:
            self.board.slide(cell)
            if origin != cell:
                self.board.slide(origin, self.board.cells[cell].centre)
            self.stage.audio.play("press")
            if self.state.player_judges and not self.session.is_over:
                self._set_claiming(Claiming((origin, cell) if refusal else None))
            elif self.state.last and not self.state.last.words and not self.state.player_judges:
                self.say("That made no word")
        else:
            self.board.slide(origin)
            self._refused = (origin, cell) if refusal == NO_WORD else None
            self.refuse(refusal.reason)

    def lifted_or_put_back(self) -> None:
        self.say("")
        self.stage.audio.play("back" if self.board.lifted is None else "move")

    def mark(self) -> None:
        """The tile in hand, or else the one under the cursor. While claiming, this button ends that."""
        cell = self.board.lifted
        if self.claiming:
            self._stop_claiming()
        elif cell is None and self.device is Device.MOUSE:
            self.say("Lift a tile first, and then mark it")
        else:
            self.board.cursor = self.board.lifted = self.board.cursor if cell is None else cell
            self.focus = self.board
            self.board.activate()

    def claim(self) -> None:
        self.board.put_back()
        self.focus = self.board
        if self.claiming is None:
            if self._refused or (self.state.last and not self.state.is_all_red):
                self._set_claiming(Claiming(self._refused))
            else:
                self.refuse(NOTHING_TO_CLAIM.reason)
        elif (run := self.claiming.run) is None:
            self.say(NEEDS_CLAIM.reason)
        elif refusal := self.attempt(self.claiming.attempt(run)):
            self.claiming.picked.clear()
            self.refuse(refusal.reason)
            self.offer(run.read(self.shown()[0]) if refusal.is_about_the_list else "")
        else:
            self._set_claiming(Claiming() if self.state.player_judges and not self.state.is_all_red else None)

    def undo(self) -> None:
        self.board.put_back()
        if self.claiming and self.claiming.pending:
            self._stop_claiming()
        elif not self.session.turn:
            self.refuse("There is nothing to undo")
        elif self.session.practice:
            self._undo_move()
        else:
            text = "A game with a move undone is practice, and is not ranked."
            self.open(Confirm(self.app, self.accent, "Undo the last move?", text, "Undo", self._undo_move))

    def react(self, events: list[Event]) -> None:
        made = [event.word for event in events if isinstance(event, WordMade)]
        for word in made:
            self.effects.fly(
                Text(word.text.upper(), theme.TITLE), box_of(self.board, word.run).centre, self.words.landing
            )
        if made:
            longest = max(made, key=lambda word: len(word.text))
            points = sum(event.points for event in events if isinstance(event, Scored))
            self.cheer(longest.text, points, box_of(self.board, longest.run).centre)
            self._glow.start()
        self._board_changed()

    def on_typed(self, character: str) -> None:
        for letter in self.letters_in(character) + [BLANK] * (character == BLANK):
            self.focus, (letters, red) = self.board, self.shown()
            if not self.board.jump_to(
                [cell for cell in CELLS if letters[cell] == letter and (self.claiming or cell not in red)]
            ):
                self.say(f"No free {letter.upper()} is left")

    def on_play_button(self, button: Button) -> None:
        if button is Button.SUBMIT and self.claiming and self.claiming.picked:
            self.claim()
        elif button is Button.SUBMIT:
            self.mark()
        elif button is Button.UNDO or (button is Button.CLEAR and self.device is Device.PAD):
            self.undo()
        elif button in (Button.BACK, Button.CLEAR):
            if self.claiming and self.claiming.picked:
                del self.claiming.picked[-1 if button is Button.BACK else 0 :]
            elif self.claiming:
                self._stop_claiming()
            self.board.put_back()

    def ending_note(self) -> str:
        if self.is_stuck:
            return "No move can make a word. Finish now, or cancel to undo a move."
        return "Only a board that is all red is ranked." if self.state.is_all_red else super().ending_note()

    def prompts(self) -> list[Prompt]:
        undo = Prompt(Button.CLEAR if self.device is Device.PAD else Button.UNDO, "Undo")
        if self.claiming:
            finish = "Claim" if self.claiming.picked else self._mark.label
            own = [
                Prompt(Button.PICK, "Pick a letter"),
                Prompt(Button.SUBMIT, finish),
                Prompt(Button.BACK, "Back"),
            ]
        elif self.device is Device.MOUSE:
            own = [
                Prompt("Drag", "Swap two tiles"),
                Prompt("Double-click", "Mark"),
                Prompt(Button.BACK, "Put back"),
            ]
        else:
            own = [
                Prompt(Button.PICK, "Lift, then swap"),
                Prompt(Button.SUBMIT, "Mark"),
                Prompt(Button.BACK, "Put back"),
                undo,
            ]
        return [*own, *self.common_prompts()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_title(canvas, "All Red" if self.state.is_all_red else "Score", width=280)
        panels.draw(canvas, self.session, self.shown_score, self.goal(), self.accent)
        status = self.status or self._status()
        style = theme.NOTE.tinted(self.status_colour if self.status else theme.TEXT)
        panels.draw_status(canvas, status, style, shake(self.shake.progress))

    def draw_foreground(self, canvas: Canvas) -> None:
        super().draw_foreground(canvas)
        if self.is_concealed:
            return
        if self.state.last and (self._glow.is_running or self.claiming) and not self._refused:
            opacity = 0.6 if self.claiming else min(3 - 3 * self._glow.progress, 1)
            outline_runs(
                canvas, self.board, (word.run for word in self.state.last.words), theme.GOLD, opacity
            )
        if self.claiming and self.claiming.run:
            outline_runs(canvas, self.board, [self.claiming.run], theme.HINT)
        outline_runs(canvas, self.board, (word.run for word in self.preview), theme.GOLD)
        self.board.draw_tile_in_hand(canvas)
        if self.preview and not self.state.is_all_red:
            canvas.draw(
                label_picture(f"+{total(self.preview)}"), self.board.cursor_box.moved(-46, -50).centre
            )

    def _status(self) -> str:
        if self.is_concealed:
            return ""
        letters, red = self.shown()
        if self.claiming:
            run = self.claiming.run
            return (
                f"Claim {run.read(letters).upper()}?" if run else "Pick the letters of a word, and then Claim"
            )
        if self.preview:
            return "Makes " + ", ".join(word.text.upper() for word in self.preview)
        letter = letters[self.board.cursor]
        name = "A blank" if letter == BLANK else letter.upper()
        return f"{name} is worth {counted(VALUES[letter], 'point')}" + (
            ", and is red" if self.board.cursor in red else ""
        )

    def _common_words(self, state: State, pair: Pair) -> tuple[Word, ...]:
        return best_words(
            state, pair, finder_for(self.arcade.lexicon, Vocabulary.COMMON), self.arcade.lexicon
        )

    def _set_claiming(self, claiming: Claiming | None) -> None:
        self.claiming = claiming
        self._mark.label = "Mark" if claiming is None else "Cancel" if claiming.pending else "Done"
        self._claim.colour = self.accent if claiming else theme.SLATE
        self.say("")

    def _stop_claiming(self) -> None:
        self._set_claiming(None)
        self.focus = self.board
        if self.state.is_played_out:
            self.end_game()

    def _undo_move(self) -> None:
        last = self.state.last
        self.arcade.undo(self.session)
        if last and last.first not in self.state.red:
            self.board.slide(last.first, self.board.cells[last.second].centre)
            self.board.slide(last.second, self.board.cells[last.first].centre)
        self._glow.stop()
        self._set_claiming(Claiming() if self.state.is_played_out else None)
        self.stage.audio.play("back")
        self._board_changed()

    def _board_changed(self) -> None:
        self._refused, self.is_stuck = None, False
        self._undo.is_enabled = self.session.turn > 0
        self.words.show_played((each.word, each.points) for each in self.arcade.sessions.words(self.session))
        if not self.state.player_judges:
            self.start_job("stuck", can_move(self.state, self.arcade.lexicon), self._on_searched)

    def _on_searched(self, has_a_move: bool) -> None:
        if not has_a_move and not self.session.is_over:
            self.is_stuck = True
            self.say(
                "Stuck: undo, or finish" if self.state.is_all_red else "Nothing more can score", theme.GOLD
            )
            if self.is_on_top:
                self.ask_to_end()
