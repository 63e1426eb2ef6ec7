"""The one reader of pygame's events."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator

import pygame

from game.engine.geometry import Point
from game.engine.input import actions
from game.engine.input.actions import KEYBOARD, MOUSE, Action, Button, Device, Press, Source
from game.engine.input.bindings import DIRECTIONS, PAD_BUTTONS, TRIGGERS, Bindings
from game.engine.input.keyboard import Keyboard
from game.engine.input.pads import Pads
from game.engine.input.steering import STICK_LETS_GO, STILL, Direction, Steering

STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
AXIS_RANGE = 32768
TRIGGER_PULLED = 0.6
TRIGGER_RELEASED = 0.3
DESK_BUMP_PIXELS = 6


class Input:
    def __init__(self, to_layout: Callable[[Point], Point]) -> None:
        self.pads = Pads()
        self.bindings = {device: Bindings(device) for device in (Device.KEYBOARD, Device.PAD)}
        self.keyboard = Keyboard(self.bindings[Device.KEYBOARD], to_layout)
        self.last_used = MOUSE
        self.rumbles = True
        self.symbols: str | None = None  # a family of pads, to overrule what the pad says it is
        self.capturing: Device | None = None  # its next control is reported by name, and does nothing else
        self.has_focus = True
        self._to_layout = to_layout
        self._steering: dict[Source, Steering] = defaultdict(Steering)
        self._axes: dict[tuple[int, int], float] = defaultdict(float)
        self._pulled: set[tuple[int, int]] = set()
        self._picking: set[Source] = set()
        self._aiming: set[Source] = set()
        self._put_back: list[Action] = []
        self._last_pad = -1
        self._shift = False
        self._erasing = Steering()  # a held Backspace repeats as a held arrow does
        self._pointer: Point | None = None
        self._keeps_pointer = False

    @property
    def device(self) -> Device:
        return self.last_used.device

    def pad_family(self, source: Source | None = None) -> str:
        """Of that pad, or else of the one used last."""
        return self.symbols or self.pads.family(source.pad if source else self._last_pad)

    def poll(self, now: float) -> Iterator[Action]:
        waiting, self._put_back = self._put_back, []
        yield from waiting
        for event in pygame.event.get():
            for action in self._translate(event, now):
                self._use(action.source or self.last_used)
                yield action
        for source, steering in [*self._steering.items()]:
            yield from self._step(steering.repeat(now), source)
        if self._erasing.repeat(now) != STILL:
            yield actions.BackRepeated(source=KEYBOARD)

    def put_back(self, unhandled: list[Action]) -> None:
        """They come again at the next poll, for whichever scene is then on top."""
        self._put_back += unhandled

    def rumble(self, source: Source, strength: float, milliseconds: int) -> None:
        if self.rumbles:
            self.pads.rumble(source.pad, strength, milliseconds)

    def keep_pointer(self, is_kept: bool) -> None:
        """A pad hides the pointer, unless someone else is playing with the mouse."""
        self._keeps_pointer = is_kept
        pygame.mouse.set_visible(is_kept or self.device is not Device.PAD)

    def _use(self, source: Source) -> None:
        if source != self.last_used:
            self.last_used = source
            self._last_pad = source.pad if source.device is Device.PAD else self._last_pad
            pygame.mouse.set_visible(self._keeps_pointer or source.device is not Device.PAD)

    def _translate(self, event: pygame.Event, now: float) -> Iterator[Action]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                yield from self._key(event, now)
            case pygame.TEXTINPUT:
                yield from self.keyboard.read_text(event.text)
            case pygame.TEXTEDITING:
                yield from self.keyboard.read_composition(event.text)
            case pygame.KEYMAPCHANGED:
                self.keyboard.start_afresh()
            # Touch arrives as mouse events too, so finger events are left alone.
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._mouse(event, now)
            case pygame.MOUSEWHEEL:
                yield actions.Scrolled(-event.y, source=MOUSE)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in PAD_BUTTONS:
                source, is_down = (
                    Source(Device.PAD, event.instance_id),
                    event.type == pygame.CONTROLLERBUTTONDOWN,
                )
                yield from self._control(source, PAD_BUTTONS[event.button], is_down, now)
            case pygame.CONTROLLERAXISMOTION:
                yield from self._axis(event, now)
            case pygame.CONTROLLERDEVICEADDED:
                if (pad := self.pads.plug_in(event.device_index)) is not None:
                    yield Action(source=Source(Device.PAD, pad))  # nothing happened, but prompts now show it
            case pygame.CONTROLLERDEVICEREMOVED:
                yield from self._unplug(Source(Device.PAD, event.instance_id))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.has_focus = False
                self._steering.clear()
                self._picking.clear()
                self._erasing = Steering()
                self.keyboard.drop_composition()
                yield actions.Interrupted()
            case pygame.WINDOWFOCUSGAINED:
                self.has_focus = True
                self.keyboard.start_afresh()
                yield actions.Exposed()
            case pygame.WINDOWSIZECHANGED | pygame.RENDER_DEVICE_RESET:
                yield actions.WindowChanged()
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.RENDER_TARGETS_RESET:
                yield actions.Exposed()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                yield actions.Quit()

    def _key(self, event: pygame.Event, now: float) -> Iterator[Action]:
        self._shift = bool(event.mod & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYUP:
            control = self.keyboard.release(event)
            self._erasing.hold(control, STILL, now)
            yield from self._control(KEYBOARD, control, False, now)
            return
        stroke = self.keyboard.press(event)
        self._erasing = Steering()
        if stroke.shortcut:
            yield Press(stroke.shortcut, source=KEYBOARD)
        elif not stroke.is_taken:
            if self.bindings[Device.KEYBOARD].button_for(stroke.control) is Button.BACK:
                self._erasing.hold(stroke.control, DIRECTIONS[Button.LEFT], now)
            yield from self._control(KEYBOARD, stroke.control, True, now)
            yield from self.keyboard.type_unaided(stroke)

    def _control(self, source: Source, control: str, is_down: bool, now: float) -> Iterator[Action]:
        button = self.bindings[source.device].button_for(control)
        if not is_down:
            self._steering[source].hold(control, STILL, now)
            if button is Button.PICK and source in self._picking:
                self._picking.remove(source)
                yield actions.PickReleased(source=source)
        elif self.capturing is source.device:
            yield actions.Captured(control, source=source)
        elif button in DIRECTIONS:
            yield from self._step(self._steering[source].hold(control, DIRECTIONS[button], now), source)
        elif button is Button.NEXT_PANEL and source == KEYBOARD and self._shift:
            yield Press(Button.PREVIOUS_PANEL, source=source)
        else:
            if button is Button.PICK:
                self._picking.add(source)
            yield Press(button, source=source) if button else Action(source=source)

    def _mouse(self, event: pygame.Event, now: float) -> Iterator[Action]:
        at = self._to_layout(event.pos)
        if event.type == pygame.MOUSEMOTION:
            # A nudged desk, or a window opening under the pointer, does not take over from a pad.
            self._pointer = self._pointer or event.pos
            if self.last_used != MOUSE and math.dist(event.pos, self._pointer) < DESK_BUMP_PIXELS:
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

    def _axis(self, event: pygame.Event, now: float) -> Iterator[Action]:
        source = Source(Device.PAD, event.instance_id)
        axis = (source.pad, event.axis)
        self._axes[axis] = position = event.value / AXIS_RANGE
        if event.axis in STICK:
            x, y = (self._axes[source.pad, each] for each in STICK)
            if (is_aiming := math.hypot(x, y) > STICK_LETS_GO) or source in self._aiming:
                self._aiming = self._aiming | {source} if is_aiming else self._aiming - {source}
                yield actions.Aimed(*((x, y) if is_aiming else (0, 0)), source=source)
            yield from self._step(self._steering[source].tilt(x, y, now), source)
        elif event.axis in TRIGGERS:
            was_pulled = axis in self._pulled
            if was_pulled != (position > (TRIGGER_RELEASED if was_pulled else TRIGGER_PULLED)):
                self._pulled ^= {axis}
                yield from self._control(source, TRIGGERS[event.axis], not was_pulled, now)

    def _step(self, direction: Direction, source: Source) -> Iterator[Action]:
        if direction != STILL:
            yield actions.Step(
                *direction,
                carrying=self._shift and source == KEYBOARD,
                is_picking=source in self._picking,
                is_from_stick=source in self._aiming,
                source=source,
            )

    def _unplug(self, source: Source) -> Iterator[Action]:
        self._steering.pop(source, None)
        self._picking.discard(source)
        self._aiming.discard(source)
        self.pads.unplug(source.pad)
        yield actions.Unplugged(source)
        if source == self.last_used:
            yield actions.Interrupted(is_unplugged=True, source=KEYBOARD)
