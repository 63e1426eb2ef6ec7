"""Changing who is playing. Each has their own journal, streak and unfinished games."""

from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.dialogs.text_entry import NameEntry
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.shapes import icon
from game.ui.widgets.buttons import BUTTON_HEIGHT
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 48
MOST_ROWS = 7
NOTE = N_("Each player has their own words, streak and games.")


def ask_name(app: App, accent: str) -> None:
    note = tr("What you have played so far goes under this name.") if app.roster.is_nameless else tr(NOTE)
    app.stage.stack.push(NameEntry(app, accent, tr("Who is playing?"), note, app.roster.change_player))


def choose_player(app: App, accent: str) -> None:
    """Until someone has given a name there is nobody to choose from."""
    if app.roster.is_nameless:
        ask_name(app, accent)
    else:
        app.stage.stack.push(PlayerChoice(app, accent, app.roster.names()))


class PlayerChoice(Dialog):
    def __init__(self, app: App, accent: str, names: list[str]) -> None:
        height = ROW_HEIGHT * min(len(names), MOST_ROWS)
        super().__init__(app, accent, tr("Who is playing?"), 600, 222 + height)
        self.names = ListView(
            self.inside.row(92, height), ROW_HEIGHT, self._draw_name, accent, on_choose=self._choose, panel=""
        )
        self.names.show(names)
        self.widgets.append(self.names)
        cancel, new = self.inside.row(self.inside.h - BUTTON_HEIGHT, BUTTON_HEIGHT).columns(2, 16)
        self.add_button("cancel", cancel, tr("Cancel"), self.go_back)
        self.add_button(
            "new-player", new, tr("New player"), self.close_then(lambda: ask_name(app, accent)), primary=True
        )

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.text(tr(NOTE), self.inside.row(48, 28), theme.SMALL.sized(18), CENTRE)

    def _draw_name(self, canvas: Canvas, row: Box, name: str, is_lit: bool) -> None:
        canvas.draw(icon("player", 24, self.accent), row.column(0, 30).centre)
        canvas.text(name, row.column(44, 400), theme.LABEL.sized(22))
        if name == self.app.roster.player:
            canvas.draw(icon("tick", 22, self.accent), row.column(-30, 30).centre)

    def _choose(self, name: str) -> None:
        self.app.roster.change_player(name)
        self.go_back()
