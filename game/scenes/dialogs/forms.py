"""Widgets for the options that games and settings declare."""

from functools import partial
from typing import Any

from game.core.options import Option
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.shell.app import App
from game.ui.widgets.buttons import Checkbox, Row, Stepper

ROW_GAP = 5
ROW_PITCH = 54


def option_row(app: App, box: Box, option: Option[Any], accent: str) -> Row:
    value, change = partial(app.value, option), partial(app.change, option)
    if option.is_switch:
        return Checkbox(app.stage, option.key, box, tr(option.label), value, change, accent, tr(option.note))
    values = list(option.choices)
    return Stepper(
        app.stage,
        option.key,
        box,
        tr(option.label),
        [*map(option.name_of, values)],
        chosen=lambda: values.index(value()),
        choose=lambda index: change(values[index]),
        note=tr(option.note),
    )
