"""Widgets for the options that games and settings declare."""

from functools import partial
from typing import Any

from game.core.options import Option
from game.engine.geometry import Box
from game.scenes.app import App
from game.scenes.entry import ask_name
from game.ui.buttons import Checkbox, Field, Row, Stepper

ROW_HEIGHT = 48
ROW_PITCH = 54


def option_row(app: App, box: Box, option: Option[Any], accent: str) -> Row:
    value, change = partial(app.value, option), partial(app.change, option)
    if option.is_switch:
        return Checkbox(app.stage, box, option.label, value, change, accent, option.note)
    values = list(option.choices)
    return Stepper(
        app.stage,
        box,
        option.label,
        list(option.choices.values()),
        chosen=lambda: values.index(value()),
        choose=lambda index: change(values[index]),
        note=option.note,
    )


def form(app: App, box: Box, options: tuple[Option[Any], ...], accent: str) -> list[Row]:
    """The player's name, and then each option, down from the top of the box."""
    name = Field(
        app.stage, box.row(0, ROW_HEIGHT), "Name", lambda: app.settings.name, lambda: ask_name(app, accent)
    )
    rows = enumerate(options, start=1)
    return [
        name,
        *(option_row(app, box.row(row * ROW_PITCH, ROW_HEIGHT), each, accent) for row, each in rows),
    ]
