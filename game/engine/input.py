"""The one reader of pygame's events."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.engine import actions
from game.engine.actions import KEYBOARD, MOUSE, Action, Button, Device, Press, Source
from game.engine.geometry import Point
from game.engine.steering import STILL, Direction, Steering

KEYS = {
    pygame.K_SPACE: Button.PICK,
    pygame.K_RETURN: Button.SUBMIT,
    pygame.K_KP_ENTER: Button.SUBMIT,
    pygame.K_BACKSPACE: Button.BACK,
    pygame.K_DELETE: Button.CLEAR,
    pygame.K_ESCAPE: Button.PAUSE,
    pygame.K_F1: Button.HELP,
    pygame.K_TAB: Button.NEXT_PANEL,
    pygame.K_F11: Button.FULLSCREEN,
}
CHORDS = {
    (pygame.KMOD_SHIFT, pygame.K_TAB): Button.PREVIOUS_PANEL,
    (pygame.KMOD_CTRL | pygame.KMOD_GUI, pygame.K_z): Button.UNDO,
    (pygame.KMOD_ALT, pygame.K_RETURN): Button.FULLSCREEN,
    (pygame.KMOD_ALT, pygame.K_TAB): None,  # the desktop's
}
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Button.PICK,
    pygame.CONTROLLER_BUTTON_X: Button.SUBMIT,
    pygame.CONTROLLER_BUTTON_B: Button.BACK,
    pygame.CONTROLLER_BUTTON_Y: Button.CLEAR,
    pygame.CONTROLLER_BUTTON_START: Button.PAUSE,
    pygame.CONTROLLER_BUTTON_BACK: Button.HELP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.NEXT_PANEL,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.PREVIOUS_PANEL,
}
DPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: Button.NEXT_LETTER,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: Button.PREVIOUS_LETTER,
}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
AXIS_RANGE = 32768
TRIGGER_PULLED = 0.6
TRIGGER_RELEASED = 0.3
DESK_BUMP_PIXELS = 6


class Input:
    def __init__(self, to_layout: Callable[[Point], Point]) -> None:
        controller.init()
        self.last_used = MOUSE
        self.rumbles = True
        self._to_layout = to_layout
        self._pads: dict[int, controller.Controller] = {}
        self._steering: dict[Source, Steering] = defaultdict(Steering)
        self._axes: dict[tuple[int, int], float] = defaultdict(float)
        self._pulled: set[tuple[int, int]] = set()
        self._put_back: list[Action] = []
        self._shift = False
        self._pointer: Point | None = None

    @property
    def device(self) -> Device:
        return self.last_used.device

    def poll(self, now: float) -> Iterator[Action]:
        waiting, self._put_back = self._put_back, []
        yield from waiting
        for event in pygame.event.get():
            for action in self._translate(event, now):
                self._use(action.source or self.last_used)
                yield action
        for source, steering in [*self._steering.items()]:
            yield from self._step(steering.repeat(now), source)

    def put_back(self, unhandled: list[Action]) -> None:
        """They come again at the next poll, for whichever scene is then on top."""
        self._put_back += unhandled

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.rumbles and (pad := self._pads.get(self.last_used.pad)):
            pad.rumble(strength, strength, milliseconds)

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].quit()
        controller.quit()

    def _use(self, source: Source) -> None:
        if source != self.last_used:
            self.last_used = source
            pygame.mouse.set_visible(source.device is not Device.PAD)

    def _translate(self, event: pygame.Event, now: float) -> Iterator[Action]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                yield from self._key(event, now)
            case pygame.TEXTINPUT:
                yield from (actions.Typed(character, source=KEYBOARD) for character in event.text)
            # Touch arrives as mouse events too, so finger events are left alone.
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._mouse(event, now)
            case pygame.MOUSEWHEEL:
                yield actions.Scrolled(-event.y, source=MOUSE)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                yield from self._pad_button(event, now)
            case pygame.CONTROLLERAXISMOTION:
                yield from self._pad_axis(event, now)
            case pygame.CONTROLLERDEVICEADDED:
                yield from self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._unplug(Source(Device.PAD, event.instance_id))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._steering.clear()
                yield actions.Interrupted()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED | pygame.RENDER_DEVICE_RESET:
                yield actions.WindowChanged()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield actions.Quit()

    def _key(self, event: pygame.Event, now: float) -> Iterator[Action]:
        is_down = event.type == pygame.KEYDOWN
        self._shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.key in ARROWS:
            yield from self._hold(KEYBOARD, event.key, ARROWS[event.key] if is_down else STILL, now)
        elif is_down:
            chords = (button for (mod, key), button in CHORDS.items() if key == event.key and event.mod & mod)
            if button := next(chords, KEYS.get(event.key)):
                yield Press(button, source=KEYBOARD)

    def _mouse(self, event: pygame.Event, now: float) -> Iterator[Action]:
        at = self._to_layout(event.pos)
        if event.type == pygame.MOUSEMOTION:
            # A nudged desk, or a window opening under the pointer, does not take over from a pad.
            self._pointer = self._pointer or event.pos
            if (
                self.last_used != MOUSE
                and pygame.Vector2(event.pos).distance_to(self._pointer) < DESK_BUMP_PIXELS
            ):
                return
            yield actions.PointerMoved(at, source=MOUSE)
        elif event.button == pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                yield actions.PointerPressed(at, now, source=MOUSE)
            else:
                yield actions.PointerReleased(at, source=MOUSE)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            yield Press(Button.BACK, source=MOUSE)
        self._pointer = event.pos

    def _pad_button(self, event: pygame.Event, now: float) -> Iterator[Action]:
        source = Source(Device.PAD, event.instance_id)
        is_down = event.type == pygame.CONTROLLERBUTTONDOWN
        if event.button in DPAD:
            yield from self._hold(source, event.button, DPAD[event.button] if is_down else STILL, now)
        elif is_down and event.button in PAD_BUTTONS:
            yield Press(PAD_BUTTONS[event.button], source=source)

    def _pad_axis(self, event: pygame.Event, now: float) -> Iterator[Action]:
        source = Source(Device.PAD, event.instance_id)
        axis = (source.pad, event.axis)
        self._axes[axis] = position = event.value / AXIS_RANGE
        if event.axis in STICK:
            x, y = (self._axes[source.pad, each] for each in STICK)
            yield from self._step(self._steering[source].tilt(x, y, now), source)
        elif position < TRIGGER_RELEASED:
            self._pulled.discard(axis)
        elif event.axis in TRIGGERS and position > TRIGGER_PULLED and axis not in self._pulled:
            self._pulled.add(axis)
            yield Press(TRIGGERS[event.axis], source=source)

    def _hold(self, source: Source, control: int, direction: Direction, now: float) -> Iterator[Action]:
        return self._step(self._steering[source].hold(control, direction, now), source)

    def _step(self, direction: Direction, source: Source) -> Iterator[Action]:
        if direction != STILL:
            yield actions.Step(*direction, carrying=self._shift and source == KEYBOARD, source=source)

    def _plug_in(self, index: int) -> Iterator[Action]:
        with suppress(pygame.error, IndexError):  # it may have gone again already
            pad = controller.Controller(index)
            source = Source(Device.PAD, pad.as_joystick().get_instance_id())
            self._pads[source.pad] = pad
            yield Action(source=source)  # nothing happened, but the prompts now show this pad

    def _unplug(self, source: Source) -> Iterator[Action]:
        self._steering.pop(source, None)
        if pad := self._pads.pop(source.pad, None):
            pad.quit()
        if source == self.last_used:
            yield actions.Interrupted(source=KEYBOARD)
