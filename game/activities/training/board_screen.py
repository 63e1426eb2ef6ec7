"""A planted board in its game's own place, with the clues beside it."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from game.activities.training.clue_card import ClueCard
from game.activities.training.garden import draw_flowerpots
from game.activities.training.match import PlantedMatch
from game.activities.training.parts import ACCENT, draw_index_card, paint_as_wood
from game.activities.training.pause import TrainingHelp, TrainingPause
from game.activities.training.rules import Hint
from game.activities.training.workout import Workout
from game.arcade.play.seats import Seat
from game.core.parts.planting import WORDS_PLANTED
from game.core.rules import TICKS_PER_SECOND, Played
from game.core.words.spelling import as_shown
from game.engine.drawing.canvas import CENTRE, LINE_SPACING, RIGHT, Canvas
from game.engine.drawing.pictures import Picture
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device
from game.i18n import tr, tr_n
from game.scenes.board.sprint_board import SprintHooks
from game.scenes.play.match_screen import context_for
from game.scenes.play.sprint_screen import SprintScreen
from game.scenes.shell.dialog import Confirm
from game.ui import theme, tiles
from game.ui.prompts import Prompt
from game.ui.shapes import badge, draw_marker
from game.ui.widgets.widget import Target

BOARD_BOX = Box(332, 140, 932, 516)
HEADER, PAUSE = Box(332, 12, 680, 112), Box(1124, 16, 140, 54)
CLUES = Box(12, 12, 308, 656)
FINDS_WIDTH = 440
AWAY_TICKS = 45 * TICKS_PER_SECOND  # with no input for this long, the day's time stands still
SAVE_TICKS = 2 * TICKS_PER_SECOND
WORDS_SHOWN = 12


class PlainTiles(SprintHooks):
    """Nothing scores here, so the tiles show no values."""

    def tile(self, letters: str, size: float, skin: tiles.Skin = tiles.IVORY, **look: Any) -> Picture:
        return tiles.tile(letters, size, skin, **look)


class BoardScreen(SprintScreen):
    def __init__(self, workout: Workout, then: Callable[[], None]) -> None:
        self.workout = workout
        self.match = PlantedMatch(workout)
        super().__init__(workout.app, workout.app.cabinet(self.match.session.game), ACCENT)
        self.match.listeners.append(self._on_move)
        self._then = then
        self._number = len(workout.day.boards)
        self._boards_in_all = workout.boards_in_all()
        self._is_leaving = False
        self._idle_ticks = 0
        hooks = PlainTiles(
            self.app.language.rack_values.__getitem__, str, lambda cell: None, language=self.app.language
        )
        self.board = self.cabinet.screens().sprint_board(context_for(self.app, self.match), BOARD_BOX, hooks)
        pitch = (CLUES.h + 6) / WORDS_PLANTED
        self.cards = [
            ClueCard(
                self.stage, place, CLUES.row(place * pitch, pitch - 6), clue, self.app.language,
                partial(self._hint, place), partial(self._ask_to_drop, place),
            )
            for place, clue in enumerate(workout.board.clues)
        ]  # fmt: skip
        self._add_widgets()
        self._follow_clues()

    def targets_for(self, word: str) -> list[Target]:
        """What to click or pick to play a planted word."""
        planter = self.match.planter
        return self.board.targets_for(planter.attempt_on(planter.cells_of(self.match.state, word)))

    def on_action(self, action: Action) -> None:
        self._idle_ticks = 0
        if not self._is_leaving:
            super().on_action(action)

    def update(self) -> None:
        super().update()
        if self._is_leaving:
            return
        self.board.update()
        self._idle_ticks += 1
        if self._idle_ticks < AWAY_TICKS and self.workout.tick() % SAVE_TICKS == 0:
            self.workout.keep()
        if self.workout.day.is_out_of_time(bool(self.board.controls.word_in_hand)):
            self._leave(self.workout.finish)

    def pause(self, reason: str = "") -> None:
        self.open(TrainingPause(self.app, self.cabinet, lambda: self._leave(self.workout.finish), reason))

    def show_help(self) -> None:
        self.open(TrainingHelp(self.app, self.cabinet))

    def prompts(self) -> list[Prompt]:
        own, controls = self.board.prompts(), self.board.controls
        if self.device is Device.PAD and controls.focus is controls.widgets[0] and self._has_open_clue:
            own[-1] = Prompt(Button.PREVIOUS_PANEL, tr("Hints"))
        return self.with_help_and_pause(own)

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_header(canvas)
        for card in self.cards:
            self.cabinet.draw_panel(canvas, card.box)
            card.draw(canvas)
        self._draw_finds(canvas)
        self.board.draw(canvas)
        for card in self.cards:
            self._mark_cells(canvas, card)

    @property
    def _has_open_clue(self) -> bool:
        return any(card.clue.is_open for card in self.cards)

    def _add_widgets(self) -> None:
        """New letters would lose the planted words, so the way on takes the place of the board's tool."""
        board, tool = self.board, self.board.tool_button
        assert tool is not None
        board.controls.widgets.remove(tool)
        board.tool_button = None
        self._next = board.add_button("next", tool.box, "", lambda: self._leave(self.workout.leave_board))
        board.controls.add_button("pause", PAUSE, tr("Pause"), self.pause, panel="pause")
        paint_as_wood(board.controls.widgets)

    def _follow_clues(self) -> None:
        """Only an open clue has buttons. They come last, so that they are one panel back from the board."""
        controls, self._board = self.board.controls, self.workout.board
        controls.widgets[:] = [each for each in controls.widgets if each.panel != "clues"]
        for card, clue in zip(self.cards, self._board.clues, strict=True):
            card.show(clue)
            controls.widgets += card.buttons if clue.is_open else ()
        self._next.label = tr("Skip this board") if self._has_open_clue else tr("Carry on")
        if not self._has_open_clue:
            self._next.colour = ACCENT
            controls.focus = self._next
        elif controls.focus not in controls.widgets:
            controls.focus = controls.widgets[0]

    def _on_move(self, seat: Seat, played: Played) -> None:
        self._board = self.workout.board
        for card in self.cards:
            if card.clue.word in played.words:
                self.effects.sparks(card.box.centre, ACCENT, 24, reach=150)
                was_open = card.clue.is_open
                self._follow_clues()
                if was_open and not self._has_open_clue:
                    self.stage.audio.play("level")

    def _hint(self, place: int) -> None:
        clue = self.cards[place].clue
        self.workout.hint(clue, self.match.is_start_plain(clue.word))
        self._follow_clues()

    def _ask_to_drop(self, place: int) -> None:
        def drop() -> None:
            self.workout.drop(self.cards[place].clue)
            self._follow_clues()

        text = tr("Its word leaves your training. Starring it in the journal brings it back.")
        self.open(Confirm(self.app, ACCENT, tr("Drop this card?"), text, tr("Discard"), drop))

    def _leave(self, change: Callable[[], None]) -> None:
        self._is_leaving = True
        change()
        self._then()

    def _draw_header(self, canvas: Canvas) -> None:
        self.cabinet.draw_panel(canvas, HEADER)
        inside, left = HEADER.inset(24, 16), sum(card.clue.is_open for card in self.cards)
        canvas.text(tr("Training"), inside.column(0, 220).row(0, 46), theme.TITLE.tinted(ACCENT))
        where = tr(
            "Board {number} of {count} · {game}",
            number=self._number,
            count=self._boards_in_all,
            game=self.cabinet.game.title,
        )
        canvas.text(where, inside.column(0, 470).row(48, 26), theme.SMALL.tinted(theme.SOFT))
        goal = tr_n("{count} planted word to find", "{count} planted words to find", left)
        canvas.text(
            goal if left else tr("Every clue is done"),
            inside.column(224, 256).row(8, 34),
            theme.LABEL,
            RIGHT,
        )
        draw_flowerpots(canvas, inside.column(-138, 138), [card.clue.is_found for card in self.cards])

    def _draw_finds(self, canvas: Canvas) -> None:
        """The card is only as tall as its words, so that the place shows."""
        controls, room = self.board.controls, self.board.show_box.inset(0, 8)
        panel = Box.around(room.centre, min(room.w, FINDS_WIDTH), room.h)
        inside, clues = panel.inset(24, 14), {clue.word for clue in self._board.clues}
        others = [as_shown(word, self.app.language) for word in self._board.words if word not in clues]
        listed = "  ".join(others[: -WORDS_SHOWN - 1 : -1]) or tr(
            "Any word that you find goes to your journal."
        )
        style = theme.LABEL if others else theme.BODY.sized(17)
        needed = len(canvas.wrap(listed, inside.w, style)) * canvas.styled(style).size * LINE_SPACING
        words = inside.row(40, min(ceil(needed), inside.h - 104))
        self.cabinet.draw_panel(canvas, panel.row(0, words.h + 80))
        caption = tr("OTHER WORDS: {count}", count=len(others))
        canvas.text(caption, inside.row(0, 26), theme.CAPTION.tinted(theme.SOFT), CENTRE)
        ink = draw_index_card(canvas, words.inset(-10, -10))
        canvas.paragraph(listed, words, style.tinted(ink), CENTRE, is_excerpt=bool(others))
        if controls.message:
            note, style = room.row(room.h - 62, 70), theme.NOTE.tinted(controls.message_colour)
            self.cabinet.draw_panel(canvas, note)
            canvas.paragraph(controls.message, note.inset(20, 11), style, CENTRE, is_centred=True)

    def _mark_cells(self, canvas: Canvas, card: ClueCard) -> None:
        """Where the word starts, or for the answer, all of it."""
        clue = card.clue
        if clue.hints >= Hint.START and not (clue.is_found or clue.is_dropped):
            cells = [target.box for target in self.targets_for(clue.word)[:-1]]  # the last is Submit
            for box in cells if clue.hints >= Hint.ANSWER else cells[:1]:
                draw_marker(canvas, box, box.w * 0.18, theme.HINT)
            canvas.draw(badge("bulb", theme.HINT), (cells[0].x + 8, cells[0].y + 8))
