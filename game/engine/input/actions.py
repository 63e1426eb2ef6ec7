"""What the player did, in terms that do not depend on the device."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.engine.geometry import Point
from game.frozen import frozen


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Source(NamedTuple):
    device: Device
    pad: int = -1  # which controller, so that several can play


MOUSE = Source(Device.MOUSE)
KEYBOARD = Source(Device.KEYBOARD)


class Button(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PICK = auto()
    SUBMIT = auto()
    BACK = auto()
    CLEAR = auto()
    UNDO = auto()
    PAUSE = auto()
    HELP = auto()
    NEXT_PANEL = auto()
    PREVIOUS_PANEL = auto()
    NEXT_LETTER = auto()
    PREVIOUS_LETTER = auto()
    FULLSCREEN = auto()
    PASTE = auto()


@dataclass(frozen=True, kw_only=True)
class Action:
    source: Source | None = None  # None for what the system did

    @property
    def device(self) -> Device | None:
        return self.source.device if self.source else None


@frozen
class Press(Action):
    button: Button


@frozen
class Step(Action):
    """One move of the cursor."""

    dx: int
    dy: int
    carrying: bool = False  # Shift is held
    is_picking: bool = False  # the Pick button is held
    is_from_stick: bool = False


@frozen
class PickReleased(Action):
    pass


@frozen
class Aimed(Action):
    """Where the stick points, each axis from -1 to 1. It comes before any Step that the same tilt makes."""

    x: float
    y: float


@frozen
class Typed(Action):
    character: str


@frozen
class Composing(Action):
    """An input method's unfinished text has changed. It comes only while a name is being typed."""

    text: str


class BackRepeated(Action):
    """The Back key is still down. That may erase text, but never leaves a screen."""


@frozen
class Captured(Action):
    """The control that was pressed while remapping, or "" for one that cannot be bound."""

    control: str


@frozen
class PointerMoved(Action):
    at: Point


@frozen
class PointerPressed(Action):
    at: Point
    time: float


@frozen
class PointerReleased(Action):
    at: Point


@frozen
class Scrolled(Action):
    rows: int


@frozen
class Interrupted(Action):
    """The player has gone: focus was lost, the machine slept, or the pad in use was unplugged."""

    is_unplugged: bool = False


@frozen
class Unplugged(Action):
    """Any controller has gone. If it was the one in use, an Interrupted follows."""

    pad: Source


@frozen
class WindowChanged(Action):
    pass


class Exposed(Action):
    """The window may have lost its picture, as after a lock or a sleep."""


@frozen
class Quit(Action):
    pass
