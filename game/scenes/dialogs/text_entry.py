"""Entering a name or a number, by typing or on an on-screen keyboard."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.core.rules import BOARD_NUMBERS
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.engine.input import clipboard
from game.engine.input.actions import Button, Device, Step
from game.engine.tween import Timer
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme, tiles
from game.ui.effects import shake
from game.ui.prompts import Prompt
from game.ui.shapes import draw_plate, draw_well, icon
from game.ui.widgets.buttons import BUTTON_HEIGHT, PushButton
from game.ui.widgets.group import PANEL_STEPS

FIELD_STYLE = theme.TITLE._replace(tracking=3)


def key_rows(characters: str, count: int) -> list[str]:
    """In `count` rows, of which only the last may be shorter."""
    width = ceil(len(characters) / count)
    return [characters[start : start + width] for start in range(0, len(characters), width)]


class Key(PushButton):
    """It looks like a letter tile."""

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        skin = tiles.IVORY if self.shown_colour == theme.SLATE else tiles.AMBER
        body = sprite(
            "tile", self.box.h, self.box.h, top=skin.top, bottom=skin.bottom, side=skin.side, edge="#ffffff"
        )
        face = Box.around(self.box.centre, self.box.h, self.box.h).row(0, self.box.h - 5)
        canvas.draw(body, self.box.centre)
        canvas.text(self.label, face, theme.HEADING.sized(30).tinted(skin.ink), CENTRE)
        if self.icon:
            canvas.draw(icon(self.icon, 24, skin.ink), face.centre)


class TextEntry(Dialog):
    keys: Sequence[str]
    limit: int
    width, key_pitch = 740, 60
    margin = 0  # to the left of the keys, for a picture

    def __init__(
        self, app: App, accent: str, title: str, subtitle: str, text: str = "", can_paste: bool = False
    ) -> None:
        super().__init__(app, accent, title, self.width, 304 + len(self.keys) * self.key_pitch)
        self.text = text
        self._subtitle = subtitle
        self._problem = ""
        self._is_suggestion = bool(text)  # the first key replaces it
        self._is_steering = False
        self._shake = Timer(self.stage.timeline, 0.3)
        self.field = self.inside.row(88, 68).inset(40, 0)
        keypad = self.inside.column(self.margin, self.inside.w - self.margin)
        keypad = keypad.inset(max(keypad.w - len(self.keys[0]) * (self.key_pitch + 8), 0) / 2, 0)
        for row, keys in enumerate(self.keys):
            boxes = keypad.row(178 + row * self.key_pitch, BUTTON_HEIGHT).columns(len(keys), 6)
            for key, box in zip(keys, boxes, strict=True):
                self.widgets.append(
                    Key(
                        self.stage,
                        key,
                        box,
                        key.strip(),
                        partial(self.add, key),
                        icon="space" if key == " " else "",
                    )
                )
        self._first_command = len(self.widgets)
        commands = {
            "cancel": (tr("Cancel"), self.go_back),
            "erase": (tr("Erase"), self.erase),
            "paste": (tr("Paste"), self.paste),
        }
        if not can_paste:
            del commands["paste"]
        boxes = self.foot.columns(len(commands) + 1, 12)
        for box, (id, (label, action)) in zip(boxes, commands.items(), strict=False):
            self.add_button(id, box, label, action, icon=id if id == "erase" else "")
        self._done = self.add_button("done", boxes[-1], tr("Done"), self.submit)

    @property
    def composition(self) -> str:
        return self.stage.input.keyboard.composition

    @property
    def shown(self) -> str:
        return ("" if self.composition and self._is_suggestion else self.text) + self.composition

    @property
    def has_text_to_erase(self) -> bool:
        return bool(self.text)

    @property
    def enter_button(self) -> PushButton | None:
        return super().enter_button if self._is_on_a_command() else self._done

    def _is_on_a_command(self) -> bool:
        is_steering_keys = self.device is Device.KEYBOARD and self._is_steering
        return is_steering_keys and self.focus in self.widgets[self._first_command :]

    def filtered(self, character: str) -> str:
        """What the character adds to the text, which may be nothing."""
        raise NotImplementedError

    def paste(self) -> None:
        for character in clipboard.get()[: self.limit]:
            self.add(character)

    def submit(self) -> None:
        raise NotImplementedError

    def add(self, character: str) -> None:
        if not (character := self.filtered(character)):
            return
        text = (("" if self._is_suggestion else self.text) + character).lstrip()
        if len(text) > self.limit:
            self.complain(tr("{count} characters at most", count=self.limit))
        else:
            self.set_text(text)

    def erase(self) -> None:
        self.set_text(self.text[:-1])

    def complain(self, problem: str) -> None:
        self._problem = problem
        self._shake.start()
        self.stage.audio.play("refused")

    def on_step(self, step: Step) -> None:
        self._is_steering = True
        super().on_step(step)

    def on_typed(self, character: str) -> None:
        # Space is both a character and the key that picks. It picks once the arrows have been used.
        if not (character == " " and self._is_steering):
            self._is_steering = False
            self.add(character)

    def on_button(self, button: Button) -> None:
        is_keyboard = self.device is Device.KEYBOARD
        match button:
            case Button.BACK if self.text or is_keyboard:
                self.erase()
            case Button.PASTE:
                self.paste()
            case Button.CLEAR:
                self.set_text("")
            case Button.SUBMIT if not self._is_on_a_command():
                self.submit()
            case Button.PAUSE if not is_keyboard:
                self.submit()
            case Button.PICK if is_keyboard and not self._is_steering:
                pass  # it arrives as a typed space too
            case _:
                self._is_steering |= button in PANEL_STEPS
                super().on_button(button)

    def prompts(self) -> list[Prompt]:
        if self.device is Device.MOUSE:
            return [
                Prompt(Button.PICK, tr("Type")),
                Prompt(Button.BACK, tr("Erase") if self.text else tr("Cancel")),
            ]
        done = Prompt(Button.SUBMIT, tr("Done"))
        if self.device is Device.KEYBOARD:
            return [done, Prompt(Button.BACK, tr("Erase")), self.back_prompt(tr("Cancel"))]
        erase = Prompt(Button.BACK, tr("Erase") if self.text else tr("Cancel"))
        return [Prompt(Button.PICK, tr("Type")), done, erase, Prompt(Button.CLEAR, tr("Clear"))]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        style = theme.NOTE.tinted(theme.WARNING) if self._problem else theme.BODY.sized(18)
        canvas.text(self._problem or self._subtitle, self.inside.row(48, 28), style, CENTRE)
        line = self.draw_field(canvas, self.field, theme.WARNING if self._problem else self.accent)
        line = line.inset(20, 12).moved(shake(self._shake.progress), 0)
        written = Box.around(
            line.centre, min(round(canvas.width_of(self.shown, FIELD_STYLE)), line.w), line.h
        )
        if self.composition:
            width = min(round(canvas.width_of(self.composition, FIELD_STYLE)), written.w)
            draw_plate(canvas, Box(written.right - width, line.bottom, width, 3), 1.5, self.accent)
        elif self._is_suggestion:
            draw_plate(canvas, written.inset(-8, 0), 8, self.accent, 0.3)
        else:
            draw_plate(canvas, Box(written.right + 3, line.y + 3, 3, line.h - 6), 1.5, self.accent)
        canvas.text(self.shown, line, FIELD_STYLE, CENTRE)

    def draw_field(self, canvas: Canvas, box: Box, rim: str) -> Box:
        """Returns the part that is written in."""
        draw_well(canvas, box, rim)
        return box

    def set_text(self, text: str) -> None:
        self.text, self._problem, self._is_suggestion = text, "", False


class NumberEntry(TextEntry):
    keys = ("12345", "67890")
    limit = len(str(BOARD_NUMBERS[-1]))

    def __init__(self, app: App, accent: str, on_done: Callable[[int], None]) -> None:
        super().__init__(app, accent, tr("Board number"), tr("The same number gives everyone the same deal."))
        self._on_done = on_done

    def filtered(self, character: str) -> str:
        return character if character in "0123456789" else ""

    def submit(self) -> None:
        if int(self.text or 0) in BOARD_NUMBERS:
            self.close_then(partial(self._on_done, int(self.text)))()
        else:
            self.complain(tr("Enter a number from 1 to {last}", last=BOARD_NUMBERS[-1]))
