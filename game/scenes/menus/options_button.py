"""The pointer's way to a setup screen, when the thing itself would continue a game."""

from collections.abc import Callable

from game.engine.stage import Stage
from game.scenes.menus.activity_button import ActivityButton
from game.scenes.menus.cabinet_button import CabinetButton
from game.ui.widgets.buttons import PushButton

Attraction = CabinetButton | ActivityButton


class OptionsButton(PushButton):
    def __init__(self, stage: Stage, owner: Attraction, action: Callable[[], None]) -> None:
        super().__init__(stage, f"{owner.id}-options", owner.options_box, "", action, icon="sliders")
        self.owner = owner

    @property
    def is_focusable(self) -> bool:
        """The other devices have a button for it."""
        return False
