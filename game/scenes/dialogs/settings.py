"""The settings that hold for every game."""

from functools import partial

from game.core.player.preferences import FOR_CONTROLS, FOR_SIGHT, FOR_WORDS, GENERAL
from game.engine.drawing.canvas import CENTRE, Canvas
from game.engine.drawing.pictures import sprite
from game.engine.input.actions import Device
from game.i18n import N_, tr
from game.scenes.dialogs.credits import Credits
from game.scenes.dialogs.forms import option_row
from game.scenes.dialogs.remapping import Remapping
from game.scenes.dialogs.tiled import TiledDialog
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.furniture import draw_owl
from game.ui.shapes import outline
from game.ui.widgets.buttons import Field, Row, Tabs

ROWS = 4
TABS = {
    "game": (N_("Game"), GENERAL),
    "words": (N_("Words"), FOR_WORDS),
    "sight": (N_("Sight"), FOR_SIGHT),
    "controls": (N_("Controls"), FOR_CONTROLS),
}
REMAPPABLE = {"keys": (N_("Keys"), Device.KEYBOARD), "pad-buttons": (N_("Controller buttons"), Device.PAD)}
PICTURES = {
    "fullscreen": "settings/screen",
    "effects_volume": "settings/speaker",
    "music_volume": "settings/music",
    "fair_deals": "charms/scales",
    "family": "trophies/shield",
    "bloggle.verify_online": "trophies/compass",
    "larger_text": "settings/lens",
    "high_contrast": "settings/contrast",
    "reduced_motion": "settings/snail",
    "upright_letters": "settings/upright",
    "rumble": "charms/spark-plug",
    "pad_symbols": "settings/symbols",
    "keys": "trophies/typewriter",
    "pad-buttons": "settings/pad",
}  # by row


class SettingsScreen(TiledDialog):
    emblem = "charms/paintbox"
    tabs: Tabs

    def __init__(self, app: App, accent: str = theme.VIOLET) -> None:
        super().__init__(app, accent, tr("Settings"), 780, 530)
        labels = {id: tr(label) for id, (label, _) in TABS.items()}
        self.tabs = Tabs(self.stage, self.inside.row(62, 46), labels, self._show_tab)
        done, credits = self.foot.inset(60, 0).columns(2, 16)
        self._foot = [
            self.add_button("done", done, tr("Done"), self.go_back),
            self.add_button("credits", credits, tr("Credits"), lambda: self.open(Credits(app)), icon="star"),
        ]
        self._note = self.foot.row(-54, 40)
        self._show_tab()

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        for row in (each for each in self.widgets if isinstance(each, Row)):
            socket = row.box._replace(x=self.inside.x, w=row.box.h)
            canvas.draw(outline(socket, 14, self.accent, 2, 0.7, fill=theme.SLATE), socket.centre)
            canvas.draw(sprite(PICTURES[row.id], 44, 44), socket.centre)
        if self.tabs.chosen_id == "words":  # the short tab has room for a reader
            draw_owl(canvas, (self.box.centre[0], self._note.y + 2), 128)
        if isinstance(self.focus, Row):
            canvas.text(self.focus.note, self._note, theme.SMALL.sized(17), CENTRE)

    def _show_tab(self) -> None:
        _, options = TABS[self.tabs.chosen_id]
        boxes = (self.inside.row(126 + row * 58, 52).column(60, self.inside.w - 60) for row in range(ROWS))
        rows = [option_row(self.app, next(boxes), option, self.accent) for option in options]
        for id, (label, device) in REMAPPABLE.items() if options is FOR_CONTROLS else ():
            rows.append(
                Field(
                    self.stage, id, next(boxes), tr(label), lambda: tr("Change"), partial(self._remap, device)
                )
            )
        self.widgets = [self.tabs, *rows, *self._foot]
        self.focus = self.focus if self.focus in self.widgets else self.tabs

    def _remap(self, device: Device) -> None:
        self.open(Remapping(self.app, self.accent, device))
