"""Choosing which key or controller button does what."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Captured, Device, PointerPressed, Press
from game.engine.stage import Stage
from game.engine.tween import Timer
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.prompts import Prompt, cap_width, draw_cap, symbol_for
from game.ui.shapes import draw_plate
from game.ui.widgets.buttons import BUTTON_HEIGHT, Row

ROWS = 7
WAIT_SECONDS = 5
LABELS = {
    Button.PICK: "Pick, lift, drop",
    Button.SUBMIT: "Submit, mark, skip",
    Button.BACK: "Take back one",
    Button.CLEAR: "Clear",
    Button.HELP: "Help and hints",
}


def label_of(button: Button) -> str:
    return LABELS.get(button, button.name.capitalize().replace("_", " "))


class BindingRow(Row):
    def __init__(
        self, stage: Stage, box: Box, device: Device, button: Button, listen: Callable[[], None]
    ) -> None:
        super().__init__(stage, box, label_of(button))
        self.button = button
        self._symbol = partial(symbol_for, button, device, stage.input)
        self._listen = listen

    def activate(self) -> None:
        self._listen()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        symbol = self._symbol()
        draw_cap(canvas, symbol, self.box.right - 16 - cap_width(canvas, symbol), self.box.centre[1])

    def _value_width(self) -> float:
        return 130


class Remapping(Dialog):
    def __init__(self, app: App, accent: str, device: Device) -> None:
        super().__init__(app, accent, "Keys" if device is Device.KEYBOARD else "Controller buttons", 960, 600)
        self._device = device
        self._bindings = self.stage.input.bindings[device]
        self._waiting_for: BindingRow | None = None
        self._patience = Timer(self.stage.timeline, WAIT_SECONDS, is_motion=False)
        self._problem = ""
        columns = self.inside.columns(2, 16)
        for index, button in enumerate(self._bindings.controls):
            box = columns[index // ROWS].row(92 + index % ROWS * 54, 48)
            self.widgets.append(BindingRow(self.stage, box, device, button, partial(self._listen, index)))
        reset, done = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).columns(2, 16)
        self.add_button(reset, "Reset", self._reset)
        self.add_button(done, "Done", self.go_back, primary=True)

    def suspend(self) -> None:
        super().suspend()
        self._stop_listening()

    def handle(self, action: Action) -> None:
        if self._waiting_for is None:
            super().handle(action)
        elif isinstance(action, Captured) and action.control == self._bindings.controls[Button.PAUSE]:
            self._stop_listening()
        elif isinstance(action, Captured) and action.control:
            self._bindings.assign(self._waiting_for.button, action.control)
            self.app.save_bindings(self._device)
            self.stage.audio.play("press")
            self._stop_listening()
        elif isinstance(action, Captured):
            self._problem = "Letters and digits are kept for typing. Try another key."
        elif isinstance(action, Press | PointerPressed):
            self._stop_listening()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Button.PAUSE, "Cancel")] if self._waiting_for else super().prompts()

    def update(self) -> None:
        super().update()
        if self._waiting_for and not self._patience.is_running:
            self._stop_listening()

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        text, style = (
            "Choose one to change it. If the new one is taken, the two trade places.",
            theme.SMALL.sized(18),
        )
        if row := self._waiting_for:
            text, style = (
                self._problem or f"Press the new one for “{row.label}”",
                theme.LABEL.tinted(theme.GOLD),
            )
            draw_plate(canvas, row.box, row.radius, theme.GOLD, 0.35 * (1 - self._patience.progress) + 0.05)
        canvas.text(text, self.inside.row(48, 30), style, CENTRE)

    def _listen(self, index: int) -> None:
        row = self.widgets[index]
        assert isinstance(row, BindingRow)
        self._waiting_for, self.stage.input.capturing, self._problem = row, self._device, ""
        self._patience.start()

    def _stop_listening(self) -> None:
        self._waiting_for = self.stage.input.capturing = None
        self.stage.timeline.keep_busy()

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_bindings(self._device)
