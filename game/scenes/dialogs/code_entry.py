"""Taking up a friend's challenge."""

from itertools import cycle

from game.arcade.sharing.challenge import ALPHABET, LONGEST, Challenge, CodeError, code_in, read_code
from game.arcade.sharing.ghost_line import has_ghost, read_message
from game.core.jobs import Job
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input import clipboard
from game.engine.input.actions import Action, Aimed, Button, Device, Press, Step
from game.i18n import tr
from game.scenes.dialogs.ghost_offer import GhostOffer
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm, Message
from game.ui import emblems, theme
from game.ui.furniture import draw_furniture
from game.ui.gestures.daisy_wheel import DaisyWheel
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate, icon

BRASS, RED, CREAM = "#ffc94d", "#d2303f", "#fff0d6"
INK = "#2a1219"
STRIPES, STRIPE = 15, 58


class CodeEntry(TextEntry):
    """A ticket booth, with a ghost at its window."""

    width, key_pitch, margin = 840, 66, 258
    keys = tuple(ALPHABET[start : start + 8] for start in range(0, len(ALPHABET), 8))
    limit = LONGEST

    def __init__(self, app: App) -> None:
        super().__init__(
            app,
            BRASS,
            tr("Challenge code"),
            tr("Play a friend’s deal. Paste their message to race their ghost."),
            can_paste=True,
        )
        self._keys = self.widgets[: len(ALPHABET)]
        self._wheel = DaisyWheel(
            self._keys[0].box.union(self._keys[-1].box), ALPHABET, self.accent, self.stage.input
        )
        self._shows_wheel = self.device is Device.PAD
        self.paint(theme.MAHOGANY)

    @property
    def shown(self) -> str:
        return "-".join(self.text[start : start + 4] for start in range(0, len(self.text), 4))

    def filtered(self, character: str) -> str:
        return code_in(character) if character.isascii() and character.isalnum() else ""

    def on_action(self, action: Action) -> None:
        """The stick brings up the wheel, and the D-pad or another device brings back the keys."""
        if isinstance(action, Aimed):
            self._shows_wheel = True
            self._wheel.aim(action)
        elif isinstance(action, Press) and (character := self._wheel.character_for(action.button)):
            self.stage.audio.play("press")
            self.add(character)
        elif self._shows_wheel and isinstance(action, Press) and action.button is Button.CLEAR:
            return  # a thumb that slipped off the stick meant a character, and not to lose the code
        elif not (isinstance(action, Step) and action.is_from_stick):
            is_a_pick = isinstance(action, Press) and action.button is Button.PICK
            if isinstance(action, Step) or is_a_pick or self.device is not Device.PAD:
                self._shows_wheel = False
            super().on_action(action)

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        if self._shows_wheel:
            at_rest = [each for each in prompts[1:] if each.control is not Button.CLEAR]
            return [Prompt(tr("D-pad"), tr("Keys")), *(at_rest if self._wheel.petal is None else [])]
        return [Prompt(tr("Stick"), tr("Quick typing")), *prompts] if self.device is Device.PAD else prompts

    def draw_frame(self, canvas: Canvas) -> None:
        window = self.inside.row(176, 256).column(0, 236)
        if canvas.is_high_contrast:
            super().draw_frame(canvas)
        else:
            draw_furniture(canvas, "baize", self.box)
            canvas.draw(sprite("booth-window", window.w, window.h), window.centre)
            awning = Box.around((self.box.centre[0], self.box.y + 18), STRIPES * STRIPE, 92)
            for place, colour in zip(awning.columns(STRIPES), cycle((RED, CREAM))):
                stripe = sprite("awning", STRIPE + 1, 92, colour=colour, shade=theme.darker(colour, 0.35))
                canvas.draw(stripe, place.centre)
            draw_furniture(canvas, "plank", awning.inset(-8, 0).row(-10, 20))
        canvas.draw(emblems.ghost(140), window.moved(0, 22).centre)

    def draw_title(self, canvas: Canvas) -> None:
        sign = Box.around((self.box.centre[0], self.box.y + 30), 440, 76)
        if canvas.is_high_contrast:
            super().draw_title(canvas)
        else:
            draw_furniture(canvas, "leather", sign)
            canvas.text(self.title, sign.inset(24, 0).moved(0, -2), theme.TITLE.tinted(theme.GOLD), CENTRE)

    def draw_field(self, canvas: Canvas, box: Box, rim: str) -> Box:
        """A ticket, like the one that the code was shared on."""
        if canvas.is_high_contrast:
            return super().draw_field(canvas, box, rim)
        ticket = box.inset(-40, -8).moved(0, 1)
        stub, shade = ticket.column(0, 92), theme.darker(rim, 0.45)
        paper = sprite("paper-ticket", ticket.w, ticket.h, stub=stub.w, colour=rim, shade=shade)
        canvas.draw(paper, ticket.centre)
        canvas.draw(icon("star", 46, theme.MAHOGANY), stub.centre)
        field = ticket.column(stub.w, ticket.w - stub.w).inset(18, 10)
        draw_plate(canvas, field, 12, INK)
        return field

    def draw_widgets(self, canvas: Canvas) -> None:
        if not self._shows_wheel:
            super().draw_widgets(canvas)
            return
        self._wheel.draw(canvas)
        for command in self.widgets[len(self._keys) :]:
            command.draw(canvas, is_hot=False)

    def paste(self) -> None:
        message = clipboard.get()
        code = code_in(message)
        if has_ghost(message):
            self.jobs.start("ghost", self._read(message))
        elif code.isascii() and code.isalnum() and len(code) <= self.limit:
            self.set_text(code)
        else:
            self.complain(tr("The clipboard holds no code"))

    def submit(self) -> None:
        try:
            challenge = read_code(self.text, self.app.games)
        except CodeError as error:
            self.complain(tr(str(error)))
        else:
            self._accept(challenge)

    def _accept(self, challenge: Challenge) -> None:
        self.app.begin(self.app.dealer.accept(challenge))

    def _read(self, message: str) -> Job[None]:
        app, title = self.app, tr("No ghost to race")
        try:
            challenge, ghost, problem = yield from read_message(message, app.games, app.word_book.lexicon)
        except CodeError as error:
            self.open(Message(app, title, tr(str(error))))
            return
        if ghost:
            self.open(GhostOffer.for_challenge(app, challenge, ghost))
        else:
            text = " ".join((tr(problem), tr("You can still play its deal, with the score to beat.")))
            self.open(
                Confirm(app, self.accent, title, text, tr("Play the deal"), lambda: self._accept(challenge))
            )
