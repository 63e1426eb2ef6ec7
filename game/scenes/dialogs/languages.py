"""The two languages: that of the words, and that of the screens."""

from collections.abc import Callable
from functools import partial

from game.core.options import LANGUAGE, Option
from game.core.player.preferences import SCREEN_LANGUAGE
from game.engine.drawing.canvas import RIGHT, Canvas
from game.engine.geometry import Box
from game.engine.scene import Scene
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.scenes.shell.dialog import Dialog
from game.ui import theme
from game.ui.shapes import draw_plate
from game.ui.widgets.buttons import Tabs
from lexicon.language import language, offered

NOTES = {
    LANGUAGE: N_("Each language has its own games, top tens and journal."),
    SCREEN_LANGUAGE: N_("Menus, buttons and messages."),
}
ROW_PITCH = 112


class LanguageChoice(Dialog):
    """Each language is in its own name, so that whoever cannot read the screens can still find theirs."""

    emblem = "charms/parrot"

    def __init__(self, app: App, new_menu: Callable[[], Scene]) -> None:
        super().__init__(app, theme.VIOLET, tr("Language"), 860, 400)
        self._new_menu = new_menu
        self._rows: dict[Option[str], Tabs] = {}
        names = {code: language(code).name for code in offered()}
        for index, option in enumerate(NOTES):
            box = self.inside.row(100 + index * ROW_PITCH, 48).inset(4, 0)
            chosen = [*names].index(app.value(option)) if app.value(option) in names else 0
            row = self._rows[option] = Tabs(self.stage, box, names, partial(self._choose, option), chosen)
            row.id = option.key
            self.widgets.append(row)
        self._done = self.add_button("done", self.foot.inset(260, 0), tr("Done"), self.go_back)
        self.focus = self._rows[LANGUAGE]

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        for option, row in self._rows.items():
            above = Box(row.box.x, row.box.y - 42, row.box.w, 34)
            canvas.text(tr(option.label), above.column(0, 190), theme.HEADING.sized(24))
            canvas.text(tr(NOTES[option]), above.column(200, above.w - 200), theme.SMALL.sized(17), RIGHT)
            draw_plate(canvas, row.box.inset(-4), 16, "#000000", 0.3)

    def _choose(self, option: Option[str]) -> None:
        """Widgets keep their labels, so the menu is made again beneath this dialog."""
        self.app.change(option, self._rows[option].chosen_id)
        self.title, self._done.label = tr("Language"), tr("Done")
        self.stage.stack.unwind(0)
        self.stage.stack.push(self._new_menu())
        self.stage.stack.push(self)
