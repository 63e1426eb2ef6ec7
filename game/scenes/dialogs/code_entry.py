"""Taking up a friend's challenge."""

from game.arcade.challenge import ALPHABET, LONGEST, CodeError, code_in, read_code
from game.engine.drawing.canvas import Canvas
from game.engine.input import clipboard
from game.engine.input.actions import Action, Aimed, Button, Device, Press, Step
from game.i18n import tr
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.gestures.daisy_wheel import DaisyWheel
from game.ui.prompts import Prompt


class CodeEntry(TextEntry):
    keys = tuple(ALPHABET[start : start + 8] for start in range(0, len(ALPHABET), 8))
    limit = LONGEST

    def __init__(self, app: App) -> None:
        super().__init__(
            app,
            theme.VIOLET,
            tr("Challenge code"),
            tr("Play a friend’s deal, with their score to beat."),
            can_paste=True,
        )
        self._keys = self.widgets[: len(ALPHABET)]
        self._wheel = DaisyWheel(
            self._keys[0].box.union(self._keys[-1].box), ALPHABET, self.accent, self.stage.input
        )
        self._shows_wheel = self.device is Device.PAD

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

    def draw_widgets(self, canvas: Canvas) -> None:
        if not self._shows_wheel:
            super().draw_widgets(canvas)
            return
        self._wheel.draw(canvas)
        for command in self.widgets[len(self._keys) :]:
            command.draw(canvas, is_hot=False)

    def paste(self) -> None:
        code = code_in(clipboard.get())
        if code.isascii() and code.isalnum() and len(code) <= self.limit:
            self.set_text(code)
        else:
            self.complain(tr("The clipboard holds no code"))

    def submit(self) -> None:
        try:
            challenge = read_code(self.text, self.app.games)
        except CodeError as error:
            self.complain(str(error))
        else:
            self.app.begin(self.app.dealer.accept(challenge))
