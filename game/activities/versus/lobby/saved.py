"""The matches that were left unfinished."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.activities.versus.lobby.choices import ContinueButton
from game.activities.versus.rules import Party
from game.i18n import tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Confirm, Dialog
from game.storage.tables.saves import Save
from game.ui import theme
from game.ui.widgets.buttons import BUTTON_HEIGHT

MOST_SHOWN, PITCH = 6, 64


class SavedMatches(Dialog):
    def __init__(self, app: App, take_up: Callable[[Save[Party]], None]) -> None:
        saves = [*islice(app.saves.unfinished(Party, any_language=True), MOST_SHOWN)]
        super().__init__(app, theme.GOLD, tr("Unfinished matches"), 760, 176 + PITCH * len(saves))
        for index, save in enumerate(saves):
            row = self.inside.row(62 + index * PITCH, BUTTON_HEIGHT)
            button = ContinueButton(
                app, row.column(0, 510), save.body, self.close_then(partial(take_up, save))
            )
            self.widgets.append(button)
            abandon = self.close_then(partial(self._ask_to_abandon, save, button.names))
            self.add_button(f"abandon-{index}", row.column(-174, 174), tr("Abandon"), abandon)
        self.add_button("close", self.foot.inset(220, 0), tr("Close"), self.go_back)

    def _ask_to_abandon(self, save: Save[Party], names: str) -> None:
        text = tr("The match between {names} cannot then be continued. Its words are kept.", names=names)
        abandon = partial(self.app.saves.abandon, save)
        self.open(Confirm(self.app, self.accent, tr("Abandon the match?"), text, tr("Abandon"), abandon))
