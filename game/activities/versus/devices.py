"""The devices that seats hold, as players know them."""

from collections.abc import Hashable

from game.engine.input.actions import Device, Source
from game.engine.stage import Stage
from game.i18n import tr


def device_name(stage: Stage, source: Hashable) -> str:
    """Empty for a seat with no device of its own."""
    if not isinstance(source, Source):
        return ""
    if source.device is Device.PAD:
        return tr("Controller {number}", number=stage.input.pads.slot(source.pad))
    return tr("Keyboard") if source.device is Device.KEYBOARD else tr("Mouse")


def is_connected(stage: Stage, source: Hashable) -> bool:
    return isinstance(source, Source) and (
        source.device is not Device.PAD or stage.input.pads.is_plugged_in(source.pad)
    )


def welcome(stage: Stage, source: Source) -> None:
    """It has taken a seat. The rumble tells two pads of one make apart."""
    stage.input.rumble(source, 0.6, 180)
    stage.audio.play("good")
