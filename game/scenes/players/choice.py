"""Asking who is playing. It happens at launch or on request, and never during play."""

from game.engine.geometry import Box
from game.i18n import tr
from game.scenes.players.lists import PlayerList
from game.scenes.players.name_entry import NameEntry
from game.scenes.players.profile import EditPlayer, NewPlayer
from game.scenes.shell.app import App
from game.ui import theme


def greet(app: App) -> None:
    """At launch. Somebody who has the machine to themselves is asked only the first time."""
    if app.roster.is_nameless:
        app.stage.stack.push(NewPlayer(app, theme.VIOLET))
    elif len(app.roster.names()) > 1:
        app.stage.stack.push(PlayerChoice(app, theme.VIOLET))


def choose_player(app: App, accent: str) -> None:
    """Until someone has given a name there is nobody to choose from."""
    if app.roster.is_nameless:
        note = tr("What you have played so far goes under this name.")
        app.stage.stack.push(NameEntry(app, accent, note, app.roster.player, app.roster.change_player))
    else:
        app.stage.stack.push(PlayerChoice(app, accent))


class PlayerChoice(PlayerList):
    def __init__(self, app: App, accent: str) -> None:
        note = tr("Each player has their own words, streak and games.")
        super().__init__(
            app, accent, tr("Who is playing?"), note, app.roster.names(), app.roster.change_player
        )

    def add_commands(self, row: Box) -> None:
        new, edit, cancel = row.columns(3, 12)
        self.add_button("new-player", new, tr("New player"), self.close_then(self._add))
        self.add_button("edit", edit, tr("Edit a player"), self.close_then(self._ask_whom))
        self.add_button("cancel", cancel, tr("Cancel"), self.go_back)

    def _add(self) -> None:
        self.open(NewPlayer(self.app, self.accent))

    def _ask_whom(self) -> None:
        names = self.app.roster.names()
        if len(names) == 1:
            self._edit(names[0])
        else:
            note = tr("Change a face or a name, merge two players, or remove one.")
            self.open(PlayerList(self.app, self.accent, tr("Edit a player"), note, names, self._edit))

    def _edit(self, name: str) -> None:
        self.open(EditPlayer(self.app, self.accent, name))
