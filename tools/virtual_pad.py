"""One of SDL's own virtual controllers, which pygame does not offer."""

import ctypes
import struct

import pygame

from game.engine.sdl import library

AXES, BUTTONS = 6, 15


class VirtualPad:
    """Set SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1 first, and pump events between a press and its release."""

    def __init__(self, vendor: int = 0, product: int = 0) -> None:
        library.SDL_JoystickOpen.restype = ctypes.c_void_p
        # An SDL_VirtualJoystickDesc of version 1, for a game controller with no hat, name or callbacks.
        description = struct.pack("7H", 1, 1, AXES, BUTTONS, 0, vendor, product).ljust(128, b"\0")
        self._index = library.SDL_JoystickAttachVirtualEx(description)
        self._joystick = ctypes.c_void_p(library.SDL_JoystickOpen(self._index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.set_axis(trigger, -1)

    def set_button(self, button: int, is_down: bool) -> None:
        library.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)

    def set_axis(self, axis: int, position: float) -> None:
        library.SDL_JoystickSetVirtualAxis(self._joystick, axis, int(position * 32767))

    def unplug(self) -> None:
        library.SDL_JoystickDetachVirtual(self._index)
