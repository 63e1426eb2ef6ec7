"""One seat in Prolixity: its rack, and the word that it is laying out."""

import random
from collections.abc import Container
from functools import partial

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.typed_letters import reached_by
from game.engine.drawing.canvas import Canvas
from game.engine.input.actions import Action, Aimed, Button, Device, Step
from game.engine.tween import Timer
from game.i18n import tr
from game.modes.prolixity.rules import RACK_SIZE, Arrange, Attempt, Drawn, Redraw, Spell, State, Word
from game.modes.prolixity.screen.rack import Rack
from game.modes.prolixity.screen.table import GAP, Table, Tile, TileRow, new_tile, valued_tile
from game.scenes.board.controls import BoardContext, Controls
from game.ui.prompts import Prompt
from game.ui.widgets.widget import Target
from lexicon import Language

MISSED_LETTER_SECONDS = 0.8


def why_missing(letter: str, word_in_hand: str) -> str:
    if letter in word_in_hand:
        return tr("No {letter} left on the rack", letter=letter.upper())
    return tr("No {letter} on the rack", letter=letter.upper())


def slot_for_typed(typed: str, rack: str, taken: Container[int], language: Language) -> int | None:
    """A plain letter takes a tile with an accent once there is none without."""
    free = [(slot, tile) for slot, tile in enumerate(rack) if slot not in taken]
    return next(
        (slot for letter in reached_by(typed, language) for slot, tile in free if tile == letter), None
    )


class RackControls(Controls[State]):
    def __init__(self, context: BoardContext, seat: Seat, table: Table) -> None:
        super().__init__(context, seat)
        sound = self.stage.audio.play
        self.table = table
        self.played: list[Tile] = []
        self.rack = Rack(
            table.rack, table.play_area, "rack", self._on_the_rack, self._tap_rack, self._swap_on_rack, sound
        )
        self.word = TileRow(
            table.word_row(0),
            table.rack.union(table.shelf),
            "word",
            lambda: [*self.played],
            self._tap_word,
            self._swap_in_word,
            sound,
        )
        self.rack.make_tile = self.word.make_tile = partial(valued_tile, self.language)
        self.tiles = [self._new_tile(slot, slot * 0.04) for slot in range(RACK_SIZE)]
        self.widgets += [self.rack, self.word]
        self._shuffler = random.Random(self.state.rng + self.match.session.turn)
        self._missed_letter = Timer(self.stage.timeline, MISSED_LETTER_SECONDS, is_motion=False)

    @property
    def word_in_hand(self) -> str:
        return "".join(tile.letter for tile in self.played)

    @property
    def spelling(self) -> Spell:
        return Spell(tuple(map(self.tiles.index, self.played)))

    @property
    def would_score(self) -> bool:
        move = self.match.session.rules.judge(self.state, self.spelling, self.match.lexicon)
        return isinstance(move, Word) and not self.match.veto(move.text)

    def targets_for(self, attempt: Attempt) -> list[Target]:
        """No tile makes a redraw: that takes a host's button."""
        return [*map(self.rack.target, attempt.slots)] if isinstance(attempt, Spell) else []

    def submit(self) -> None:
        if self._missed_letter.is_running:
            # A quick typist meant a longer word, and would lose these tiles on a shorter one.
            self.refuse(self.message or tr("A letter was not on the rack"))
        elif refusal := self.attempt(self.spelling):
            self.refuse(refusal.text)
            self.unlisted_word = self.word_in_hand if refusal.is_about_the_list else ""

    def clear(self) -> None:
        self._set_word([])
        self.stage.audio.play("back")

    def shuffle(self) -> None:
        self.attempt(Arrange(tuple(self._shuffler.sample(range(RACK_SIZE), RACK_SIZE))))
        self.stage.audio.play("tumble")

    def redraw(self) -> None:
        if refusal := self.attempt(Redraw()):
            self.refuse(refusal.text)
        else:
            self.stage.audio.play("tumble")

    def react(self, played: Played, is_own: bool) -> None:
        if isinstance(played.move, Arrange):
            self.tiles = [self.tiles[slot] for slot in played.move.order]
        for drawn in (event for event in played.events if isinstance(event, Drawn)):
            self._set_word([])
            for order, slot in enumerate(sorted(drawn.slots)):
                self.tiles[slot] = self._new_tile(slot, 0.05 + order * 0.025)

    def handle(self, action: Action) -> None:
        # The wheel stays while the stick rests, or the tiles would fly to and fro between letters.
        if action.device in (Device.MOUSE, Device.KEYBOARD):
            self.rack.form_row(self.table)
        elif isinstance(action, Aimed) and self.focus is self.rack:
            if action.x or action.y:
                self.rack.form_wheel(self.table)
            self.rack.aim(action.x, action.y, self.stage.timeline.now)
        super().handle(action)
        if self.focus is not self.rack:
            self.rack.form_row(self.table)
        for row in (self.rack, self.word):
            if self.focus is not row and not row.dragged_to:
                row.put_back()

    def type_letter(self, letter: str) -> None:
        self.focus = self.rack
        if (slot := self._free_slot(letter)) is None:
            self._missed_letter.start()
            self.refuse(why_missing(letter, self.word_in_hand))
        else:
            self.rack.cursor = slot
            self._tap_rack(slot)

    def accent_last_letter(self, twin: str) -> None:
        if self._free_slot(twin) is not None:
            self.played.pop()
        self.type_letter(twin)

    def on_step(self, step: Step) -> None:
        row = self.focus
        if self.rack.is_wheel:
            if not step.is_from_stick:
                self.rack.form_row(self.table)
        elif step.carrying and step.dx and isinstance(row, TileRow) and row.can_lift(row.cursor):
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

    def prompts(self) -> list[Prompt]:
        submit, back = Prompt(Button.SUBMIT, tr("Submit")), Prompt(Button.BACK, tr("Take back"))
        if self.device is Device.MOUSE:
            return [Prompt(Button.PICK, tr("Play a tile")), Prompt(tr("Drag"), tr("Swap two tiles")), back]
        if self.device is Device.KEYBOARD:
            return [
                Prompt(tr("A–Z"), tr("Type a word")),
                submit,
                back,
                Prompt(Button.CLEAR, tr("Clear"))
                if self.word_in_hand
                else Prompt(tr("Shift+arrows"), tr("Swap")),
            ]
        if isinstance(self.focus, TileRow) and self.focus.lifted is not None:
            return [Prompt(Button.PICK, tr("Swap")), Prompt(Button.BACK, tr("Put back"))]
        aim = [Prompt(tr("Stick"), tr("Aim"))] if self.focus is self.rack else []
        return [*aim, Prompt(Button.PICK, tr("Play tile")), submit, back, Prompt(Button.CLEAR, tr("Swap"))]

    def draw_foreground(self, canvas: Canvas) -> None:
        self.rack.draw_tile_in_hand(canvas)
        self.word.draw_tile_in_hand(canvas)

    def _new_tile(self, slot: int, delay: float) -> Tile:
        return new_tile(self.stage.timeline, self.state.rack[slot], self.rack.cells[slot].centre, delay)

    def _free_slot(self, typed: str) -> int | None:
        return slot_for_typed(typed, self.state.rack, self.spelling.slots, self.language)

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
        self.attempt(Arrange(tuple(order)))

    def _swap_in_word(self, one: int, other: int) -> None:
        self.played[one], self.played[other] = self.played[other], self.played[one]
        self.say("")

    def _set_word(self, played: list[Tile]) -> None:
        self.rack.put_back()
        self.word.put_back()
        if len(played) < len(self.played):
            self._missed_letter.stop()
        self.played = played
        self.word.lay_out(self.table.word_row(len(played)), max(len(played), 1), 1, GAP)
        if not played and self.focus is self.word:
            self.focus = self.rack
        self.say("")
