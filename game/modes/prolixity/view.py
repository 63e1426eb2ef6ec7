"""Prolixity's play screen."""

import random

from game.core.rules import Event, Scored
from game.core.session import Session
from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Device, Step
from game.engine.tween import Timer, Tween
from game.modes.prolixity import rules
from game.modes.prolixity.record import Record
from game.modes.prolixity.rules import RACK_SIZE, Arrange, Attempt, Redraw, Spell, State
from game.modes.prolixity.table import (
    GAP,
    PLAY_AREA,
    RACK,
    Tile,
    TileRow,
    draw_shelf,
    new_tile,
    valued_tile,
    word_row,
)
from game.scenes.play.screen import PlayScreen
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.effects import shake
from game.ui.prompts import Prompt
from game.ui.shapes import draw_bar, draw_panel
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.widget import Target

BUTTONS = Box(40, 586, 900, BUTTON_HEIGHT)
RECORD_PANEL = Box(972, 124, 268, 516)
LEVEL = Box(380, 30, 400, 28)
SUM_STYLE = theme.TITLE.sized(46)


class ProlixityScreen(PlayScreen[State, Attempt]):
    banner_at = PLAY_AREA.centre

    def __init__(self, app: App, session: Session[State]) -> None:
        super().__init__(app, session)
        sound = self.stage.audio.play
        self.played: list[Tile] = []
        self.rack = TileRow(RACK, "rack", self._on_the_rack, self._tap_rack, self._swap_on_rack, sound)
        self.word = TileRow(
            word_row(0), "word", lambda: [*self.played], self._tap_word, self._swap_in_word, sound
        )
        self.tiles = [self._new_tile(slot, slot * 0.04) for slot in range(RACK_SIZE)]
        self.widgets += [self.rack, self.word]
        self._submit = self.add_button(
            BUTTONS.column(0, 250), "Submit", self.submit, primary=True, panel="buttons"
        )
        self.add_button(BUTTONS.column(266, 170), "Clear", self.clear, panel="buttons")
        self.add_button(BUTTONS.column(452, 170), "Shuffle", self.shuffle, panel="buttons")
        self._redraw = self.add_button(BUTTONS.column(638, 262), "", self.redraw, panel="buttons")
        self.record = Record(
            RECORD_PANEL.inset(12, 0).row(66, 432), self.accent, self.define, self.arcade.sessions, session
        )
        self.widgets.append(self.record)
        self.add_corner_buttons(offer=Box(796, 330, 128, BUTTON_HEIGHT))
        self._bar = Tween(self.stage.timeline, self._level_share(), 0.4)
        self._shuffler = random.Random(session.state.rng + session.turn)
        self._missed_letter = Timer(self.stage.timeline, 0.8, is_motion=False)
        self._price_redraw()
        sound("tumble")

    @property
    def letters(self) -> str:
        return "".join(tile.letter for tile in self.played)

    def targets_for(self, attempt: Attempt) -> list[Target]:
        if isinstance(attempt, Spell):
            return [*map(self.rack.target, attempt.slots), self._submit.target]
        return [self._redraw.target]

    def submit(self) -> None:
        if self._missed_letter.is_running:
            # A quick typist meant a longer word, and would lose these tiles on a shorter one.
            self.refuse(self.message or "A letter was not on the rack")
        elif refusal := self.attempt(Spell(tuple(map(self.tiles.index, self.played)))):
            self.refuse(refusal.reason)
            self.offer(self.letters if refusal.is_about_the_list else "")

    def clear(self) -> None:
        self._set_word([])
        self.stage.audio.play("back")

    def shuffle(self) -> None:
        self._arrange(self._shuffler.sample(range(RACK_SIZE), RACK_SIZE))
        self.stage.audio.play("tumble")

    def redraw(self) -> None:
        self.attempt(Redraw())
        self.stage.audio.play("tumble")

    def react(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case Scored(word, points):
                    for index, (letter, cell) in enumerate(zip(word, self.word.cells, strict=False)):
                        picture = valued_tile(letter, self.word.cell_size)
                        self.effects.fly(picture, cell.centre, self.record.landing, 0.25, 0.02 * index)
                    self.cheer(word, points, self.word.box.centre)
                    self.record.reload()
                case rules.Drawn(slots):
                    self._set_word([])
                    for order, slot in enumerate(sorted(slots)):
                        self.tiles[slot] = self._new_tile(slot, 0.05 + order * 0.025)
                    self._price_redraw()
                case rules.LevelReached(level):
                    self._bar.jump(0)
                    self.announce(f"Level {level}")

    def handle(self, action: Action) -> None:
        super().handle(action)
        for row in (self.rack, self.word):
            if self.focus is not row and not row.dragged_to:
                row.put_back()

    def on_typed(self, character: str) -> None:
        for letter in self.letters_in(character):
            self.focus = self.rack
            slot = next(
                (slot for slot, tile in enumerate(self._on_the_rack()) if tile and tile.letter == letter),
                None,
            )
            if slot is None:
                self._missed_letter.start()
                self.refuse(f"No {letter.upper()} {'left ' if letter in self.letters else ''}on the rack")
            else:
                self.rack.cursor = slot
                self._tap_rack(slot)

    def on_step(self, step: Step) -> None:
        row = self.focus
        if step.carrying and step.dx and isinstance(row, TileRow) and row.can_lift(row.cursor):
            row.lifted = row.cursor if row.lifted is None else row.lifted
            row.step(step.dx, 0)
            row.activate()
        else:
            super().on_step(step)

    def on_play_button(self, button: Button) -> None:
        row = self.focus if isinstance(self.focus, TileRow) else None
        is_carrying = row is not None and row.lifted is not None
        if button is Button.SUBMIT:
            self.submit()
        elif button is Button.BACK and row and is_carrying:
            row.put_back()
        elif button is Button.BACK:
            self._set_word(self.played[:-1])
            self.stage.audio.play("back")
        elif button is Button.CLEAR and self.device is not Device.PAD:
            self.clear()
        elif button is Button.CLEAR and row and is_carrying:
            row.activate()
        elif button is Button.CLEAR and row and row.can_lift(row.cursor):
            row.lift(row.cursor)

    def ending_note(self) -> str:
        if self.state.words < self.state.ranked_after and not self.session.practice:
            return (
                f"A run is ranked after {self.state.ranked_after} words, "
                f"and this one has {self.state.words}. It cannot be continued."
            )
        return super().ending_note()

    def farewell(self) -> str:
        return super().farewell() if self.session.is_over else f"{self.state.ranked_after} words!"

    def prompts(self) -> list[Prompt]:
        submit, back = Prompt(Button.SUBMIT, "Submit"), Prompt(Button.BACK, "Take back")
        if self.device is Device.MOUSE:
            own = [Prompt(Button.PICK, "Play a tile"), Prompt("Drag", "Swap two tiles"), back]
        elif self.device is Device.KEYBOARD:
            own = [Prompt("A–Z", "Type a word"), submit, back, Prompt("Shift+arrows", "Swap")]
        elif isinstance(self.focus, TileRow) and self.focus.lifted is not None:
            own = [Prompt(Button.PICK, "Swap"), Prompt(Button.BACK, "Put back")]
        else:
            own = [Prompt(Button.PICK, "Play tile"), Prompt(Button.CLEAR, "Lift to swap"), submit, back]
        return [*own, *self.common_prompts()]

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_title(canvas)
        level, to_go = self.state.level, rules.level_start(self.state.level + 1) - self.state.total
        canvas.text(f"Level {level}", LEVEL, theme.LABEL.sized(22))
        canvas.text(f"{to_go:,} to level {level + 1}", LEVEL, theme.SMALL, RIGHT)
        draw_bar(canvas, LEVEL.row(36, 18), self._bar.to(self._level_share()), self.accent)
        canvas.text(self.shown_score, Box(800, 20, 224, 60), theme.DISPLAY.sized(52), RIGHT)
        canvas.text(self._ranking_note(), Box(724, 88, 300, 22), theme.SMALL, RIGHT)
        draw_panel(canvas, PLAY_AREA)
        draw_panel(canvas, RECORD_PANEL)
        canvas.text("EVERY WORD", RECORD_PANEL.inset(24, 0).row(18, 28), theme.CAPTION)
        draw_shelf(canvas)
        self.rack.draw_sockets(canvas)
        self.word.sway = shake(self.shake.progress)
        self._draw_sum(canvas)
        self.draw_message(canvas, PLAY_AREA.inset(150, 0).row(242, 26))

    def draw_foreground(self, canvas: Canvas) -> None:
        super().draw_foreground(canvas)
        self.rack.draw_tile_in_hand(canvas)
        self.word.draw_tile_in_hand(canvas)

    def _draw_sum(self, canvas: Canvas) -> None:
        line, word = PLAY_AREA.row(176, 62), self.letters
        if not word:
            canvas.text(
                "Choose tiles from the rack to spell a word",
                PLAY_AREA.row(0, 250),
                theme.BODY.tinted(theme.MUTED),
                CENTRE,
                0.6,
            )
            return
        working, result = f"{rules.tile_sum(word)} × {len(word)} = ", str(rules.points_for(word))
        before, after = (canvas.width_of(part, SUM_STYLE) for part in (working, result))
        left = (line.w - before - after) / 2
        canvas.text(working, line.column(left, before + 1), SUM_STYLE)
        canvas.text(result, line.column(left + before, after + 1), SUM_STYLE.tinted(theme.GOLD))

    def _ranking_note(self) -> str:
        if self.state.ranked_total is not None:
            return f"{self.state.ranked_total:,} after {self.state.ranked_after} words"
        return f"{self.state.words} of {self.state.ranked_after} words"

    def _level_share(self) -> float:
        start, end = rules.level_start(self.state.level), rules.level_start(self.state.level + 1)
        return max(self.state.total - start, 0) / (end - start)

    def _price_redraw(self) -> None:
        cost = rules.redraw_cost(self.state, self.arcade.lexicon)
        self._redraw.label = f"Redraw −{cost:,}" if cost else "Redraw, free"

    def _new_tile(self, slot: int, delay: float) -> Tile:
        return new_tile(self.stage.timeline, self.state.rack[slot], self.rack.cells[slot].centre, delay)

    def _on_the_rack(self) -> list[Tile | None]:
        return [None if tile in self.played else tile for tile in self.tiles]

    def _tap_rack(self, slot: int) -> None:
        """Choosing the gap that a tile left calls it back."""
        if self.tiles[slot] in self.played:
            self._tap_word(self.played.index(self.tiles[slot]))
        else:
            self._set_word([*self.played, self.tiles[slot]])
            self.play_note(len(self.played))

    def _tap_word(self, index: int) -> None:
        self._set_word(self.played[:index] + self.played[index + 1 :])
        self.stage.audio.play("back")

    def _swap_on_rack(self, one: int, other: int) -> None:
        order = list(range(RACK_SIZE))
        order[one], order[other] = other, one
        self._arrange(order)

    def _swap_in_word(self, one: int, other: int) -> None:
        self.played[one], self.played[other] = self.played[other], self.played[one]
        self.say("")

    def _arrange(self, order: list[int]) -> None:
        self.tiles = [self.tiles[slot] for slot in order]
        self.attempt(Arrange(tuple(order)))

    def _set_word(self, played: list[Tile]) -> None:
        self.rack.put_back()
        self.word.put_back()
        if len(played) < len(self.played):
            self._missed_letter.stop()
        self.played = played
        self.word.lay_out(word_row(len(played)), max(len(played), 1), 1, GAP)
        if not played and self.focus is self.word:
            self.focus = self.rack
        self.say("")
