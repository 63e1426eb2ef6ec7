"""The panels and buttons beside Letter Swap's board."""

from game.arcade.seats import Seat
from game.core.letters import BLANK
from game.core.rules import Played, points_in_words
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.drawing.pictures import Text
from game.engine.geometry import Box
from game.engine.input.actions import Button, Device
from game.i18n import tr
from game.modes.swap.board import CELLS, VALUES, State
from game.modes.swap.controls import SwapControls
from game.modes.swap.felt import box_of
from game.modes.swap.rules import Play, WordMade
from game.modes.swap.search import can_move
from game.modes.swap.view import SwapView
from game.scenes.board.host import Host
from game.scenes.board.hud import Hud
from game.scenes.shell.wording import clock_face
from game.ui import theme
from game.ui.effects import shake
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar, draw_panel, draw_plate
from game.ui.widgets.widget import Target
from game.ui.widgets.word_list import WordList

FRAME = Box(327, 22, 626, 626)
FIGURES = Box(40, 124, 256, 232)
STATUS = Box(40, 370, 256, 78)
BUTTONS = Box(40, 462, 256, 54)
WORDS = Box(984, 124, 256, 512)


class SwapHud(Hud[State, SwapControls]):
    view: SwapView
    goal_box = Box(64, 310, 208, 32)

    def __init__(self, host: Host) -> None:
        super().__init__(host, SwapView(host.context, FRAME))
        controls, add = self.controls, self.controls.add_button
        (mark, claim), (undo, finish) = (BUTTONS.moved(0, row * 62).columns(2, 10) for row in range(2))
        self._mark = add("mark", mark, "", controls.mark, panel="buttons")
        self._claim = add("claim", claim, tr("Claim"), controls.claim, panel="buttons")
        self._undo = add("undo", undo, tr("Undo"), self.undo, panel="buttons")
        add("end", finish, tr("End game"), host.ask_to_end, panel="buttons")
        self.words = WordList(WORDS.inset(12, 0).row(66, 432), self.accent, host.define)
        controls.widgets.append(self.words)
        self.add_corner_buttons(add_word=BUTTONS.moved(0, 124))
        self._board_changed()
        self.update()

    def targets_for(self, attempt: Play) -> list[Target]:
        return [self.controls.board.target(cell) for cell in attempt.pair]

    def undo(self) -> None:
        controls, last = self.controls, self.state.last

        def show() -> None:
            self.view.show_undone(last)
            self._board_changed()

        controls.board.put_back()
        if controls.claiming and controls.claiming.pending:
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
        self._mark.label = self.controls.mark_label
        self._claim.colour = self.accent if self.controls.claiming else theme.SLATE
        self._undo.is_enabled = self.session.turn > 0

    def react(self, seat: Seat, played: Played) -> None:
        for word in (event.word for event in played.events if isinstance(event, WordMade)):
            start = box_of(self.view.felt, word.run).centre
            self.effects.fly(Text(word.text.upper(), theme.TITLE), start, self.words.landing)
        self._board_changed()

    def ending_note(self) -> str:
        if self._is_stuck:
            return tr("No move can make a word. Finish now, or cancel to undo a move.")
        return (
            tr("Only a board that is all red is ranked.") if self.state.is_all_red else super().ending_note()
        )

    def own_prompts(self) -> list[Prompt]:
        if self.controls.claiming or self.controls.device is Device.MOUSE:
            return super().own_prompts()
        return [*super().own_prompts(), Prompt(self._undo_button(), tr("Undo"))]

    def draw_panels(self, canvas: Canvas) -> None:
        self.draw_title(canvas, tr("All Red") if self.state.is_all_red else tr("Score"), width=280)
        self._draw_figures(canvas)
        draw_panel(canvas, WORDS)
        canvas.text(tr("WORDS"), WORDS.inset(24, 0).row(18, 28), theme.CAPTION)
        status, colour = self.status if self.status[0] else (self._about_the_cursor(), theme.TEXT)
        draw_plate(canvas, STATUS, 16, theme.NIGHT, 0.55)
        inside = STATUS.inset(12, 4).moved(shake(self.controls.shake.progress), 0)
        canvas.paragraph(status, inside, theme.NOTE.tinted(colour), CENTRE, is_centred=True, is_excerpt=True)

    def _draw_figures(self, canvas: Canvas) -> None:
        state, inside = self.state, FIGURES.inset(24, 16)
        draw_panel(canvas, FIGURES)
        canvas.text(tr("TIME") if state.is_all_red else tr("SCORE"), inside.row(0, 28), theme.CAPTION)
        if state.is_all_red:
            style = theme.DISPLAY._replace(fixed_digits=True)
            canvas.text(clock_face(self.session.seconds_played), inside.row(32, 68), style)
        else:
            canvas.text(self.shown_score, inside.row(32, 68), theme.DISPLAY)
        whole, line = state.turn_limit or len(CELLS), inside.row(112, 28)
        left = whole - (state.turns if state.turn_limit else len(state.red))
        caption = tr("MOVES LEFT") if state.turn_limit else tr("FREE TILES")
        canvas.text(caption, line.column(0, line.w - 44), theme.CAPTION)
        canvas.text(str(left), line, theme.NOTE, RIGHT)
        draw_bar(canvas, inside.row(146, 12), left / whole, self.accent)

    def _about_the_cursor(self) -> str:
        controls = self.controls
        letters, red = controls.shown()
        if self.view.is_concealed:
            return ""
        if controls.claiming and controls.claiming.run:
            return tr("Claim {word}?", word=controls.claiming.run.read(letters).upper())
        if controls.claiming:
            return tr("Pick the letters of a word, and then Claim")
        if controls.preview:
            return tr("Makes {words}", words=", ".join(word.text.upper() for word in controls.preview))
        letter = letters[controls.board.cursor]
        tile, points = tr("A blank") if letter == BLANK else letter.upper(), points_in_words(VALUES[letter])
        if controls.board.cursor in red:
            return tr("{tile} is worth {points}, and is red", tile=tile, points=points)
        return tr("{tile} is worth {points}", tile=tile, points=points)

    def _undo_button(self) -> Button:
        return Button.CLEAR if self.controls.device is Device.PAD else Button.UNDO

    def _board_changed(self) -> None:
        self._is_stuck = False
        self.words.show_played((each.word, each.points) for each in self.host.words_played())
        if not self.state.player_judges:
            search = can_move(self.state, self.view.match.lexicon)
            self.host.context.jobs.start("stuck", search, self._on_searched, is_urgent=True)

    def _on_searched(self, has_a_move: bool) -> None:
        if not has_a_move and not self.session.is_over:
            self._is_stuck = True
            message = tr("Stuck: undo, or finish") if self.state.is_all_red else tr("Nothing more can score")
            self.controls.say(message, theme.GOLD)
            if self.controls.is_on_top:
                self.host.ask_to_end()
