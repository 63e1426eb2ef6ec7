"""The panels and buttons beside Letter Swap's board."""

from functools import partial

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import BLANK
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import tr, tr_n
from game.modes.swap.board import CELLS, State, swapped
from game.modes.swap.rules import Attempt, Claim, Play, WordMade
from game.modes.swap.scoring import total
from game.modes.swap.screen import wording
from game.modes.swap.screen.alphabet import Alphabet
from game.modes.swap.screen.controls import SwapControls
from game.modes.swap.screen.felt import box_of
from game.modes.swap.screen.view import SwapView
from game.modes.swap.search import can_move
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.effects import label_picture, shake
from game.ui.furniture import draw_furniture
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import WordList

FRAME = Box(327, 22, 626, 626)
FIGURES = Box(40, 124, 256, 232)
STATUS = Box(40, 370, 256, 78)
BUTTONS = Box(40, 462, 256, 54)
WORDS = Box(984, 124, 256, 482)  # at its tallest, round the alphabet
WARMTHS = ("cool", "mild", "warm", "ablaze")
RED_TILES_A_STEP = 16
ENGRAVED = theme.CAPTION.tinted("#e0c484")
POINTS_AT = (FIGURES.right - 62, FIGURES.y + 34)


class SwapHud(Hud[State, SwapControls]):
    view: SwapView
    goal_box = Box(64, 310, 208, 32)
    ghost_box = Box(166, 186, 122, 56)

    def __init__(self, host: Host) -> None:
        super().__init__(host, SwapView(host.context, FRAME))
        controls, add = self.controls, self.controls.add_button
        (mark, claim), (undo, finish) = (BUTTONS.moved(0, row * 62).columns(2, 10) for row in range(2))
        self._mark = add("mark", mark, "", controls.mark, panel="buttons")
        self._claim = add("claim", claim, tr("Claim"), controls.claim, panel="buttons")
        self._undo = add("undo", undo, tr("Undo"), self.undo, panel="buttons")
        add("end", finish, tr("End game"), host.ask_to_end, panel="buttons")
        self.words = WordList(
            WORDS.inset(14, 0).row(54, 324),
            self.accent,
            host.define,
            partial(as_shown, language=controls.language),
        )
        self.alphabet = Alphabet(
            WORDS.inset(17, 0).row(72, 393), controls.language.alphabet, controls.name_blank
        )
        controls.widgets.append(self.words)
        self.add_corner_buttons(add_word=BUTTONS.moved(0, 124))
        self.paint_buttons(theme.MAHOGANY)
        self._board_changed()
        self.update()

    @property
    def scenery_variant(self) -> str:
        return WARMTHS[min(len(self.state.red) // RED_TILES_A_STEP, len(WARMTHS) - 1)]

    @property
    def _is_naming(self) -> bool:
        return self.controls.claiming is not None and self.controls.claiming.is_naming

    def targets_for(self, attempt: Attempt | tuple[Attempt, ...]) -> list[Target]:
        """A tuple is a move and its claims."""
        if isinstance(attempt, tuple):
            return [target for each in attempt for target in self._targets(each)]
        controls, opening = self.controls, []
        if isinstance(attempt, Claim) and not controls.claiming:
            opening = [Target(self._claim, self._claim.box)]
        elif isinstance(attempt, Play) and controls.claiming:
            opening = [Target(self._mark, self._mark.box)]
        return opening + self._targets(attempt)

    def _targets(self, attempt: Attempt) -> list[Target]:
        letters, targets = self.state.letters, []
        if isinstance(attempt, Play):
            targets = self.controls.targets_for(attempt)
            if len(targets) == 1:
                targets.append(Target(self._mark, self._mark.box))
            letters = swapped(letters, attempt.pair)
        if run := attempt.claim if isinstance(attempt, Play) else attempt.run:
            targets += [*self.controls.targets_for(Claim(run)), Target(self._claim, self._claim.box)]
            spelt = zip(run.read(letters), attempt.spelling, strict=False)
            targets += [self.alphabet.target_for(letter) for tile, letter in spelt if tile == BLANK]
        return targets

    def undo(self) -> None:
        controls, last = self.controls, self.state.last

        def show() -> None:
            self.view.show_undone(last)
            self._board_changed()

        controls.board.put_back()
        if controls.claiming and controls.claiming.is_pending:
            controls.stop_claiming()
        elif self.session.turn:
            self.host.ask_to_undo(show)
        else:
            controls.refuse(tr("There is nothing to undo"))

    def takes_button(self, button: Button) -> bool:
        if button in (Button.UNDO, self._undo_button()):
            self.undo()
            return True
        return super().takes_button(button)

    def update(self) -> None:
        super().update()
        claiming = self.controls.claiming
        self._mark.label = wording.mark_label(claiming)
        # The button that Enter presses is lit.
        self._claim.colour = self.accent if claiming and claiming.picked else theme.SLATE
        self._mark.colour = self.accent if claiming and not claiming.picked else theme.SLATE
        self._undo.is_enabled = self.session.turn > 0
        self._offer_the_alphabet()
        self._announce_being_stuck()

    def react(self, seat: Seat, played: Played) -> None:
        for word in (event.word for event in played.events if isinstance(event, WordMade)):
            start = box_of(self.view.felt, word.run).centre
            self.effects.fly(label_picture(word.text.upper()), start, self.words.landing)
        if gain := 0 if self.state.is_all_red else played.after.score - played.before.score:
            self.effects.points(f"{gain:+}".replace("-", "−"), POINTS_AT)
        self._board_changed()

    def ghost_figure(self, score: int) -> str:
        if self.state.is_all_red:
            return tr_n("{count} free", "{count} free", len(CELLS) - score)
        return super().ghost_figure(score)

    def ending_note(self) -> str:
        if self._is_stuck:
            return tr("No move can make a word. End the game, or cancel to undo a move.")
        return (
            tr("Only a board that is all red is ranked.") if self.state.is_all_red else super().ending_note()
        )

    def own_prompts(self) -> list[Prompt]:
        if self.controls.claiming or self.controls.device is Device.MOUSE:
            return super().own_prompts()
        return [*super().own_prompts(), Prompt(self._undo_button(), tr("Undo"))]

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("All Red") if self.state.is_all_red else tr("Score"), width=270)
        self._draw_figures(canvas)
        height = WORDS.h if self._is_naming else self.words.height_used() + 72
        draw_furniture(canvas, "baize", WORDS.row(0, height))
        canvas.text(
            tr("THE BLANK IS") if self._is_naming else tr("WORDS"),
            WORDS.inset(24, 0).row(18, 28),
            ENGRAVED,
        )
        if self._points_lost and not self._is_naming:
            lost = tr("Wrong −{points}", points=self._points_lost)
            canvas.text(
                lost,
                WORDS.inset(20, 0).row(18, 28).column(-116, 116),
                theme.NOTE.tinted(theme.WARNING),
                RIGHT,
            )
        status, colour = self.status if self.status[0] else (self._about_the_cursor(), theme.TEXT)
        draw_furniture(canvas, "baize", STATUS.inset(0, -5).moved(0, 1))
        inside = STATUS.inset(12, 4).moved(shake(self.controls.shake.progress), 0)
        canvas.paragraph(status, inside, theme.NOTE.tinted(colour), CENTRE, is_centred=True, is_excerpt=True)

    def _draw_figures(self, canvas: Canvas) -> None:
        state, inside = self.state, FIGURES.inset(24, 16)
        draw_furniture(canvas, "baize", FIGURES)
        figure = inside.row(40, 68).column(0, 94) if self.ghost_tag else inside.row(32, 68)
        canvas.text(tr("TIME") if state.is_all_red else tr("SCORE"), inside.row(0, 28), ENGRAVED)
        if state.is_all_red:
            style = theme.DISPLAY._replace(fixed_digits=True)
            canvas.text(clock_face(self.session.seconds_played), figure, style)
            if state.player_claims:
                canvas.text(
                    wording.misses_left(state), inside.row(0, 28).column(-110, 110), theme.NOTE, RIGHT
                )
        else:
            canvas.text(self.shown_score, figure, theme.DISPLAY)
            if self.controls.preview:
                canvas.draw(label_picture(f"+{total(self.controls.preview)}"), POINTS_AT)
        whole, line = state.turn_limit or len(CELLS), inside.row(112, 28)
        left = whole - (state.turns if state.turn_limit else len(state.red))
        caption = tr("MOVES LEFT") if state.turn_limit else tr("FREE TILES")
        canvas.text(caption, line.column(0, line.w - 44), ENGRAVED)
        canvas.text(str(left), line, theme.NOTE, RIGHT)
        draw_bar(canvas, inside.row(146, 12), left / whole, self.accent)

    def _about_the_cursor(self) -> str:
        controls, cursor = self.controls, self.controls.board.cursor
        if self.view.is_concealed:
            return ""
        if controls.claiming:
            return wording.about_claiming(
                controls.claiming, self.state, controls.device, controls.board.is_tracing
            )
        if controls.preview:
            return tr("Makes {words}", words=", ".join(word.text.upper() for word in controls.preview))
        if not self.state.turns:
            return tr("Swap two tiles to make a word, across or down")
        return wording.about_a_tile(
            self.state.letters[cursor], cursor in self.state.red, self.controls.language
        )

    def _offer_the_alphabet(self) -> None:
        """It stands in for the list of words while a blank is named."""
        controls = self.controls
        going, coming = (self.words, self.alphabet) if self._is_naming else (self.alphabet, self.words)
        if going in controls.widgets:
            controls.widgets[controls.widgets.index(going)] = coming
            controls.focus = controls.board
        if self._is_naming and controls.focus is controls.board:
            controls.focus = self.alphabet

    def _undo_button(self) -> Button:
        return Button.CLEAR if self.controls.device is Device.PAD else Button.UNDO

    def _board_changed(self) -> None:
        state, self._is_stuck, self._has_news = self.state, False, False
        self._points_lost = 0  # to wrong claims, so that the list adds up to the score
        if state.is_all_red:
            self.words.show_played((word.text, 0) for word in state.used)
        else:
            played = self.host.words_played()
            self.words.show_played((each.word, each.points) for each in played)
            if state.misses:
                self._points_lost = sum(each.points for each in played) - state.score
        if not state.player_judges:
            search = can_move(state, self.view.match.lexicon)
            self.host.context.jobs.start("stuck", search, self._on_searched, is_urgent=True)

    def _on_searched(self, has_a_move: bool) -> None:
        self._is_stuck = self._has_news = not has_a_move
        self._announce_being_stuck()

    def _announce_being_stuck(self) -> None:
        """The news waits until the last move's words have been claimed."""
        if self._has_news and not self.controls.claiming and not self.session.is_over:
            self._has_news = False
            is_all_red = self.state.is_all_red
            message = tr("Stuck: undo, or end the game") if is_all_red else tr("Nothing more can score")
            self.controls.say(message, theme.GOLD)
            if self.controls.is_on_top:
                self.host.ask_to_end()
