"""Spelling a name."""

from collections.abc import Callable
from functools import partial

from game.core.player.names import MAX_NAME_LENGTH, tidy_name
from game.i18n import tr
from game.scenes.dialogs.text_entry import TextEntry, key_rows
from game.scenes.shell.app import App


class NameEntry(TextEntry):
    """The cursor starts on Done, so that a stray press keeps the name."""

    emblem = "charms/name-tag"
    limit = MAX_NAME_LENGTH

    def __init__(
        self, app: App, accent: str, subtitle: str, name: str, on_done: Callable[[str], None]
    ) -> None:
        self.keys = [*key_rows(app.language.upper(app.language.alphabet) + "-.' ", 3), "1234567890"]
        super().__init__(app, accent, tr("Name"), subtitle, name)
        self._on_done = on_done
        self.focus = next(each for each in self.widgets if each.id == "done")

    def resume(self) -> None:
        super().resume()
        self.stage.input.keyboard.start_name(self.field)

    def suspend(self) -> None:
        super().suspend()
        self.stage.input.keyboard.stop_name()
        self.stage.input.keyboard.drop_composition()

    def filtered(self, character: str) -> str:
        if not character.isprintable() or (character == " " and self._is_suggestion):
            return ""
        return character

    def submit(self) -> None:
        if name := tidy_name(self.shown):
            self.close_then(partial(self._on_done, name))()
        else:
            self.complain(tr("Enter a name, or cancel"))
