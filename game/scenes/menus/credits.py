"""Who made what, and the notices that their licences ask us to show."""

from game import __version__
from game.assets import ASSETS
from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.shell.app import App
from game.scenes.shell.screen import BOTTOM_ROW, ArcadeScreen
from game.ui import theme
from game.ui.shapes import draw_panel
from game.ui.widgets.buttons import Tabs
from game.ui.widgets.lists import TextView

NOTICES = {
    "Credits": "credits.txt",
    "Word list": "scowl.txt",
    "Definitions": "wordnet.txt",
    "Typeface": "lexend.txt",
}
SHEET = Box(40, 124, 1200, 452)


class Credits(ArcadeScreen):
    tabs: Tabs

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tabs = Tabs(self.stage, Box(400, 40, 168 * len(NOTICES), 46), list(NOTICES), self._show_notice)
        self.page = TextView(SHEET.inset(18, 14), 26, self._draw_line, self.accent)
        self.widgets += [self.tabs, self.page]
        self.add_button(BOTTOM_ROW.column(0, 340), "Back", self.go_back)
        self._show_notice()

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, "Credits", f"Lexicade {__version__} · MIT licence")
        draw_panel(canvas, SHEET)

    def _show_notice(self) -> None:
        name = list(NOTICES.values())[self.tabs.chosen]
        self.page.show((ASSETS / "licences" / name).read_text("utf-8").expandtabs().splitlines())

    def _draw_line(self, canvas: Canvas, box: Box, line: str, is_lit: bool) -> None:
        if line.startswith("# "):
            canvas.text(line[2:].upper(), box, theme.CAPTION.tinted(theme.GOLD))
        else:
            canvas.text(line, box, theme.BODY.sized(17))
