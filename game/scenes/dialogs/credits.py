"""Who made what, and the notices that their licences ask us to show."""

from game import __version__
from game.assets import ASSETS
from game.engine.drawing.canvas import Canvas
from game.engine.drawing.pictures import sprite
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import theme, tiles
from game.ui.emblems import Mood, face
from game.ui.furniture import draw_monitor
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.lists import TextView

NOTICES = {
    "credits": N_("Credits"),
    "scowl": N_("Word list"),
    "frequencies": N_("Frequencies"),
    "wordnet": N_("Definitions"),
    "languages": N_("Languages"),
    "lexend": N_("Typeface"),
}  # by file, but for "languages", which holds all the other files
FOLDER = ASSETS / "licences"
SHEET = Box(40, 124, 1200, 452)
CAST = ("fox", "panda", "frog", "owl", "rabbit", "tiger", "penguin", "dragon", "cat")


class Credits(ArcadeScreen):
    tabs: Tabs

    def __init__(self, app: App) -> None:
        super().__init__(app)
        labels = {name: tr(label) for name, label in NOTICES.items()}
        self.tabs = Tabs(self.stage, Box(400, 40, 840, 46), labels, self._show_notice)
        self.notice = TextView(SHEET.inset(18, 0).row(46, 390), 26, self._draw_line, self.accent)
        self.widgets += [self.tabs, self.notice]
        self.add_button("back", BOTTOM_ROW.column(0, 340), tr("Back"), self.go_back)
        self._show_notice()

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Credits"), tr("Lexicade {version} · MIT licence", version=__version__))
        draw_monitor(canvas, SHEET, "", tiles.AMBER)
        if not canvas.is_high_contrast:
            for socket in SHEET.inset(24, 0).row(0, 38).columns(23):
                canvas.draw(sprite("icon-star", 20, 20, colour=tiles.RED.bottom), socket.centre)
            for name, seat in zip(CAST, BOTTOM_ROW.column(-800, 800).columns(len(CAST)), strict=True):
                canvas.draw(face(name, 76, Mood.PLEASED), seat.centre)

    def _show_notice(self) -> None:
        files = sorted(FOLDER.glob("*.txt"))
        tab_of = {file: file.stem if file.stem in NOTICES else "languages" for file in files}
        text = "\n".join(file.read_text("utf-8") for file in files if tab_of[file] == self.tabs.chosen_id)
        self.notice.show(text.expandtabs().splitlines())

    def _draw_line(self, canvas: Canvas, box: Box, line: str, is_lit: bool) -> None:
        if line.startswith("# "):
            canvas.text(line[2:].upper(), box, theme.CAPTION.tinted(theme.GOLD))
        else:
            canvas.text(line, box, theme.BODY.sized(17))
