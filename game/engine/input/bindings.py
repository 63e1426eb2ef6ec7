"""Which key or controller button does what. Controls go by name, so the settings file can be read."""

from collections.abc import Mapping

import pygame

from game.engine.input.actions import Button, Device
from game.i18n import N_

# Letters and digits are not here: they are for typing words.
KEYS = {
    pygame.K_SPACE: N_("Space"), pygame.K_RETURN: N_("Enter"), pygame.K_KP_ENTER: N_("Enter"),
    pygame.K_TAB: N_("Tab"), pygame.K_BACKSPACE: N_("Backspace"), pygame.K_DELETE: N_("Delete"),
    pygame.K_ESCAPE: N_("Esc"), pygame.K_LEFT: N_("Left"), pygame.K_RIGHT: N_("Right"),
    pygame.K_UP: N_("Up"), pygame.K_DOWN: N_("Down"), pygame.K_INSERT: N_("Insert"),
    pygame.K_HOME: N_("Home"), pygame.K_END: N_("End"),
    pygame.K_PAGEUP: N_("Page Up"), pygame.K_PAGEDOWN: N_("Page Down"),
    pygame.K_RSHIFT: N_("Right Shift"), pygame.K_RCTRL: N_("Right Ctrl"),
    **{pygame.K_F1 + index: f"F{index + 1}" for index in (*range(10), 11)},
    **{ord(mark): mark for mark in ",./;'[]\\-=`"},
}  # fmt: skip
# Where the keys lie, for a picture: with + for a space and any width but 1 after a colon. A gap is _.
KEY_ROWS = (
    "Esc _ F1 F2 F3 F4 _:0.5 F5 F6 F7 F8 _:0.5 F9 F10 F11 F12",
    "` 1 2 3 4 5 6 7 8 9 0 - = Backspace:2 _:0.5 Insert Home Page+Up",
    "Tab:1.5 q w e r t y u i o p [ ] \\:1.5 _:0.5 Delete End Page+Down",
    "Caps:1.75 a s d f g h j k l ; ' Enter:2.25",
    "Shift:2.25 z x c v b n m , . / Right+Shift:2.75 _:1.5 Up",
    "Ctrl:1.5 Meta Alt:1.5 Space:7 Alt:1.5 Menu Right+Ctrl:1.5 _:0.5 Left Down Right",
)
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A", pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X", pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_START: "Start", pygame.CONTROLLER_BUTTON_BACK: "View",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS", pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left", pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up", pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
}  # fmt: skip
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}

DIRECTIONS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
_STEERING = {button: button.name.capitalize() for button in DIRECTIONS}
DEFAULTS = {
    Device.KEYBOARD: {
        Button.PICK: "Space", Button.SUBMIT: "Enter", Button.BACK: "Backspace", Button.CLEAR: "Delete",
        Button.PAUSE: "Esc", Button.HELP: "F1", Button.NEXT_PANEL: "Tab", **_STEERING,
    },
    Device.PAD: {
        Button.PICK: "A", Button.SUBMIT: "X", Button.BACK: "B", Button.CLEAR: "Y",
        Button.PAUSE: "Start", Button.HELP: "View", Button.NEXT_PANEL: "RB", Button.PREVIOUS_PANEL: "LB",
        Button.NEXT_LETTER: "RT", Button.PREVIOUS_LETTER: "LT", **_STEERING,
    },
}  # fmt: skip
CONTROLS = {Device.KEYBOARD: {*KEYS.values()}, Device.PAD: {*PAD_BUTTONS.values(), *TRIGGERS.values()}}


class Bindings:
    """Every button always has a control of its own, so no remapping can lock a player out."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.reset()

    def reset(self) -> None:
        self.controls = dict(DEFAULTS[self._device])

    def button_for(self, control: str) -> Button | None:
        return next((button for button, bound in self.controls.items() if bound == control), None)

    def assign(self, button: Button, control: str) -> None:
        """If another button had the control, the two trade."""
        if other := self.button_for(control):
            self.controls[other] = self.controls[button]
        self.controls[button] = control

    def saved(self) -> dict[str, str]:
        return {button.name.lower(): control for button, control in self.controls.items()}

    def load(self, saved: object) -> bool:
        """Returns whether all of it made sense. What does not is passed over."""
        self.reset()
        if not isinstance(saved, Mapping):
            return saved is None
        for button in self.controls:
            control = saved.get(button.name.lower())
            if isinstance(control, str) and control in CONTROLS[self._device]:
                self.assign(button, control)
        return all(saved.get(name, control) == control for name, control in self.saved().items())
