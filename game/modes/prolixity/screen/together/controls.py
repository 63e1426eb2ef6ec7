"""One seat at the shared rack: the tiles that it has picked, until it locks them."""

from game.arcade.play.seats import Seat
from game.core.rules import Played
from game.core.words.letters import BLANK
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box, Point
from game.engine.input.actions import MOUSE, Action, Aimed, Button, Device, Step
from game.engine.tween import Timer
from game.i18n import numeral, tr
from game.modes.prolixity.contest import TAKEN, Dealt
from game.modes.prolixity.locks import Pass, SharedRack
from game.modes.prolixity.rules import RACK_SIZE, Spell, points_for, tile_sum
from game.modes.prolixity.screen.controls import MISSED_LETTER_SECONDS, slot_for_typed, why_missing
from game.modes.prolixity.screen.together.picker import Picker
from game.scenes.board.controls import BoardContext, Controls
from game.ui import theme
from game.ui.prompts import Prompt
from game.ui.shapes import outline
from game.ui.widgets.widget import Target
from lexicon import Language

PIP = 22
HOME_SLOTS = (0, 4, 5, 9)  # each cursor starts nearest to its seat's panel


def working(word: str, multiplier: int, language: Language) -> str:
    times = f" × {multiplier}" if multiplier > 1 else ""
    return f"{tile_sum(word, language)} × {len(word)}{times}"


class LockControls(Controls[SharedRack]):
    def __init__(self, context: BoardContext, seat: Seat, rack: Box, buttons: Box) -> None:
        super().__init__(context, seat)
        self.picks: list[int] = []
        self.picker = Picker(rack, self._toggle)
        self.picker.cursor = HOME_SLOTS[seat.place]
        self.widgets.append(self.picker)
        self._is_secret = False  # a rival's word, while people are still looking
        self._is_passing = False
        self._missed_letter = Timer(self.stage.timeline, MISSED_LETTER_SECONDS, is_motion=False)
        lock, clear, skip = buttons.columns(3, 12)
        self._buttons = [
            self.add_button("submit", lock, tr("Lock"), self.submit, primary=True),
            self.add_button("clear", clear, tr("Clear"), self.clear),
            self.add_button("pass", skip, tr("Pass"), self._pass),
        ]
        self.update()

    @property
    def word_in_hand(self) -> str:
        return "".join(BLANK if self._is_secret else self.state.rack[slot] for slot in self.picks)

    def targets_for(self, attempt: Spell | Pass) -> list[Target]:
        return [*map(self.picker.target, attempt.slots)] if isinstance(attempt, Spell) else []

    def submit(self) -> None:
        word = self.word_in_hand
        if not word:
            self._pass()
        elif self._missed_letter.is_running:
            self.refuse(tr("A letter was not on the rack"))
        elif refusal := self.attempt(Spell(tuple(self.picks))):
            self.refuse(self._who_has(word) if refusal is TAKEN else refusal.text)

    def clear(self) -> None:
        self._take_back([])

    def update(self) -> None:
        # The buttons are for the mouse alone. The other devices have their own.
        has_buttons = (
            self.seat.hears(MOUSE) and self.device is Device.MOUSE and self.match.may_move(self.seat)
        )
        self.widgets[1:] = self._buttons if has_buttons else []
        self._buttons[0].is_enabled = self._buttons[1].is_enabled = bool(self.picks)
        is_last_tick = self.match.contest.ticks + 1 == self.state.ends
        if is_last_tick and self.picks and self.seat.source:
            self.attempt(Spell(tuple(self.picks)))  # a word in hand is not lost to the clock

    def act_out(self, attempt: Spell | Pass | None, share: float) -> None:
        """While a person is still looking, its tiles are face down and its cursor only browses."""
        slots = attempt.slots if isinstance(attempt, Spell) else ()
        self.picks = [*slots[: int(share * (len(slots) + 1))]]
        self._is_secret = any(seat.source and self.match.may_move(seat) for seat in self.match.seats)
        if self.picks:
            browsed = (HOME_SLOTS[self.seat.place] + self.state.index + 3 * len(self.picks)) % RACK_SIZE
            self.picker.cursor = browsed if self._is_secret else self.picks[-1]

    def react(self, played: Played, is_own: bool) -> None:
        if not self.match.may_move(self.seat) or any(isinstance(event, Dealt) for event in played.events):
            self._cancel_press()
            self._hold([])
        if (lock := self.state.lock_of(self.index)) and lock.word and not self.state.is_shown:
            self.say(tr("Locked"), self.skin.bottom)

    def handle(self, action: Action) -> None:
        if isinstance(action, Aimed):
            self.picker.aim(action.x, action.y, self.stage.timeline.now)
        super().handle(action)
        self.focus = self.picker

    def on_step(self, step: Step) -> None:
        if not step.is_from_stick:
            super().on_step(step)

    def type_letter(self, letter: str) -> None:
        if (slot := self._free_slot(letter)) is None:
            self._missed_letter.start()
            self.refuse(why_missing(letter, self.word_in_hand))
        else:
            self.picker.cursor = slot
            self._toggle(slot)

    def accent_last_letter(self, twin: str) -> None:
        if self._free_slot(twin) is not None:
            self.picks.pop()
        self.type_letter(twin)

    def on_play_button(self, button: Button) -> None:
        if button is Button.SUBMIT:
            self.submit()
        elif button is Button.BACK:
            self._take_back(self.picks[:-1])
        elif button is Button.CLEAR:
            self.clear()

    def prompts(self) -> list[Prompt]:
        if not self.match.may_move(self.seat):
            return []
        back, pick = Prompt(Button.BACK, tr("Take back")), Prompt(Button.PICK, tr("Play tile"))
        if self.device is Device.MOUSE:
            return [pick, back]
        submit = Prompt(Button.SUBMIT, tr("Lock") if self.picks else tr("Pass"))
        if self.device is Device.KEYBOARD:
            return [Prompt(tr("A–Z"), tr("Type a word")), submit, back, Prompt(Button.CLEAR, tr("Clear"))]
        return [Prompt(tr("Stick"), tr("Aim")), pick, submit, back, Prompt(Button.CLEAR, tr("Clear"))]

    def corner_of(self, box: Box, inset: float) -> Point:
        """The lower ones are on the shelf, clear of the tile's value."""
        return super().corner_of(box._replace(h=box.h + 8), inset)

    def draw_foreground(self, canvas: Canvas) -> None:
        style = theme.NOTE.sized(16).tinted(self.skin.ink)
        for order, slot in enumerate([] if self._is_secret else self.picks, start=1):
            pip = Box.around(self.corner_of(self.picker.cells[slot], inset=3), PIP, PIP)
            if slot == self.picker.cursor:  # the face has the corner
                pip = pip.moved(-30 if self.seat.place % 2 else 30, 0)
            canvas.draw(outline(pip, PIP / 2, theme.NIGHT, 2, fill=self.skin.bottom), pip.centre)
            canvas.text(str(order), pip.inset(-2), style, CENTRE)

    def _free_slot(self, typed: str) -> int | None:
        return slot_for_typed(typed, self.state.rack, self.picks, self.language)

    def _toggle(self, slot: int) -> None:
        if slot in self.picks:
            self._take_back([each for each in self.picks if each != slot])
        else:
            self._hold([*self.picks, slot])
            self.play_note(len(self.picks))

    def _take_back(self, kept: list[int]) -> None:
        self._missed_letter.stop()
        self._hold(kept)
        self.stage.audio.play("back")

    def _hold(self, picks: list[int]) -> None:
        """Only a word that this seat may play has a total."""
        self.picks, self._is_passing = picks, False
        word, handicap = self.word_in_hand, self.match.contest.terms.handicaps[self.index]
        sum_so_far = working(word, handicap.multiplier, self.language) if word else ""
        if len(word) >= handicap.shortest and word in self.match.lexicon and not self.match.veto(word):
            self.say(
                f"{sum_so_far} = {numeral(points_for(word, self.language) * handicap.multiplier)}", theme.GOLD
            )
        else:
            self.say(sum_so_far)

    def _pass(self) -> None:
        """It takes two presses, as it cannot be taken back."""
        if self._is_passing:
            self.attempt(Pass())
        else:
            self._is_passing = True
            self.say(tr("Press again to pass this rack"), theme.GOLD)

    def _who_has(self, word: str) -> str:
        lock = self.state.owner_of(word, self.match.contest.ticks)
        assert lock is not None
        name = self.match.seats[lock.seat].name
        if lock.word == word:
            return tr("{name} has that word", name=name)
        return tr("That builds on {name}'s word", name=name)
