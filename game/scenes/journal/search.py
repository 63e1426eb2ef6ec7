"""The search field, and letters on the screen for those with no keyboard."""

from collections.abc import Callable

from game.engine.drawing.canvas import Canvas
from game.engine.geometry import Box
from game.engine.stage import Stage
from game.i18n import tr
from game.scenes.dialogs.text_entry import TextEntry
from game.scenes.shell.app import App
from game.ui import theme
from game.ui.shapes import draw_plate, icon
from game.ui.widgets.buttons import Field
from lexicon.wordfile import fold

LONGEST_SEARCH = 15


def letters_in(text: str) -> str:
    return "".join(letter for letter in fold(text).lower() if "a" <= letter <= "z")


class SearchField(Field):
    def __init__(self, stage: Stage, box: Box, text: Callable[[], str], edit: Callable[[], None]) -> None:
        super().__init__(stage, "search", box, tr("Search"), text, edit)

    def draw(self, canvas: Canvas, is_hot: bool) -> None:
        draw_plate(canvas, self.box, self.radius, "#ffffff", 0.11 if is_hot else 0.05)
        canvas.draw(icon("search", 22), self._inside.column(0, 22).centre)
        room = self._inside.column(34, self._inside.w - 34)
        if text := self._value():
            canvas.text(text.upper(), room, theme.LABEL.tinted(theme.GOLD), is_excerpt=True)
        else:
            canvas.text(self.label, room, theme.BODY.tinted(theme.MUTED))


class SearchEntry(TextEntry):
    keys = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")
    limit = LONGEST_SEARCH

    def __init__(self, app: App, text: str, on_done: Callable[[str], None]) -> None:
        super().__init__(
            app, theme.VIOLET, tr("Search"), tr("Any part of a word. Leave it empty to see them all."), text
        )
        self._on_done = on_done

    def filtered(self, character: str) -> str:
        return letters_in(character).upper()

    def submit(self) -> None:
        self.go_back()
        self._on_done(self.text)
