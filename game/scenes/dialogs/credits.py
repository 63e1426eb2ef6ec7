"""Who made what, and the notices that their licences ask us to show."""

from game import __version__
from game.assets import ASSETS
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.i18n import N_, tr
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import theme, tiles
from game.ui.emblems import Mood
from game.ui.figures import draw_figure
from game.ui.furniture import draw_furniture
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
THEATRE = Box(16, 100, 1248, 486)
STAGE = Box(110, 556, 1060, 0)
CAST = ("fox", "panda", "frog", "owl", "rabbit", "tiger", "penguin", "dragon")


class Credits(ArcadeScreen):
    tabs: Tabs

    def __init__(self, app: App) -> None:
        super().__init__(app)
        labels = {name: tr(label) for name, label in NOTICES.items()}
        self.tabs = Tabs(self.stage, Box(400, 40, 840, 46), labels, self._show_notice)
        self.notice = TextView(THEATRE.inset(82, 0).row(54, 286), 26, self._draw_line, self.accent)
        self.widgets += [self.tabs, self.notice]
        self.add_button("back", BOTTOM_ROW.column(0, 340), tr("Back"), self.go_back)
        self._show_notice()

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Credits"), tr("Lexicade {version} · MIT licence", version=__version__))
        draw_furniture(canvas, "theatre", THEATRE)
        for name, letter, skin, place in zip(
            CAST, "lexicade", tiles.SEAT_SKINS * 2, STAGE.columns(len(CAST)), strict=True
        ):
            x, y = place.centre
            draw_figure(canvas, (x, y), 60, name, skin.bottom, mood=Mood.PLEASED, is_cheering=True)
            canvas.draw(tiles.tile(letter, 42), (x, y - 30))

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
