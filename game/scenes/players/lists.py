"""A list of players to pick from."""

from collections.abc import Callable
from functools import partial

from game.engine.drawing.canvas import CENTRE, RIGHT, Canvas
from game.engine.geometry import Box
from game.i18n import tr, tr_n
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import emblems, theme
from game.ui.shapes import icon
from game.ui.widgets.lists import ListView

ROW_HEIGHT = 64
MOST_ROWS = 6


class PlayerList(Dialog):
    """The cursor starts on the first name."""

    emblem = "trophies/sofa"

    def __init__(
        self, app: App, accent: str, title: str, note: str, names: list[str], choose: Callable[[str], None]
    ) -> None:
        height = ROW_HEIGHT * min(len(names), MOST_ROWS)
        super().__init__(app, accent, title, 700, 222 + height)
        self._note = note
        self._faces = {name: app.roster.face_of(name) for name in names}
        self._games = {name: app.roster.games_played(name) for name in names}
        self.names = ListView(
            self.inside.row(92, height),
            ROW_HEIGHT,
            self._draw_player,
            accent,
            on_choose=lambda name: self.close_then(partial(choose, name))(),
        )
        self.names.show(names)
        self.widgets.append(self.names)
        self.add_commands(self.foot)

    def add_commands(self, row: Box) -> None:
        self.add_button("cancel", row.inset(200, 0), tr("Cancel"), self.go_back)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.text(self._note, self.inside.row(48, 28), theme.SMALL.sized(18), CENTRE)

    def _draw_player(self, canvas: Canvas, row: Box, name: str, is_lit: bool) -> None:
        canvas.draw(emblems.face(self._faces[name], 52), row.column(0, 52).centre)
        canvas.text(name, row.column(68, row.w - 356), theme.HEADING)
        games = tr_n("{count} game started", "{count} games started", self._games[name])
        canvas.text(games, row.column(-280, 230), theme.SMALL.sized(18), RIGHT)
        if name == self.app.roster.player:
            canvas.draw(icon("tick", 22, self.accent), row.column(-30, 30).centre)
