"""Widgets for the options that games and settings declare."""

from functools import partial
from typing import Any

from game.core.options import Option
from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.players.choice import choose_player
from game.scenes.shell.app import App
from game.ui.widgets.buttons import Checkbox, Field, Row, Stepper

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


def form(app: App, box: Box, options: tuple[Option[Any], ...], accent: str) -> list[Row]:
    """The player's name, and then each option, down from the top of the box and closer if they are many."""
    pitch = min(ROW_PITCH, box.h // (len(options) + 1))
    name, *boxes = (box.row(row * pitch, pitch - ROW_GAP) for row in range(len(options) + 1))
    field = Field(
        app.stage, "name", name, tr("Name"), lambda: app.roster.player, lambda: choose_player(app, accent)
    )
    return [field, *(option_row(app, *each, accent) for each in zip(boxes, options, strict=True))]
