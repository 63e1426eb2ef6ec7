"""Choosing which key or controller button does what."""

from collections.abc import Callable, Hashable
from functools import partial

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import Turned
from game.engine.geometry import Box
from game.engine.input.actions import Action, Button, Captured, Device, PointerPressed, Press
from game.engine.stage import Stage
from game.engine.tween import Timer
from game.i18n import N_, tr
from game.scenes.dialogs import pad_map
from game.scenes.dialogs.keyboard_map import draw_keyboard
from game.scenes.dialogs.tiled import TiledDialog
from game.scenes.shell.app import App
from game.ui import theme, tiles
from game.ui.prompts import Prompt, cap_width, draw_cap, symbol_for
from game.ui.shapes import draw_plate, icon
from game.ui.widgets.buttons import Row

ROWS = 7
WAIT_SECONDS = 5
LABELS = {
    Button.PICK: N_("Pick, lift, drop"),
    Button.SUBMIT: N_("Submit, mark, skip"),
    Button.BACK: N_("Take back one"),
    Button.CLEAR: N_("Clear"),
    Button.PAUSE: N_("Pause"),
    Button.HELP: N_("Help and hints"),
    Button.NEXT_PANEL: N_("Next panel"),
    Button.PREVIOUS_PANEL: N_("Previous panel"),
    Button.NEXT_LETTER: N_("Next letter"),
    Button.PREVIOUS_LETTER: N_("Previous letter"),
    Button.UP: N_("Up"),
    Button.DOWN: N_("Down"),
    Button.LEFT: N_("Left"),
    Button.RIGHT: N_("Right"),
}
ICONS = {
    Button.PICK: ("circle", 0),
    Button.SUBMIT: ("tick", 0),
    Button.BACK: ("erase", 0),
    Button.CLEAR: ("cross", 0),
    Button.PAUSE: ("pause", 0),
    Button.HELP: ("bulb", 0),
    Button.NEXT_PANEL: ("view", 0),
    Button.PREVIOUS_PANEL: ("view", 180),
    Button.NEXT_LETTER: ("plus", 0),
    Button.PREVIOUS_LETTER: ("minus", 0),
    Button.UP: ("left", 90),
    Button.DOWN: ("right", 90),
    Button.LEFT: ("left", 0),
    Button.RIGHT: ("right", 0),
}  # each with its turn, in degrees


def _skin_of(button: Button) -> tiles.Skin:
    return tiles.SKY if ICONS[button][0] in ("left", "right") else tiles.AMBER


class BindingRow(Row):
    def __init__(
        self, stage: Stage, box: Box, device: Device, button: Button, listen: Callable[[], None]
    ) -> None:
        super().__init__(stage, button.name.lower(), box, tr(LABELS[button]))
        self.button = button
        self._symbol = partial(symbol_for, button, device, stage.input)
        self._listen = listen
        self._cap_room = 84 if device is Device.PAD else 164

    def activate(self) -> None:
        self._listen()

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        super().draw(canvas, is_hot)
        name, turn = ICONS[self.button]
        skin = _skin_of(self.button)
        x, y = self.box.x - 25, self.box.centre[1]
        canvas.draw(tiles.tile("", 42, skin), (x, y))
        canvas.draw(Turned(icon(name, 24, skin.ink), turn), (x, y - 2))
        symbol = self._symbol()
        draw_cap(canvas, symbol, self.box.right - 16 - cap_width(canvas, symbol), self.box.centre[1])

    def _value_width(self) -> float:
        return self._cap_room


class Remapping(TiledDialog):
    emblem = "trophies/key"

    def __init__(self, app: App, accent: str, device: Device) -> None:
        is_pad = device is Device.PAD
        super().__init__(
            app, accent, tr("Controller buttons") if is_pad else tr("Keys"), 1200 if is_pad else 1120, 600
        )
        self._device = device
        self._bindings = self.stage.input.bindings[device]
        self._waiting_for: BindingRow | None = None
        self._patience = Timer(self.stage.timeline, WAIT_SECONDS, is_motion=False)
        self._problem = ""
        columns = self.inside.columns(2, pad_map.WIDTH + 16 if is_pad else 16)
        for index, button in enumerate(self._bindings.controls):
            box = columns[index // ROWS].row(92 + index % ROWS * 54, 48)
            box = box.column(48, box.w - 48)
            self.widgets.append(BindingRow(self.stage, box, device, button, partial(self._listen, index)))
        reset, done = self.foot.columns(2, 16)
        self.add_button("reset", reset, tr("Defaults"), self._reset)
        self.add_button("done", done, tr("Done"), self.go_back)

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
            self._problem = tr("Letters and digits are kept for typing. Try another key.")
        elif isinstance(action, Press | PointerPressed):
            self._stop_listening()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Button.PAUSE, tr("Cancel"))] if self._waiting_for else super().prompts()

    def update(self) -> None:
        super().update()
        if self._waiting_for and not self._patience.is_running:
            self._stop_listening()

    def watched(self) -> Hashable:
        return super().watched(), self._waiting_for

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        text, style = (
            tr("Choose one to change it. If the new one is taken, the two trade places."),
            theme.SMALL.sized(18),
        )
        if row := self._waiting_for:
            text, style = (
                self._problem or tr("Press the new one for “{action}”", action=row.label),
                theme.LABEL.tinted(theme.GOLD),
            )
            draw_plate(canvas, row.box, row.radius, theme.GOLD, 0.35 * (1 - self._patience.progress) + 0.05)
        canvas.text(text, self.inside.row(48, 30), style, CENTRE)
        controls = self._bindings.controls
        lit = {control: _skin_of(button) for button, control in controls.items()}
        if self._device is Device.PAD:
            chosen = controls[self.focus.button] if isinstance(self.focus, BindingRow) else ""
            pad_map.draw_pad(canvas, self.inside.row(92, pad_map.HEIGHT), lit, chosen)
        elif not canvas.is_high_contrast:
            draw_keyboard(canvas, self.inside.columns(2, 16)[1].row(310, 156), lit)

    def _listen(self, index: int) -> None:
        row = self.widgets[index]
        assert isinstance(row, BindingRow)
        self._waiting_for, self.stage.input.capturing, self._problem = row, self._device, ""
        self._patience.start()

    def _stop_listening(self) -> None:
        self._waiting_for = self.stage.input.capturing = None

    def _reset(self) -> None:
        self._bindings.reset()
        self.app.save_bindings(self._device)
