"""The controllers that are plugged in."""

from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

VENDORS = {"4c05": "playstation", "7e05": "nintendo"}  # as they stand in an SDL GUID
NAMES = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}
        self._families: dict[int, str] = {}
        self._slots: dict[int, int] = {}

    def plug_in(self, index: int) -> int | None:
        """Returns the id that its events carry, or None if it has gone again already."""
        with suppress(pygame.error, IndexError):
            pad = controller.Controller(index)
            joystick = pad.as_joystick()
            number, name = joystick.get_instance_id(), (pad.name or "").lower()
            by_name = (family for family, signs in NAMES.items() if any(sign in name for sign in signs))
            taken = {self._slots[other] for other in self._open if other != number}
            self._slots[number] = next(slot for slot in count(1) if slot not in taken)
            self._open[number] = pad
            self._families[number] = VENDORS.get(joystick.get_guid()[8:12]) or next(by_name, "xbox")
            return number
        return None

    def unplug(self, number: int) -> None:
        if pad := self._open.pop(number, None):
            pad.quit()

    def is_plugged_in(self, number: int) -> bool:
        return number in self._open

    def slot(self, number: int) -> int:
        """What players know it by: the lowest number from 1 that was free when it was plugged in."""
        return self._slots.get(number, 1)

    def family(self, number: int) -> str:
        """Whose symbols are on its buttons."""
        return self._families.get(number, "xbox")

    def rumble(self, number: int, strength: float, milliseconds: int) -> None:
        if pad := self._open.get(number):
            pad.rumble(strength, strength, milliseconds)

    def close(self) -> None:
        for number in [*self._open]:
            self.unplug(number)
        controller.quit()
